import { runOwnRules } from "./own-rules.ts";
import { runPreset } from "./preset.ts";
import { mergeSpans } from "./span.ts";

export interface Secret {
  /** The kind, such as `github-token`. */
  rule: string;
  /** Such as "GitHub token". Never holds any of the secret. */
  label: string;
  /** Offsets into the text; `end` is exclusive. */
  start: number;
  end: number;
  /** Counted from 1; `endLine` is inclusive. */
  line: number;
  endLine: number;
}

/** The secrets in `text`, in order and without overlaps. No comment in it can switch a rule off. */
export async function findSecrets(text: string): Promise<Secret[]> {
  const hits = mergeSpans([...(await runPreset(text)), ...runOwnRules(text)]);
  const lineAt = createLineCounter(text);
  return hits.map((hit) => ({
    rule: hit.label.toLowerCase().replaceAll(" ", "-"),
    ...hit,
    line: lineAt(hit.start),
    endLine: lineAt(hit.end - 1),
  }));
}

/** Takes offsets in rising order, and so reads the text once. */
function createLineCounter(text: string): (offset: number) => number {
  let line = 1;
  let nextBreak = text.indexOf("\n");
  return (offset) => {
    while (nextBreak !== -1 && nextBreak < offset) {
      line += 1;
      nextBreak = text.indexOf("\n", nextBreak + 1);
    }
    return line;
  };
}

import type { Side } from "@muster/core-domain";
import { type Hunk, isOn, linesOn, startOn } from "./file-diff.ts";

/** How far from its stated line a hunk is looked for. */
const MAX_DRIFT = 2000;

export interface Fit {
  old: string[];
  new: string[];
  /** Renumbered to where they were found. */
  hunks: Hunk[];
  /** Whether every hunk was at its stated line. */
  exact: boolean;
}

/** Takes `file` to be one side of the hunks and works out the other. Undefined if it is not. */
export function fit(hunks: readonly Hunk[], file: readonly string[], side: Side): Fit | undefined {
  const otherSide = side === "new" ? "old" : "new";
  const other: string[] = [];
  const placed: Hunk[] = [];
  let copied = 0;
  let exact = true;

  for (const hunk of hunks) {
    const stated = startOn(side, hunk) - 1;
    const found = locate(linesOn(side, hunk), file, stated, copied);
    if (found === undefined) return undefined;
    exact &&= found === stated;
    while (copied < found) other.push(file[copied++] ?? "");

    const starts = { [side]: found + 1, [otherSide]: other.length + 1 } as Record<Side, number>;
    // The file's own text wins, as an editor may have trimmed the diff's lines.
    const lines = hunk.lines.map((line) =>
      isOn(side, line) ? `${line[0]}${file[copied++]}` : line,
    );
    const renumbered = { oldStart: starts.old, newStart: starts.new, lines };
    for (const line of linesOn(otherSide, renumbered)) other.push(line);
    placed.push(renumbered);
  }

  const sides = { [side]: [...file], [otherSide]: other.concat(file.slice(copied)) };
  return { ...(sides as Record<Side, string[]>), hunks: placed, exact };
}

/** The index nearest to `stated`, and not before `earliest`, at which `file` holds `wanted`. */
function locate(
  wanted: readonly string[],
  file: readonly string[],
  stated: number,
  earliest: number,
): number | undefined {
  for (let drift = 0; drift <= MAX_DRIFT; drift++) {
    for (const at of [stated + drift, stated - drift]) {
      if (at < earliest || at + wanted.length > file.length) continue;
      if (wanted.every((line, offset) => line.trimEnd() === file[at + offset]?.trimEnd()))
        return at;
    }
  }
  return undefined;
}

import type { SgNode } from "@ast-grep/napi";
import type { Language } from "./languages.ts";
import { parse } from "./parse.ts";

/** Undefined for a text too long to parse. */
export async function countSyntaxFaults(
  language: Language,
  lines: readonly string[],
): Promise<number | undefined> {
  const root = await parse(language, lines);
  if (!root) return undefined;
  // The parser gets past bad syntax with an ERROR node, or by making up an empty one.
  const faults = root.findAll({ rule: { any: [{ kind: "ERROR" }, { regex: "^$" }] } }).length;
  return faults + (language.grammar === "python" ? countMisindented(root) : 0);
}

/** Python's grammar lets the statements of one block start in different columns. Python does not. */
function countMisindented(root: SgNode): number {
  const blocks = [root, ...root.findAll({ rule: { kind: "block" } })];
  return blocks.filter((block) => {
    const statements = block
      .children()
      .filter((node) => node.isNamed() && node.kind() !== "comment");
    const starts = statements.map((node) => node.range().start);
    const leading = starts.filter((start, index) => start.line !== starts[index - 1]?.line);
    return new Set(leading.map((start) => start.column)).size > 1;
  }).length;
}

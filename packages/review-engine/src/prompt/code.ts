import type { SourceFile } from "../source/source-file.ts";
import type { LineRange } from "../syntax/outline.ts";
import { showPath } from "./tags.ts";

const MAX_UNCHANGED_LINE_LENGTH = 500;

/** For lines that are shown only as context. A changed line is never clipped. */
export function clipLine(line: string): string {
  if (line.length <= MAX_UNCHANGED_LINE_LENGTH) return line;
  return `${line.slice(0, MAX_UNCHANGED_LINE_LENGTH).toWellFormed()} [the rest of this line is left out]`;
}

export function showLines(source: SourceFile, range: LineRange, note = ""): string {
  const heading = `${showPath(source.path)}, lines ${range.from}-${range.to}${note && ` (${note})`}`;
  return [heading, ...source.slice(range).map(clipLine)].join("\n");
}

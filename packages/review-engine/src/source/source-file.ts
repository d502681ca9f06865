import { type FileContent, splitLines } from "@muster/git-workspace";
import { type Definition, type LineRange, outlineOf } from "../syntax/outline.ts";

/** One version of a file, with its secrets masked. Nothing else is shown to a model. */
export class SourceFile {
  readonly path: string;
  readonly kind: FileContent["kind"];
  readonly lines: readonly string[];
  #outline: Promise<Definition[]> | undefined;

  constructor(path: string, kind: FileContent["kind"], maskedText: string) {
    this.path = path;
    this.kind = kind;
    this.lines = splitLines(maskedText);
  }

  slice({ from, to }: LineRange): string[] {
    return this.lines.slice(from - 1, to);
  }

  /** The range with `margin` more lines on each side, as far as the file goes. */
  widen({ from, to }: LineRange, margin: number): LineRange {
    return { from: Math.max(1, from - margin), to: Math.min(this.lines.length, to + margin) };
  }

  outline(): Promise<Definition[]> {
    this.#outline ??= this.kind === "file" ? outlineOf(this.path, this.lines) : Promise.resolve([]);
    return this.#outline;
  }
}

import type { ScriptedFinding } from "@muster/testkit";
import parseDiff from "parse-diff";
import type { Range } from "./cli.ts";
import { git } from "./git.ts";
import type { Random } from "./random.ts";

export interface Line {
  path: string;
  side: "old" | "new";
  line: number;
  text: string;
}

export interface ChangedLine extends Line {
  /** No other line of the file, before or after the change, reads the same. */
  unique: boolean;
}

/** Enough context to make each file's diff hold both of its versions whole. */
const WHOLE_FILE = "--unified=10000000";
const MIN_QUOTE_LENGTH = 8;

/** The truth about a change: git's own diff, read by a parser that is not Muster's. */
export async function readChangedLines({ repo, base, head }: Range): Promise<ChangedLine[]> {
  const diff = await git(repo, "diff", "--find-renames", "--no-ext-diff", WHOLE_FILE, base, head);
  return parseDiff(diff).flatMap((file) => {
    const path = (file.deleted ? file.from : file.to) ?? "";
    const counts = new Map<string, number>();
    for (const { content } of file.chunks.flatMap((chunk) => chunk.changes)) {
      const words = wordsOf(content.slice(1));
      counts.set(words, (counts.get(words) ?? 0) + 1);
    }
    return addedAndRemoved(file, path).map((line) => ({
      ...line,
      unique: counts.get(wordsOf(line.text)) === 1,
    }));
  });
}

export function addedAndRemoved(file: parseDiff.File, path: string): Line[] {
  return file.chunks
    .flatMap((chunk) => chunk.changes)
    .flatMap((change) => {
      // A backslash starts git's remark that a file ends without a line break.
      if (change.type === "normal" || change.content.startsWith("\\")) return [];
      const side = change.type === "add" ? "new" : "old";
      // Neither a byte order mark nor a line's ending is part of its text.
      const text = change.content.slice(1).replace(/^\uFEFF|\r$/g, "");
      return { path, side, line: change.ln, text };
    });
}

export function isQuotable({ unique, text }: ChangedLine): boolean {
  return unique && text.trim().length >= MIN_QUOTE_LENGTH;
}

/** A finding that quotes the line, and gives a wrong number for it. */
export function findingOn({ path, text, line }: Line, id: number, random: Random): ScriptedFinding {
  const wrongLine = random.pick([line + random.between(1, 200), line === 1 ? 2 : 1]);
  return { path, quote: text, line: wrongLine, slug: `fault-${id}`, title: `Fault ${id}` };
}

/** `count` findings, spread evenly over the added lines. */
export function spreadFindings(
  lines: ChangedLine[],
  count: number,
  random: Random,
): ScriptedFinding[] {
  const added = lines.filter((line) => line.side === "new" && isQuotable(line));
  const step = Math.max(1, Math.floor(added.length / count));
  const chosen = added.filter((_, index) => index % step === 0).slice(0, count);
  return chosen.map((line, id) => findingOn(line, id, random));
}

function wordsOf(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

import { LimitError, type Side } from "@muster/core-domain";
import { joinLines, splitLines } from "../text.ts";
import type { FileContent, Tree } from "../tree/tree.ts";
import { editsOf, type FileDiff, linesOn, startOn } from "./file-diff.ts";
import { type Fit, fit } from "./fit.ts";

/** Excerpts are padded to their true line numbers; this bounds the padding of a whole diff. */
const MAX_EXCERPT_LINES = 5_000_000;

/** A file before and after its diff. */
export interface Versions {
  file: FileDiff;
  old: FileContent | undefined;
  new: FileContent | undefined;
  /** They were rebuilt from the new side. */
  applied?: boolean;
}

const WITHHELD: FileContent = { kind: "unknown", text: "" };

/** Undefined if the file in `tree` is neither side of the diff. */
export async function rebuild(file: FileDiff, tree: Tree): Promise<Versions | undefined> {
  if (file.binary) {
    const old = file.status === "added" ? undefined : ((await tree.read(file.oldPath)) ?? WITHHELD);
    return { file, old, new: file.status === "deleted" ? undefined : WITHHELD };
  }
  const [unapplied, applied] = await Promise.all([
    fitTo(tree, file, "old"),
    fitTo(tree, file, "new"),
  ]);
  const best = unapplied && applied ? likelier(unapplied, applied) : (unapplied ?? applied);
  if (!best) return undefined;
  const versions = versionsOf({ ...file, hunks: best.hunks }, "file", best.old, best.new);
  return { ...versions, applied: best === applied };
}

export async function isApplied(file: FileDiff, tree: Tree): Promise<boolean> {
  const content = await tree.read(file.path);
  if (file.status === "deleted") return content === undefined;
  return content !== undefined && fit(file.hunks, splitLines(content.text), "new") !== undefined;
}

async function fitTo(tree: Tree, file: FileDiff, side: Side): Promise<Fit | undefined> {
  if (file.status === (side === "old" ? "added" : "deleted")) return fit(file.hunks, [], side);
  if (file.status === "added" || file.status === "deleted") return undefined;
  const content = await tree.read(side === "old" ? file.oldPath : file.path);
  return content?.kind === "file" ? fit(file.hunks, splitLines(content.text), side) : undefined;
}

/** Both fit when, say, lines are appended. The side with more lines is the stronger evidence. */
function likelier(unapplied: Fit, applied: Fit): Fit {
  if (unapplied.exact !== applied.exact) return applied.exact ? applied : unapplied;
  const edits = editsOf(applied.hunks);
  const growth = edits.reduce((sum, edit) => sum + edit.added.length - edit.removed.length, 0);
  return growth > 0 ? applied : unapplied;
}

export function refuseHugeExcerpts(files: readonly FileDiff[]): void {
  const ends = files.map(({ hunks }) => hunks.at(-1) ?? { oldStart: 0, newStart: 0 });
  const total = ends.reduce((sum, end) => sum + Math.max(end.oldStart, end.newStart), 0);
  if (total > MAX_EXCERPT_LINES) {
    throw new LimitError(`the diff's files add up to more than ${MAX_EXCERPT_LINES} lines`);
  }
}

export function fromDiffAlone(file: FileDiff): Versions {
  return versionsOf(file, "excerpt", excerpt(file, "old"), excerpt(file, "new"));
}

function excerpt(file: FileDiff, side: Side): string[] {
  const lines: string[] = [];
  for (const hunk of file.hunks) {
    while (lines.length < startOn(side, hunk) - 1) lines.push("");
    for (const line of linesOn(side, hunk)) lines.push(line);
  }
  return lines;
}

function versionsOf(
  file: FileDiff,
  kind: FileContent["kind"],
  before: readonly string[],
  after: readonly string[],
): Versions {
  return {
    file,
    old: file.status === "added" ? undefined : { kind, text: joinLines(before) },
    new: file.status === "deleted" ? undefined : { kind, text: joinLines(after) },
  };
}

import type { ChangedFile } from "../source/changed-file.ts";
import { languageOf } from "../syntax/languages.ts";
import type { Definition } from "../syntax/outline.ts";

/** Parsing is most of a review's own time and memory, so it grows with the change, not the files. */
const MIN_PARSED_LINES = 30_000;
const PARSED_LINES_PER_CHANGED_LINE = 10;

/** The outlines of the edited files, those with the most change for their size first. */
export async function outlinesOf(
  files: readonly ChangedFile[],
): Promise<Map<ChangedFile, Definition[]>> {
  const ranked = files
    .filter((file) => hasUnchangedCode(file) && languageOf(file.diff.path))
    .map((file) => ({ file, share: countChangedLines([file]) / (file.new.lines.length + 1) }))
    .sort((a, b) => b.share - a.share);

  let room = Math.max(MIN_PARSED_LINES, PARSED_LINES_PER_CHANGED_LINE * countChangedLines(files));
  const chosen = ranked.filter(({ file }) => {
    if (file.new.lines.length > room) return false;
    room -= file.new.lines.length;
    return true;
  });
  return new Map(
    await Promise.all(chosen.map(async ({ file }) => [file, await file.new.outline()] as const)),
  );
}

export function hasUnchangedCode({ diff, new: source }: ChangedFile): boolean {
  return source.kind === "file" && (diff.status === "modified" || diff.status === "renamed");
}

export function countChangedLines(files: readonly ChangedFile[]): number {
  return files
    .flatMap((file) => file.edits)
    .reduce((sum, edit) => sum + edit.added.length + edit.removed.length, 0);
}

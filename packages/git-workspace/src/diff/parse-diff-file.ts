import { describeError, InputError, LimitError } from "@muster/core-domain";
import { parsePatch, type StructuredPatch } from "diff";
import { inMebibytes, MAX_DIFF_BYTES } from "../limits.ts";
import { joinLines, splitLines } from "../text.ts";
import { type FileDiff, type Hunk, linesOn, toHunk } from "./file-diff.ts";

const NO_FILE = "/dev/null";

/** Reads a unified diff as git, `diff -u` or a forge wrote it, and as an editor then saved it. */
export function parseDiffFile(text: string): FileDiff[] {
  if (text.length > MAX_DIFF_BYTES) {
    throw new LimitError(`the diff is larger than ${inMebibytes(MAX_DIFF_BYTES)}`);
  }
  if (text.trim() === "") return [];

  const files = parse(text)
    .filter((patch) => patch.isGit || patch.newFileName || patch.hunks.length > 0)
    .map(toFileDiff);
  if (files.length === 0) throw new InputError("the input is not a unified diff: it names no file");

  const seen = new Set<string>();
  for (const { path } of files) {
    if (seen.has(path)) throw unreadable(`it changes ${path} twice; give one diff, not a series`);
    seen.add(path);
  }
  return files;
}

function parse(text: string): StructuredPatch[] {
  // The parser passes over what it does not know, which would make these look like no change.
  const lines = splitLines(text.replace(/^\uFEFF/, "")).map((line) => {
    if (line.startsWith("@@@ ")) throw unreadable("it is a merge's combined diff");
    return line === "GIT binary patch" ? "Binary files differ" : line;
  });
  try {
    return parsePatch(joinLines(lines));
  } catch (error) {
    // Its message may go on to quote the line, secrets and all.
    throw unreadable(describeError(error).replace(/contained invalid line.*/, "is cut short"));
  }
}

function toFileDiff(patch: StructuredPatch): FileDiff {
  if (!patch.oldFileName || !patch.newFileName) throw unreadable("a change has no file name");
  const [from, to] = withoutPrefixes(patch.oldFileName, patch.newFileName);
  const path = checkedPath(to === NO_FILE ? from : to);
  const hunks = patch.hunks.map(toHunk);
  const { isBinary = false, isRename, isCopy, isCreate, isDelete, newMode } = patch;
  if (hunks.length === 0 && !(isBinary || isRename || isCopy || isDelete || newMode)) {
    throw unreadable(`it names ${path} but has no hunk for it`);
  }
  if (!areInOrder(hunks)) throw unreadable(`the hunks of ${path} have wrong line numbers`);

  const file = { path, oldPath: path, binary: isBinary, hunks };
  if (isCreate || from === NO_FILE) return { ...file, status: "added" };
  if (isDelete || to === NO_FILE) return { ...file, status: "deleted" };
  if (isRename) return { ...file, oldPath: checkedPath(from), status: "renamed" };
  if (isCopy) throw unreadable(`it gives ${path} as a copy; make the diff without --find-copies`);
  return { ...file, status: "modified" };
}

/** Drops git's "a/" and "b/" (or its mnemonic "i/" and "w/"), or the folders given to `diff -r`. */
function withoutPrefixes(from: string, to: string): [string, string] {
  const stripped: [string, string] = [withoutFirstFolder(from), withoutFirstFolder(to)];
  const byGit = [from, to].every((name) => name === NO_FILE || /^[abciw]\//.test(name));
  return from !== to && (byGit || stripped[0] === stripped[1]) ? stripped : [from, to];
}

function withoutFirstFolder(name: string): string {
  return name === NO_FILE ? name : name.slice(name.indexOf("/") + 1);
}

function checkedPath(name: string): string {
  const parts = name.split("/").filter((part) => part !== "" && part !== ".");
  if (parts.length === 0 || parts.some((part) => /^(\.\.|\.git)$/i.test(part))) {
    throw unreadable(`the path ${name} is outside the repository's files`);
  }
  return parts.join("/");
}

function areInOrder(hunks: readonly Hunk[]): boolean {
  let oldEnd = 1;
  let newEnd = 1;
  return hunks.every((hunk) => {
    const follows = hunk.oldStart >= oldEnd && hunk.newStart >= newEnd;
    oldEnd = hunk.oldStart + linesOn("old", hunk).length;
    newEnd = hunk.newStart + linesOn("new", hunk).length;
    return follows;
  });
}

function unreadable(cause: string): InputError {
  return new InputError(`the diff cannot be read: ${cause}`);
}

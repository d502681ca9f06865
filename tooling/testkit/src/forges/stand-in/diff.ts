import parseDiff from "parse-diff";
import type { BareRepository } from "./bare-repository.ts";
import { headOf } from "./merge-requests.ts";
import type { MergeRequest, Position, Version } from "./model.ts";

export interface DiffFile {
  readonly oldPath: string;
  readonly newPath: string;
  readonly lines: readonly DiffLine[];
}

export interface DiffLine {
  readonly hunk: number;
  readonly oldLine?: number;
  readonly newLine?: number;
  /** The running counters, which unlike the two above are set on both sides of every line. */
  readonly counters: readonly [old: number, new: number];
}

export function diffOf({ repository }: MergeRequest, version: Version): DiffFile[] {
  return diffBetween(repository.git, version.mergeBaseSha, version.headSha);
}

/**
 * Both forges move a thread along with its line, and leave it behind, outdated, once that line
 * changes. A thread on a removed line stays where it is.
 */
export function currentPosition(request: MergeRequest, position: Position): Position | undefined {
  const { version, path, newLine, startLine } = position;
  const { git } = request.repository;
  const latest = request.versions[0];
  const staysPut = version.headSha === latest.headSha || newLine === undefined;
  if (staysPut) return { ...position, version: latest };
  if (!git.commitOf(version.headSha)) return undefined;

  const file = diffBetween(git, version.headSha, headOf(request)).find((f) => f.oldPath === path);
  const nearest = file?.lines.findLast(({ oldLine }) => oldLine && oldLine <= newLine);
  if (nearest?.oldLine === newLine && nearest.newLine === undefined) return undefined;
  const shift = nearest ? nearest.counters[1] - nearest.counters[0] : 0;
  return {
    ...position,
    version: latest,
    path: file?.newPath ?? path,
    newLine: newLine + shift,
    startLine: startLine && startLine + shift,
  };
}

/** Names come from `--name-status`, where they need no unquoting. */
function diffBetween(git: BareRepository, from: string, to: string): DiffFile[] {
  const patches = git.run("diff", "--find-renames", from, to).split(/^(?=diff --git )/m);
  const fields = git.run("diff", "--find-renames", "--name-status", "-z", from, to).split("\0");
  const files: DiffFile[] = [];
  for (let status = fields.shift(); status; status = fields.shift()) {
    const oldPath = fields.shift() ?? "";
    const newPath = status.startsWith("R") ? (fields.shift() ?? "") : oldPath;
    // A change of type, such as from a file to a link, comes as a deletion and an addition.
    const patch = patches.splice(0, status === "T" ? 2 : 1).join("");
    files.push({ oldPath, newPath, lines: linesOf(patch) });
  }
  return files;
}

function linesOf(patch: string): DiffLine[] {
  const chunks = parseDiff(patch).flatMap((file) => file.chunks);
  return chunks.flatMap(({ changes, oldStart, newStart }, hunk) => {
    let [oldCounter, newCounter] = [oldStart, newStart];
    return changes
      .filter(({ content }) => !content.startsWith("\\"))
      .map(({ type }) => ({
        hunk,
        counters: [oldCounter, newCounter],
        oldLine: type === "add" ? undefined : oldCounter++,
        newLine: type === "del" ? undefined : newCounter++,
      }));
  });
}

import type { Change } from "./change.ts";
import type { FileDiff } from "./diff/file-diff.ts";
import type { Repository } from "./git/repository.ts";
import type { Tree } from "./tree/tree.ts";

/** How a change differs from an earlier version of itself. */
export interface Interdiff {
  /** The earlier head, which `pushed` is against. */
  earlier: Tree;
  /** By path, what the author has done since, where nothing from the target is mixed in. */
  pushed: Map<string, FileDiff>;
  /** Files that both have changed, in a way that cannot be told apart. */
  entangled: Set<string>;
  /** From each earlier path to the present one. */
  renames: Map<string, string>;
}

/** What a rebase or a merge brought in from the target is not the author's doing, and is left out. */
export async function interdiff(
  repository: Repository,
  change: Pick<Change, "base" | "head" | "files">,
  earlier: Pick<Change, "base" | "head">,
): Promise<Interdiff> {
  const [onBranch, onTarget] = await Promise.all([
    repository.diff(earlier.head, change.head),
    earlier.base === change.base ? [] : repository.diff(earlier.base, change.base),
  ]);
  const branchDiffs = new Map(onBranch.map((file) => [file.path, file]));
  const presentPaths = new Map(change.files.map((file) => [file.oldPath, file.path]));

  const pushed = new Map(branchDiffs);
  const entangled = new Set<string>();
  for (const upstream of onTarget) {
    const path = presentPaths.get(upstream.path) ?? upstream.path;
    const own = branchDiffs.get(path);
    pushed.delete(path);
    // With no `own`, the branch has dropped what the target did, which is a change too.
    if (!own || !isSameEdit(own, upstream)) entangled.add(path);
  }

  const renamed = onBranch.filter((file) => file.status === "renamed");
  return {
    earlier: repository.tree(earlier.head),
    pushed,
    entangled,
    renames: new Map(renamed.map((file) => [file.oldPath, file.path])),
  };
}

function isSameEdit(a: FileDiff, b: FileDiff): boolean {
  return !a.binary && !b.binary && editsInPlace(a) === editsInPlace(b);
}

/** The changed lines, with one more on each side, or the same lines in another place would pass. */
export function editsInPlace({ hunks }: FileDiff): string {
  const isChanged = (line = " "): boolean => line[0] !== " ";
  return hunks
    .flatMap(({ lines }) =>
      lines.filter((line, at) =>
        [lines[at - 1], line, lines[at + 1]].some((near) => isChanged(near)),
      ),
    )
    .join("\n");
}

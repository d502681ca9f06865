import { existsSync } from "node:fs";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Git } from "./git.ts";

export interface GitPaths {
  gitDir: string;
  objects: string;
  index: string;
}

/**
 * Stores the working tree, untracked files included, as a git tree. The index and the new objects
 * go to `scratch`, so the repository is left as it was. The returned `git` can see them.
 */
export async function snapshotWorkingTree(
  repository: Git,
  paths: GitPaths,
  scratch: string,
): Promise<{ git: Git; treeId: string }> {
  const objects = join(scratch, "objects");
  const index = join(scratch, "index");
  await mkdir(join(objects, "info"), { recursive: true });
  await writeFile(join(objects, "info", "alternates"), `${paths.objects}\n`);
  // git tells from the index's own time which entries it must not trust.
  if (existsSync(paths.index)) await cp(paths.index, index, { preserveTimestamps: true });

  const git = repository.with({
    env: { GIT_OBJECT_DIRECTORY: objects, GIT_INDEX_FILE: index },
    settings: [
      ["core.splitIndex", "false"],
      ["core.safecrlf", "false"],
      ["core.looseCompression", "0"],
    ],
  });
  await git.run(["add", "--all"]);
  return { git, treeId: (await git.run(["write-tree"])).trim() };
}

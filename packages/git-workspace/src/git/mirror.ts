import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { Git } from "./git.ts";
import { Repository } from "./repository.ts";

/** The bare repository that caches `url`. It has no remote, so it can store no credentials. */
export async function openMirror(
  cacheDir: string,
  url: string,
  signal?: AbortSignal,
): Promise<Repository> {
  const dir = join(cacheDir, `${createHash("sha256").update(url).digest("hex").slice(0, 32)}.git`);
  if (!existsSync(dir)) {
    await mkdir(cacheDir, { recursive: true, mode: 0o700 });
    // Made aside and moved into place, so that a crash or a rival never leaves half a repository.
    const fresh = await mkdtemp(`${dir}.`);
    await new Git({ dir: fresh, signal }).run(["init", "--quiet", "--bare", "--template="]);
    await rename(fresh, dir).catch(async (error: unknown) => {
      await rm(fresh, { recursive: true });
      if (!existsSync(dir)) throw error;
    });
  }
  return Repository.open(dir, signal);
}

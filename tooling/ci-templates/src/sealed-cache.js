import { createHmac, timingSafeEqual } from "node:crypto";
import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Secrets that stay the same from one job to the next. */
const SECRET_VARIABLES = [
  "AI_REVIEW_CACHE_SECRET",
  "AI_REVIEW_GITLAB_TOKEN",
  "ANTHROPIC_API_KEY",
  "OPENROUTER_API_KEY",
  "OPENAI_API_KEY",
];
const MIN_SECRET_LENGTH = 20;

/**
 * @typedef {object} SealedCache
 * @property {string} key Changes with the build and with the secrets.
 * @property {() => Buffer | undefined} read
 * @property {(archive: Buffer) => void} write
 */

/**
 * A cache for one build. A merge request can commit files to `folder`, and other jobs can write to
 * a CI cache, so an archive counts only with a seal that takes this job's secrets to make. Without
 * a secret that is hard to guess there is no cache.
 * @type {(folder: string, buildId: string, env: NodeJS.ProcessEnv) => SealedCache | undefined}
 */
export function openSealedCache(folder, buildId, env) {
  const secrets = SECRET_VARIABLES.map((name) => env[name] ?? "");
  if (secrets.every((secret) => secret.length < MIN_SECRET_LENGTH)) return undefined;
  const file = join(folder, "muster.sealed");

  /** @type {(purpose: string, data: Buffer | string) => Buffer} */
  function sign(purpose, data) {
    const hmac = createHmac("sha256", secrets.join("\0"));
    return hmac.update(`muster ${purpose} ${buildId}\0`).update(data).digest();
  }

  const name = sign("key", "");
  return {
    key: `muster-${name.toString("hex")}`,
    read() {
      const isThere = statsOf(folder)?.isDirectory() && statsOf(file)?.isFile();
      const content = isThere ? readFileSync(file) : Buffer.alloc(0);
      const [seal, archive] = [content.subarray(0, name.length), content.subarray(name.length)];
      return archive.length > 0 && timingSafeEqual(seal, sign("seal", archive))
        ? archive
        : undefined;
    },
    write(archive) {
      // What is there may be a symbolic link, which must not be written through.
      rmSync(folder, { recursive: true, force: true });
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, Buffer.concat([sign("seal", archive), archive]));
    },
  };
}

/** @type {(path: string) => import("node:fs").Stats | undefined} */
function statsOf(path) {
  return lstatSync(path, { throwIfNoEntry: false });
}

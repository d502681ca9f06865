import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildArchive, buildId } from "./build.js";
import { openSealedCache } from "./sealed-cache.js";

/** The CLI's code for a change that was not reviewed. Node's own 1 would mean a blocking finding. */
const EXIT_UNREVIEWED = 3;

process.on("uncaughtException", (error) => {
  console.error(`muster: ${error.message}`);
  process.exit(EXIT_UNREVIEWED);
});

/**
 * Takes the CLI from the cache in `cacheFolder`, or else builds it and leaves it there.
 * @type {(cacheFolder: string) => string} The path of muster.js.
 */
export function installMuster(cacheFolder) {
  const folder = mkdtempSync(join(tmpdir(), "muster-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));

  const cache = openSealedCache(cacheFolder, buildId(), process.env);
  const cached = cache?.read();
  if (cached) {
    console.error("Using Muster from the cache.");
    execFileSync("tar", ["-xzf", "-", "-C", folder], { input: cached });
  } else {
    console.error("Building Muster, as the cache has no sealed build of this version.");
    const archive = buildArchive(folder);
    cache?.write(archive);
  }
  return join(folder, "dist/muster.js");
}

/**
 * Runs the CLI, and makes its exit code this process's.
 * @type {(cli: string, args: string[], stdout?: number) => void}
 */
export function runMuster(cli, args, stdout = 1) {
  const { status } = spawnSync(process.execPath, [cli, ...args], { stdio: ["ignore", stdout, 1] });
  process.exitCode = status ?? EXIT_UNREVIEWED;
}

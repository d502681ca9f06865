// `npm run muster`: builds the CLI if its sources are newer, then runs it. This has to work in a
// fresh clone, so it uses nothing but Node.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const root = join(import.meta.dirname, "../..");
const cli = join(root, "apps/cli/dist/muster.js");
const INPUTS = ["apps", "packages", "tooling/config", "pnpm-lock.yaml"];
const OUTPUTS = new Set(["node_modules", "dist", ".turbo"]);
const EXIT_USAGE = 2;

function lastChange(path) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs;
  const names = readdirSync(path).filter((name) => !OUTPUTS.has(name));
  return Math.max(0, ...names.map((name) => lastChange(join(path, name))));
}

const builtAt = statSync(cli, { throwIfNoEntry: false })?.mtimeMs ?? 0;
if (INPUTS.some((input) => lastChange(join(root, input)) > builtAt)) {
  // Standard input and output belong to the CLI.
  const build = spawnSync("npm run -s build:cli", {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (build.status !== 0) process.exit(EXIT_USAGE);
}

// npm starts a script in the project's root. Paths are meant from where the user is.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(cli).href);

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

const INPUTS = ["apps", "packages", "tooling/config", "pnpm-lock.yaml"];
const NOT_INPUT = /^(node_modules|dist|\.turbo)$|\.test\.ts$/;

/**
 * The files that the CLI is built from, relative to `ROOT`, always in the same order.
 * @returns {string[]}
 */
export function cliSources() {
  return INPUTS.flatMap(filesUnder);
}

/** @type {(path: string) => string[]} */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  const names = readdirSync(join(ROOT, path)).filter((name) => !NOT_INPUT.test(name));
  return names.sort().flatMap((name) => filesUnder(`${path}/${name}`));
}

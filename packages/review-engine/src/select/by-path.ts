import { nameOf } from "../rules/globs.ts";
import type { Rules } from "../rules/rules.ts";

const VENDORED = /(^|\/)(node_modules|bower_components|vendor|third[-_]party|Pods|\.yarn)\//;

const GENERATED =
  /(\.pb\.(go|cc|h)|_pb2(_grpc)?\.pyi?|\.(js|mjs|cjs|css)\.map|\.(g|freezed)\.dart|\.designer\.cs)$/i;

const MINIFIED = /[.-]min\.(js|mjs|css)$/;

const LOCK_FILES = new Set([
  ...["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "packages.lock.json"],
  ...["go.sum", "go.work.sum", "gradle.lockfile", "Package.resolved", ".terraform.lock.hcl"],
]);

export const MINIFIED_REASON = "minified";

/** Why a file at this path is not worth a model's reading, if it is not. */
export function reasonByPath(path: string, rules: Rules): string | undefined {
  if (rules.isIgnored(path)) return "ignored by .muster/config.yml";
  const { generated, vendored } = rules.attributesOf(path);
  if (vendored ?? VENDORED.test(path)) return "vendored";
  if (generated === false) return undefined;
  if (path.endsWith(".lock") || LOCK_FILES.has(nameOf(path))) return "lock file";
  if (generated || GENERATED.test(path)) return "generated";
  return MINIFIED.test(path) ? MINIFIED_REASON : undefined;
}

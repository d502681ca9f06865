import { type ExecFileException, type ExecFileOptions, execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { joinLines } from "@muster/git-workspace";
import { childEnvironment } from "@muster/guardrails";
import * as z from "zod";
import type { SourceFile } from "../source/source-file.ts";
import ownRules from "./semgrep-rules.yml";

const TIME_LIMIT_MS = 120_000;
const MAX_OUTPUT_BYTES = 2 ** 27;

const ARGS = [
  ...["scan", "--json", "--quiet", "--no-rewrite-rule-ids"],
  ...["--metrics=off", "--disable-version-check"],
  // Nothing in the change may turn the scan off.
  ...["--disable-nosem", "--no-git-ignore", "--max-target-bytes=0"],
];

/** A crafted git tree can hold a ".." entry, and the other names would steer semgrep. */
const UNSAFE_PATH = /(^|[\\/])(\.\.|\.git|\.(semgrep|git)ignore)([\\/]|$)/i;

const position = z.object({ line: z.number() });
const outputSchema = z.object({
  results: z.array(
    z.object({
      check_id: z.string(),
      path: z.string(),
      start: position,
      end: position,
      extra: z.object({ message: z.string(), severity: z.string() }),
    }),
  ),
  errors: z.array(
    z.object({ level: z.string(), message: z.string().optional(), path: z.string().optional() }),
  ),
  paths: z.object({ scanned: z.array(z.string()) }),
});

type Output = z.output<typeof outputSchema>;
export type Hit = Output["results"][number];

interface Scan {
  hits: Hit[];
  scanned: Set<string>;
  /** semgrep also calls a file scanned that it could not parse, or ran out of time on. */
  failed: Set<string>;
}

/** Scans masked copies of the files, since semgrep's messages can quote the code. */
export async function scanCopies(
  files: readonly SourceFile[],
  operatorRules: readonly string[],
  signal: AbortSignal | undefined,
): Promise<Scan> {
  const program = findProgram();
  const scratch = await mkdtemp(join(tmpdir(), "muster-semgrep-"));
  try {
    const root = join(scratch, "files");
    await writeCopies(files, root);
    // The native front end starts seconds sooner, but reads only part of what a rule file may
    // hold. So it gets our rules with their YAML aliases expanded, and never the operator's.
    const frontEnd = operatorRules.length > 0 ? [] : ["--experimental"];
    const rulesPath = join(scratch, "muster.yml");
    // Bundled, a CommonJS package that is loaded lazily has only its default export.
    const { parse, stringify } = (await import("yaml")).default;
    await writeFile(rulesPath, stringify(parse(ownRules), { aliasDuplicateObjects: false }));

    const configs = [rulesPath, ...operatorRules].map((path) => `--config=${path}`);
    const args = [...ARGS, ...frontEnd, ...configs, "."];
    const env = { ...childEnvironment(), TMPDIR: scratch };
    const { results, errors, paths } = await execute(program, args, { cwd: root, env, signal });
    const failed = new Set(errors.flatMap(({ path }) => path ?? []));
    return { hits: results, scanned: new Set(paths.scanned), failed };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** A relative entry of PATH would be looked up among the copies. */
function findProgram(): string {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(isAbsolute);
  const name = process.platform === "win32" ? "semgrep.exe" : "semgrep";
  const program = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!program) throw new Error("not installed");
  return program;
}

async function writeCopies(files: readonly SourceFile[], root: string): Promise<void> {
  await mkdir(root);
  // Without a list of its own, semgrep leaves out test and build folders.
  await writeFile(join(root, ".semgrepignore"), "");
  for (const { path, lines } of files.filter((file) => !UNSAFE_PATH.test(file.path))) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), joinLines(lines));
  }
}

async function execute(
  program: string,
  args: readonly string[],
  setting: Pick<ExecFileOptions, "cwd" | "env" | "signal">,
): Promise<Output> {
  const options = { ...setting, timeout: TIME_LIMIT_MS, maxBuffer: MAX_OUTPUT_BYTES };
  const [error, stdout, stderr] = await new Promise<[ExecFileException | null, string, string]>(
    (resolve) => execFile(program, args, options, (...outcome) => resolve(outcome)),
  );
  if (error?.killed) throw new Error("it took too long");
  const output = stdout.startsWith("{") ? outputSchema.parse(JSON.parse(stdout)) : undefined;
  if (!error && output) return output;
  const cause = output?.errors.find(({ level }) => level === "error")?.message ?? stderr;
  throw new Error(`it failed: ${(cause || error?.message || "no report").slice(0, 300)}`);
}

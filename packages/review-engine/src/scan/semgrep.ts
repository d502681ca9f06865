import { execFile } from "node:child_process";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { describeError, type ScannerReport, type Severity } from "@muster/core-domain";
import { joinLines } from "@muster/git-workspace";
import { childEnvironment } from "@muster/guardrails";
import * as z from "zod";
import type { Candidate } from "../candidate.ts";
import { toSlug } from "../recall/report.ts";
import { type ChangedFile, touchesChangedLine } from "../source/changed-file.ts";
import { languageOf } from "../syntax/languages.ts";
import ownRules from "./semgrep-rules.yml";

export interface SemgrepOptions {
  /** The operator's rule files or folders, run beside Muster's own. */
  rules?: readonly string[];
}

export interface SemgrepScan {
  report: ScannerReport;
  candidates: Candidate[];
  /** Set when the operator's rules did not run, which leaves the review short of what was asked. */
  failure?: string;
}

const TIME_LIMIT_MS = 120_000;
const COVERED_BY_OWN_RULES = ["script", "python", "go", "java", "c", "php", "ruby"];

const ARGS = [
  ...["scan", "--experimental", "--json", "--quiet", "--metrics=off", "--disable-version-check"],
  // Nothing in the change may turn the scan off.
  ...["--disable-nosem", "--no-git-ignore", "--max-target-bytes=0", "--no-rewrite-rule-ids"],
];

const SEVERITIES: Record<string, Severity> = { CRITICAL: "blocker", ERROR: "major", HIGH: "major" };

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
  errors: z.array(z.object({ level: z.string(), message: z.string().optional() })),
});

type Hit = z.output<typeof outputSchema>["results"][number];

/** Never rejects for a fault of semgrep's: the report says why it did not run. */
export async function runSemgrep(
  files: readonly ChangedFile[],
  options: SemgrepOptions | false,
  signal: AbortSignal | undefined,
): Promise<SemgrepScan> {
  if (options === false) return notRun("turned off");
  const operatorRules = (options.rules ?? []).map((path) => resolve(path));
  const targets = files.filter((file) => {
    const family = languageOf(file.diff.path)?.family ?? "";
    const hasRules = operatorRules.length > 0 || COVERED_BY_OWN_RULES.includes(family);
    return hasRules && file.edits.some((edit) => edit.added.length > 0);
  });
  if (targets.length === 0) return notRun("no changed file that it has rules for");

  try {
    const hits = await scan(targets, operatorRules, signal);
    const byPath = new Map(targets.map((file) => [file.diff.path, file]));
    const candidates = hits.flatMap((hit) => toCandidate(hit, byPath.get(hit.path)) ?? []);
    return { report: { name: "semgrep", ran: true }, candidates };
  } catch (error) {
    const reason = describeError(error);
    const failure = `the semgrep rules did not run: ${reason}`;
    return { ...notRun(reason), ...(operatorRules.length > 0 && { failure }) };
  }
}

function notRun(reason: string): SemgrepScan {
  return { report: { name: "semgrep", ran: false, reason }, candidates: [] };
}

/** Scans masked copies, since semgrep's messages can quote the code. */
async function scan(
  files: readonly ChangedFile[],
  operatorRules: readonly string[],
  signal: AbortSignal | undefined,
): Promise<Hit[]> {
  const scratch = await mkdtemp(join(tmpdir(), "muster-semgrep-"));
  try {
    const root = join(scratch, "files");
    const rulesPath = join(scratch, "muster.yml");
    await writeFile(rulesPath, ownRules);
    // Without a list of its own, semgrep leaves out test and build folders.
    await mkdir(root);
    await writeFile(join(root, ".semgrepignore"), "");
    for (const { new: source } of files) {
      // A crafted git tree can hold a ".." entry.
      if (/(^|[\\/])(\.\.|\.git|\.(semgrep|git)ignore)([\\/]|$)/i.test(source.path)) continue;
      await mkdir(dirname(join(root, source.path)), { recursive: true });
      await writeFile(join(root, source.path), joinLines(source.lines));
    }
    const configs = [rulesPath, ...operatorRules].map((path) => `--config=${path}`);
    return await execute([...ARGS, ...configs, "."], root, signal);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function execute(args: string[], cwd: string, signal: AbortSignal | undefined): Promise<Hit[]> {
  const options = {
    cwd,
    env: childEnvironment(),
    signal,
    timeout: TIME_LIMIT_MS,
    maxBuffer: 2 ** 27,
  };
  return new Promise((succeed, fail) => {
    execFile("semgrep", args, options, (error, stdout, stderr) => {
      if (error?.code === "ENOENT") return fail(new Error("not installed"));
      const output = stdout.startsWith("{")
        ? outputSchema.safeParse(JSON.parse(stdout)).data
        : undefined;
      if (!error && output) return succeed(output.results);
      const cause = output?.errors.find(({ level }) => level === "error")?.message ?? stderr;
      fail(new Error(error?.killed ? "it took too long" : `it failed: ${cause.slice(0, 300)}`));
    });
  });
}

function toCandidate(hit: Hit, file: ChangedFile | undefined): Candidate | undefined {
  const range = { from: hit.start.line, to: hit.end.line };
  if (!file || !touchesChangedLine(file.edits, "new", range)) return undefined;
  const [title = "", ...rest] = hit.extra.message.trim().split(/(?<=\.)\s+/);
  return {
    place: { path: file.diff.path, side: "new", source: file.new, ...range },
    slug: toSlug(hit.check_id.split(".").at(-1) ?? ""),
    severity: SEVERITIES[hit.extra.severity] ?? "minor",
    confidence: "high",
    foundBy: "semgrep",
    title: title.replace(/\.$/, ""),
    body: [...rest, `(semgrep rule ${hit.check_id})`].join(" "),
  };
}

import type { ReviewResult } from "@muster/core-domain";
import {
  createRepo,
  type Files,
  type ModelRequest,
  reviewer,
  type Script,
  startScriptedModel,
  type ToolCall,
} from "@muster/testkit";
import { vi } from "vitest";
import { type ReviewOptions, review } from "../review.ts";

export interface Run extends ReviewResult {
  requests: ModelRequest[];
  /** All that the model was shown. */
  shown: string;
}

/** A repository whose last commit is the change, and the options that name it. */
export function commitChange(before: Files, after: Files): ReviewOptions {
  const repo = createRepo(before);
  repo.commit(after);
  return { repo: repo.dir, base: "HEAD~", head: "HEAD" };
}

/** Reviews over HTTP with a scripted model and, unless `options` say otherwise, no semgrep. */
export async function runReview(options: ReviewOptions, script: Script = reviewer()): Promise<Run> {
  await using model = await startScriptedModel(script);
  for (const [name, value] of Object.entries({ ...model.env, no_proxy: "127.0.0.1" })) {
    vi.stubEnv(name, value);
  }
  const result = await review({ semgrep: false, ...options }).finally(vi.unstubAllEnvs);
  const { requests } = model;
  return { ...result, requests, shown: requests.map(({ text }) => text).join("\n") };
}

/** What the model gets back for these calls, in their order. */
export async function callTools(options: ReviewOptions, calls: ToolCall[]): Promise<string[]> {
  const { requests } = await runReview(options, (request) =>
    request.turn === 1 ? { calls } : reviewer()(request),
  );
  return requests[1]?.toolResults ?? [];
}

/** By path, "reviewed" or the reason why not. */
export function fates({ files }: ReviewResult): Record<string, string | undefined> {
  return Object.fromEntries(
    files.map(({ path, reviewed, reason }) => [path, reviewed ? "reviewed" : reason]),
  );
}

export function places({ findings }: ReviewResult): string[] {
  return findings.map(({ path, line }) => `${path}:${line}`);
}

/** A made-up GitHub token, a different one for each digit. */
export function madeUpToken(digit = 0): string {
  return ["ghp", `${digit}Zq8Lm3Xv7Rt2Kw9Bn4Hs6Jd1Fg5Pc0Ya8Ue`].join("_");
}

export function numberedLines(count: number, lineOf: (number: number) => string): string {
  return Array.from({ length: count }, (_, index) => `${lineOf(index + 1)}\n`).join("");
}

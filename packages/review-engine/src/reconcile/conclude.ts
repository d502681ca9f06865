import {
  byImportance,
  type Finding,
  type ReviewResult,
  type ThreadDraft,
} from "@muster/core-domain";
import type { FileDiff } from "@muster/git-workspace";
import { factsOfRun } from "../comments/summary.ts";
import { threadDraft } from "../comments/thread.ts";
import { clip } from "../comments/words.ts";
import type { Ledger, Round } from "../memory/ledger.ts";
import { toFinding } from "../memory/records.ts";
import type { RoundOutcome } from "../round.ts";
import type { ReviewConfig } from "../rules/config.ts";
import { placeInDiff } from "./anchors.ts";
import { matchFindings } from "./match.ts";
import { type Plan, reconcile } from "./plan.ts";

/** All that a run has to say, ready to be posted. */
export interface Conclusion {
  /** Its findings are all that are open, whichever run found them. */
  result: ReviewResult;
  threads: (ThreadDraft & { key: string })[];
  close: Plan["close"];
  unverified: Finding[];
  /** To be stored last, as it says that the commit is reviewed. */
  ledger: Ledger;
}

const MAX_SUMMARY_LENGTH = 900;

/** Pure. `files` is the whole diff of the merge request, which is what the forge shows. */
export function conclude(
  outcome: RoundOutcome,
  before: Ledger,
  files: readonly FileDiff[],
  config: ReviewConfig,
): Conclusion {
  const plan = reconcile({
    ...outcome,
    canThread: (record) => config.comments === "inline" && placeInDiff(record, files) !== undefined,
  });
  const threads = plan.open.flatMap((record) => {
    const placing = placeInDiff(record, files);
    return placing ? { key: record.key, ...threadDraft(record, placing) } : [];
  });

  const hunches = outcome.result.findings.filter((finding) => finding.unverified);
  const repeats = matchFindings(
    hunches,
    outcome.known.filter(({ record }) => record.state !== "fixed"),
  );
  const unverified = hunches.filter((finding) => !repeats.has(finding));
  const open = plan.records.filter(({ state }) => state === "open").map(toFinding);

  return {
    result: { ...outcome.result, findings: [...open, ...unverified].sort(byImportance) },
    threads,
    close: plan.close,
    unverified,
    ledger: {
      reviewed: outcome.reviewed ?? before.reviewed,
      rounds: roundsAfter(outcome, before, plan),
      records: plan.records,
      retired: [...before.retired, ...plan.retired],
      dismissals: before.dismissals,
    },
  };
}

/** A round is one push, read whole. Reading the same one again under new rules takes its place. */
function roundsAfter(
  { result, reviewed, read }: RoundOutcome,
  before: Ledger,
  plan: Plan,
): Round[] {
  if (!reviewed || !read) return before.rounds;
  const summary = result.summary && clip(result.summary, MAX_SUMMARY_LENGTH);
  const round = { commit: result.head, summary, ...plan.counts, ...factsOfRun(result) };
  const isSamePush = reviewed.diff === before.reviewed?.diff;
  return [...before.rounds.slice(0, isSamePush ? -1 : undefined), round];
}

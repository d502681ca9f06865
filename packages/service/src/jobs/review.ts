import type { ReviewResult } from "@muster/core-domain";
import { type Ending, type RepoRow, updateLeasedJob } from "@muster/store";
import {
  abandonReview,
  type MergeRequestReviewOptions,
  reviewMergeRequest,
  type SavedReview,
} from "@muster/workflows";
import { learningsFor, rememberDismissals } from "../learnings/remember.ts";
import { forgeFor } from "../repos/forge-client.ts";
import { meteredAgent } from "./agent.ts";
import type { Attempt } from "./attempt.ts";
import { describeEvent } from "./journal.ts";
import { prepare } from "./prepare.ts";
import { savedReviewOf } from "./saved-review.ts";

const LAST_WORDS_MS = 20_000;
const STATUSES = { reviewed: "succeeded", skipped: "skipped", unreviewed: "failed" } as const;

/** All that comes before the merge request is touched. */
export async function setUpReview(
  attempt: Attempt,
  repo: RepoRow,
): Promise<MergeRequestReviewOptions> {
  const { context, job, lease, journal } = attempt;
  const { workbench, config } = context;
  const funding = await prepare(attempt, repo);
  return {
    forge: await forgeFor(context, repo.forgeId, lease.cutOff),
    ref: { repo: repo.path, number: job.number },
    head: job.head,
    dryRun: job.dryRun,
    workspace: await workbench.mirrorOf(repo.id),
    model: meteredAgent(attempt, funding),
    learnings: await learningsFor(context, repo.id),
    semgrep: { rules: config.semgrepRules, inTurn: workbench.scanInTurn },
    secrets: journal.secrets,
    checkpoint: { saved: savedReviewOf(job), save: (saved) => save(attempt, saved) },
    signal: lease.signal,
    onEvent: (event) => journal.note(describeEvent(event)),
  };
}

export async function review(
  { context, job, journal }: Attempt,
  repo: RepoRow,
  options: MergeRequestReviewOptions,
): Promise<Ending> {
  journal.note(`Reviewing ${repo.path} #${job.number} at ${job.head} with ${job.model}.`);
  const result = await reviewMergeRequest(options);
  if (!job.dryRun) {
    // Polling would remember them too, so a failure here costs nothing.
    await rememberDismissals(context, options.forge, repo, job.number).catch((err: unknown) =>
      context.log.warn({ err, jobId: job.id }, "Dismissals could not be remembered."),
    );
  }
  return endingOf(result);
}

/** This is also the last look at the lease before findings are posted. */
async function save({ job, lease, journal }: Attempt, saved: SavedReview): Promise<void> {
  const checkpoint = journal.masked(saved);
  await lease.write((db) => updateLeasedJob(db, job, { checkpoint }));
  job.checkpoint = checkpoint;
  lease.signal.throwIfAborted();
  journal.note("The result is stored.");
}

function endingOf(result: ReviewResult): Ending {
  const error = result.status === "unreviewed" ? result.reason : undefined;
  return { status: STATUSES[result.status], error, result };
}

/** What a review that was stopped had found, if it got that far. */
export function salvage({ job }: Attempt, reason: string): ReviewResult | undefined {
  const result = savedReviewOf(job)?.conclusion.result;
  return result && { ...result, status: "unreviewed", reason };
}

/** Leaves no merge request waiting for a review that will not come. */
export async function tellMergeRequest(
  { context, job, lease }: Attempt,
  repo: RepoRow,
  { status, error }: Ending,
): Promise<void> {
  if (job.dryRun || !error) return;
  const signal = AbortSignal.any([lease.writable, AbortSignal.timeout(LAST_WORDS_MS)]);
  const forge = await forgeFor(context, repo.forgeId, signal);
  const ref = { repo: repo.path, number: job.number };
  const clause = error.replace(/^./, (first) => first.toLowerCase()).replace(/\.$/, "");
  await abandonReview({ forge, ref }, clause, { notify: status === "failed" });
}

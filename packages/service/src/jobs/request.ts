import { createHash } from "node:crypto";
import {
  DEPTHS,
  ForgeNotFoundError,
  hourOpensAt,
  JOB_KINDS,
  type ModelChoice,
  plural,
  type ServiceLimits,
} from "@muster/core-domain";
import {
  countNeverStarted,
  type Db,
  findPreferences,
  findProvider,
  findRepoRow,
  findRequestedJob,
  insertJob,
  type JobRow,
  lockQueue,
  readSettings,
  requestsOfLastHour,
  savePreferences,
  startsOfLastHour,
} from "@muster/store";
import * as z from "zod";
import type { Actor } from "../access/requirement.ts";
import { audit } from "../audit/audit.ts";
import type { Context } from "../context.ts";
import { idInput, invalid } from "../input.ts";
import { choose, picksInput } from "../providers/choice.ts";
import { enqueue } from "../queue/task.ts";
import { noSuch, Refusal } from "../refusal.ts";
import { forgeFor } from "../repos/forge-client.ts";
import { located } from "../repos/locate.ts";
import { fund, requireBudget, requireSupported } from "./funding.ts";
import { savedReviewOf } from "./saved-review.ts";
import { WAKE } from "./wake.ts";

export const jobRequest = z.strictObject({
  kind: z.enum(JOB_KINDS).describe("This version runs only review."),
  repoId: idInput.describe("The id of a connected repository."),
  number: z.int32().positive().optional().describe("The merge request's number."),
  prompt: z.string().max(100_000).optional().describe("A review takes none."),
  depth: z.enum(DEPTHS).optional().describe("This version runs only quick."),
  dryRun: z.boolean().default(false).describe("Keep the review on the job, and post nothing."),
  ...picksInput.shape,
  idempotencyKey: z
    .string()
    .min(1)
    .max(255)
    .optional()
    .describe("A request that is repeated with this key gets the same job."),
});
type JobRequest = z.output<typeof jobRequest>;

/** Queues a job that `actor` starts by hand. `retried` is the job that it tries again. */
export async function requestJob(
  context: Context,
  actor: Actor,
  request: JobRequest,
  retried?: JobRow,
): Promise<JobRow> {
  const { db } = context.store;
  const { kind, repoId, number, dryRun, providerId, model, effort, idempotencyKey } = request;
  const userId = actor.id;
  const repeat = await findRepeat(db, userId, request);
  if (repeat) return repeat;

  const { aiEnabled, limits } = await readSettings(db);
  if (!aiEnabled) throw new Refusal("forbidden", "AI is turned off on this instance.");
  const depth = request.depth ?? (await findPreferences(db, userId)).depth ?? "quick";
  requireSupported({ kind, depth });
  if (number === undefined) throw invalid("number", "a review needs a merge request's number");
  if (request.prompt) throw invalid("prompt", "a review takes no prompt");

  const picks = { providerId, model, effort };
  const choice = (await reusableChoice(db, userId, retried)) ?? (await choose(db, userId, picks));
  const funding = await fund(context, { kind, userId, choice });
  // An incomplete review is worth paying for again.
  const checkpoint = retried && savedReviewOf(retried);
  const isPaidFor = checkpoint?.conclusion.result.status === "reviewed";
  await requireBudget(db, funding, limits);
  const head = await headOf(context, repoId, number);

  return db.transaction(async (tx) => {
    await lockQueue(tx, userId);
    const now = await lockQueue(tx, repoId);
    const rival = await findRepeat(tx, userId, request);
    if (rival) return rival;
    await requireRoomThisHour(tx, { userId, repoId }, limits, now);

    const job = await insertJob(tx, {
      ...{ kind, repoId, number, head, depth, dryRun, userId, choice, idempotencyKey },
      ...funding.record,
      automatic: false,
      requestHash: hashOf(request),
      checkpoint: isPaidFor ? checkpoint : undefined,
    });
    if (providerId ?? model ?? effort) await savePreferences(tx, userId, choice);
    await audit(tx, actor, retried ? "jobs.retry" : "jobs.start", job.id, { kind, repoId, number });
    await enqueue(tx, WAKE, { repoId });
    return job;
  });
}

/** A retry keeps its provider only if that is still there, and belongs to whoever retries. */
async function reusableChoice(
  db: Db,
  userId: string,
  retried: JobRow | undefined,
): Promise<ModelChoice | undefined> {
  const id = retried?.choice.providerId;
  return id && (await findProvider(db, id))?.userId === userId ? retried.choice : undefined;
}

async function findRepeat(
  db: Db,
  userId: string,
  request: JobRequest,
): Promise<JobRow | undefined> {
  const { idempotencyKey } = request;
  const job = idempotencyKey ? await findRequestedJob(db, userId, idempotencyKey) : undefined;
  if (job && job.requestHash !== hashOf(request)) {
    throw new Refusal("conflict", "That idempotency key was used for another request.", {
      field: "idempotencyKey",
    });
  }
  return job;
}

/** The schema has put the fields in its own order. */
function hashOf(request: JobRequest): string {
  return createHash("sha256").update(JSON.stringify(request)).digest("hex");
}

async function headOf(context: Context, repoId: string, number: number): Promise<string> {
  const repo = await findRepoRow(context.store.db, repoId);
  if (!repo) throw noSuch();
  const forge = await forgeFor(context, repo.forgeId);
  const { path } = await located(context, repo);
  try {
    return (await forge.mergeRequests.get({ repo: path, number })).headSha;
  } catch (error) {
    if (!(error instanceof ForgeNotFoundError)) throw error;
    throw new Refusal("not-found", "There is no such merge request.", { field: "number" });
  }
}

async function requireRoomThisHour(
  tx: Db,
  { userId, repoId }: { userId: string; repoId: string },
  limits: ServiceLimits,
  now: Date,
): Promise<void> {
  // Jobs that wait will start before this one, so they count as if they started now.
  const waiting = Array<Date>(await countNeverStarted(tx, repoId)).fill(now);
  const hours = [
    ["A user", limits.userJobsPerHour, await requestsOfLastHour(tx, userId)],
    ["A repository", limits.repoJobsPerHour, [...(await startsOfLastHour(tx, repoId)), ...waiting]],
  ] as const;
  const [latest] = hours
    .map(([who, most, times]) => ({ who, most, at: hourOpensAt(times, most, now)?.getTime() ?? 0 }))
    .sort((a, b) => b.at - a.at);
  if (!latest?.at) return;
  throw new Refusal("rate-limited", `${latest.who} gets ${plural(latest.most, "job")} an hour.`, {
    retryAfterSeconds: Math.ceil((latest.at - now.getTime()) / 1000),
  });
}

import type { Effort, JobKind } from "@muster/core-domain";
import {
  cancelNeverStarted,
  findPreferences,
  hasAutomaticJob,
  insertJob,
  lockQueue,
  readSettings,
} from "@muster/store";
import type { Context } from "../context.ts";
import { enqueue } from "../queue/task.ts";
import { WAKE } from "./wake.ts";

export interface AutomaticJob {
  kind: JobKind;
  repo: { id: string };
  number: number;
  /** The merge request's newest head: it replaces any other that still waits. */
  head: string;
  /** Queue it even though this commit has had its job. */
  again?: boolean;
  /** Who set up the automation. Null if they are gone, which the job then fails with. */
  userId: string | null;
  /** Default: that user's default provider. */
  providerId?: string | null;
  model?: string | null;
  effort?: Effort | null;
}

export type AutomaticOutcome = { queued: true; id: string } | { queued: false; reason: string };

/**
 * Queues a job that nobody started by hand. No limit refuses it, and its key and its owner's rights
 * are checked when it starts, so that a lack shows as a failed job.
 */
export function queueAutomaticJob(
  { store }: Context,
  request: AutomaticJob,
  db = store.db,
): Promise<AutomaticOutcome> {
  const { kind, repo, number, head, userId } = request;
  const { providerId = null, model = null, effort = null } = request;
  const target = { kind, repoId: repo.id, number };
  return db.transaction(async (tx): Promise<AutomaticOutcome> => {
    await lockQueue(tx, repo.id);
    if (!(await readSettings(tx)).aiEnabled) return { queued: false, reason: "AI is turned off" };
    if (!request.again && (await hasAutomaticJob(tx, target, head))) {
      return { queued: false, reason: "this commit already has its job" };
    }
    await cancelNeverStarted(tx, "A newer push has replaced it.", target);
    const depth = (userId && (await findPreferences(tx, userId)).depth) || "quick";
    const choice = { providerId, model, effort };
    const { id } = await insertJob(tx, { ...target, head, userId, automatic: true, depth, choice });
    await enqueue(tx, WAKE, { repoId: repo.id });
    return { queued: true, id };
  });
}

import type { Effort, JobKind } from "@muster/core-domain";
import {
  cancelNeverStarted,
  type Db,
  findPreferences,
  findWaitingJob,
  insertJob,
  lockQueue,
  readSettings,
} from "@muster/store";
import { enqueue } from "../queue/task.ts";
import { WAKE } from "./wake.ts";

interface AutomaticJob {
  kind: JobKind;
  repo: { id: string };
  number: number;
  /** The merge request's newest head: it replaces any other that still waits. */
  head: string;
  /** Who set up the automation. Null if they are gone, which the job then fails with. */
  userId: string | null;
  /** Default: that user's default provider. */
  providerId?: string | null;
  model?: string | null;
  effort?: Effort | null;
}

/**
 * Gives the id of the job that will see to this head, or undefined while AI is off. No limit refuses
 * it, and its key and its owner's rights are checked when it starts, so that a lack shows as a failed
 * job. A job that has started stands in for no other, as it has read the merge request already.
 */
export async function queueAutomaticJob(
  tx: Db,
  request: AutomaticJob,
): Promise<string | undefined> {
  const { kind, repo, number, head, userId } = request;
  const repoId = repo.id;
  const { providerId = null, model = null, effort = null } = request;
  const target = { kind, repoId, number };
  await lockQueue(tx, repoId);
  if (!(await readSettings(tx)).aiEnabled) return undefined;
  const waiting = await findWaitingJob(tx, target);
  if (waiting?.head === head) return waiting.id;
  if (waiting) await cancelNeverStarted(tx, "A newer push has replaced it.", target);

  const depth = (userId && (await findPreferences(tx, userId)).depth) || "quick";
  const choice = { providerId, model, effort };
  const { id } = await insertJob(tx, { ...target, head, userId, automatic: true, depth, choice });
  await enqueue(tx, WAKE, { repoId });
  return id;
}

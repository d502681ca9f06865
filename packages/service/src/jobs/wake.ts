import { type Db, type JobOutline, lockQueue, reposWithQueuedJobs } from "@muster/store";
import * as z from "zod";
import { enqueue } from "../queue/task.ts";

/** Has a worker start the repository's next job, if one may start. One too many does no harm. */
export const WAKE = { name: "jobs.run", payload: z.object({ repoId: z.string() }) };

/** For a job that has left its place: others may wait for its repository, or for its starter. */
export async function wakeSuccessors(
  tx: Db,
  { repoId, userId, automatic }: Pick<JobOutline, "repoId" | "userId" | "automatic">,
): Promise<void> {
  const repoIds = new Set([repoId]);
  if (userId && !automatic) {
    // A job that the user is queueing now is either seen here, or sees this one gone.
    await lockQueue(tx, userId);
    for (const id of await reposWithQueuedJobs(tx, userId)) repoIds.add(id);
  }
  for (const id of repoIds) await enqueue(tx, WAKE, { repoId: id });
}

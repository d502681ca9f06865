import { ForgeNotFoundError, ForgePermissionError } from "@muster/core-domain";
import * as store from "@muster/store";
import pMap from "p-map";
import * as z from "zod";
import { noteBacklog } from "../events/watch.ts";
import { defineTask, enqueue } from "../queue/task.ts";
import { forgeFor } from "./forge-client.ts";

/** Its reviews have been asked for, and stay off until its backlog has been passed over. */
export function isStarting({ autoReview, reviewerId }: store.GroupRow): boolean {
  return reviewerId !== null && !autoReview;
}

export async function queueStartIfDue(db: store.Db, group: store.GroupRow): Promise<void> {
  if (!isStarting(group)) return;
  await enqueue(db, startGroupReviews, { id: group.id }, { key: group.id, onDuplicate: "keep" });
}

export const startGroupReviews = defineTask({
  name: "groups.startReviews",
  payload: z.object({ id: z.string() }),
  lane: "long",
  async run({ id }, context, { signal }) {
    const { db } = context.store;
    const group = await store.findGroup(db, id);
    if (!group || !isStarting(group)) return;
    const forge = await forgeFor(context, group.forgeId, signal);
    // The others have their backlog noted when they come to be watched.
    const heirs = await store.findWatchedHeirs(db, id);
    await pMap(heirs, (repo) => noteBacklog(context, forge, repo).catch(ifUnlistable), {
      concurrency: 4,
      signal,
    });
    await store.turnOnGroupReviews(db, id);
  },
});

/** One that is gone, or has merge requests turned off, must not hold up the rest. */
function ifUnlistable(error: unknown): void {
  if (!(error instanceof ForgeNotFoundError || error instanceof ForgePermissionError)) throw error;
}

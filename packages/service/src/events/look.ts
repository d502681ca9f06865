import { ifMissing } from "@muster/core-domain";
import { addToQueue, closeSighting, findSighting, type QueueEntry } from "@muster/store";
import * as z from "zod";
import { rememberDismissals } from "../learnings/remember.ts";
import { defineTask, entryFor } from "../queue/task.ts";
import { findRepo } from "../repos/find-repo.ts";
import { forgeFor } from "../repos/forge-client.ts";
import { locateRepo } from "../repos/locate.ts";
import { reviewIfDue } from "./automatic-review.ts";
import { retrySignoff } from "./signoff.ts";

/**
 * Where webhooks and polling meet. Both only say which merge request to look at: what is done
 * follows from how it differs, on the forge, from when it was last seen.
 */
export const lookAtMergeRequest = defineTask({
  name: "events.look",
  payload: z.object({ repoId: z.string(), number: z.number() }),
  // Polling comes back to what is still not dealt with.
  maxAttempts: 4,
  async run({ repoId, number }, context): Promise<void> {
    const { db } = context.store;
    // Read before the forge is, so that what another worker sees later is never overwritten.
    const [stored, last] = await Promise.all([
      findRepo(context, repoId),
      findSighting(db, repoId, number),
    ]);
    if (!stored) return;
    const forge = await forgeFor(context, stored.forgeId);
    const path = await context.forges.paths([repoId], () => locateRepo(context, forge, stored));
    if (!path) return;

    const repo = { ...stored, path };
    const [mergeRequest, standing] = await Promise.all([
      forge.mergeRequests.get({ repo: path, number }).catch(ifMissing),
      rememberDismissals(context, forge, repo, number).catch(ifMissing),
    ]);
    if (!mergeRequest || !standing) return closeSighting(db, repoId, number);

    const scene = { forge, repo, mergeRequest, last };
    if (await reviewIfDue(context, scene, standing)) await retrySignoff(context, scene);
    else await addToQueue(db, lookEntry(repoId, number));
  },
});

/** Looks that wait for one merge request merge into one. */
export function lookEntry(repoId: string, number: number): QueueEntry {
  return entryFor(lookAtMergeRequest, { repoId, number }, { key: `${repoId}:${number}` });
}

import type { MergeRequests } from "@muster/core-domain";
import { z } from "zod";
import { oldestFirst } from "../common/comments.ts";
import type { Context } from "../common/context.ts";
import { mergePinned } from "../common/merge.ts";
import { idSchema, listOf, textSchema, timeSchema } from "../common/schema.ts";
import { listApprovals } from "../github-style/approvals.ts";
import { createPulls } from "../github-style/items.ts";
import { issuePath, pullPath } from "../github-style/schema.ts";
import { parseJson } from "../http/failures.ts";
import { giteaItems } from "./items.ts";
import { listThreads } from "./threads.ts";

const timelineSchema = z.object({
  id: idSchema,
  type: z.string(),
  body: textSchema,
  created_at: timeSchema,
});

/** Lists the commits that came, or the two heads of a force-push. */
const pushSchema = z.object({ commit_ids: listOf(z.string()) }).catch({ commit_ids: [] });

export function createMergeRequests(context: Context): MergeRequests {
  const { client } = context;
  const items = giteaItems(context);
  const pulls = createPulls(context, items);

  return {
    ...pulls,
    approvals: (ref) => listApprovals(context, ref),

    async discussion(ref) {
      const [comments, threads] = await Promise.all([
        items.comments(ref),
        listThreads(context, ref),
      ]);
      return { comments, threads };
    },

    async headPushedAt(mergeRequest) {
      // Gitea drops hidden entries after paging, so a short page says nothing. Unpaged, it is whole.
      const events = await client.get(
        `${issuePath(mergeRequest)}/timeline`,
        listOf(timelineSchema),
      );
      const push = oldestFirst(events).findLast(({ type }) => type === "pull_push");
      const commits = pushSchema.parse(parseJson(push?.body ?? "")).commit_ids;
      return commits.at(-1) === mergeRequest.headSha ? push?.created_at : undefined;
    },

    merge: (ref, { sha, squash }) =>
      mergePinned(
        sha,
        () =>
          client.set("POST", `${pullPath(ref)}/merge`, {
            Do: squash ? "squash" : "merge",
            head_commit_id: sha,
          }),
        () => pulls.get(ref),
      ),
  };
}

import type { Approval, ItemRef } from "@muster/core-domain";
import { z } from "zod";
import { oldestFirst } from "../common/comments.ts";
import type { Context } from "../common/context.ts";
import { flagSchema, idSchema, textSchema, timeSchema } from "../common/schema.ts";
import { authorSchema, pullPath } from "./schema.ts";

export const reviewSchema = z.object({
  id: idSchema,
  user: authorSchema,
  state: textSchema,
  commit_id: textSchema,
  submitted_at: timeSchema.nullish(),
  dismissed: flagSchema,
  comments_count: z.number().nullish(),
});

export type Review = z.output<typeof reviewSchema>;

/** A review that only comments leaves its author's earlier verdict standing. */
const VERDICTS = ["APPROVED", "CHANGES_REQUESTED", "REQUEST_CHANGES", "DISMISSED"];

export function listReviews({ client }: Context, ref: ItemRef): Promise<Review[]> {
  return client.list(`${pullPath(ref)}/reviews`, reviewSchema);
}

export async function listApprovals(context: Context, ref: ItemRef): Promise<Approval[]> {
  const verdicts = oldestFirst(await listReviews(context, ref)).filter(({ state }) =>
    VERDICTS.includes(state),
  );
  const latest = new Map(verdicts.map((review) => [review.user?.id, review]));
  return [...latest.values()].flatMap(({ user, state, dismissed, submitted_at, commit_id }) =>
    user && state === "APPROVED" && !dismissed
      ? [{ user, at: submitted_at ?? undefined, sha: commit_id || undefined }]
      : [],
  );
}

import type { MergeRequest } from "../forge/index.ts";

/** What automatic review made of a merge request's head. */
export type HeadOutcome =
  | "queued"
  /** It is backlog, came while reviews were off, or waits for a member to ask. */
  | "passed"
  | "draft"
  /** It was pushed to a fork, and no webhook has said by whom. */
  | "unattributed";

export interface SeenHead {
  head: string;
  outcome: HeadOutcome;
}

type Head = Pick<MergeRequest, "headSha" | "draft" | "fromFork">;

/** The outcome, if it follows from what was seen before. If not, the head is up for review. */
export function settledOutcome(
  last: SeenHead | undefined,
  { headSha, draft }: Head,
): HeadOutcome | undefined {
  const before = last?.head === headSha ? last.outcome : undefined;
  if (before === "queued") return before;
  if (draft) return "draft";
  return before === "passed" ? before : undefined;
}

/**
 * Whether write access stands behind a head, when its pusher is unknown and the author has it. Only
 * members push to the repository's own branches; a fork's head is vouched for by opening the merge
 * request or marking it ready.
 */
export function isVouchedFor(last: SeenHead | undefined, { fromFork }: Head): boolean {
  return !fromFork || !last || last.outcome === "draft";
}

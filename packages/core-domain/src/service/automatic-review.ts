import type { MergeRequest } from "../forge/index.ts";

/** What automatic review made of a merge request's head. */
export type HeadOutcome =
  | "queued"
  /** It is backlog, came while reviews were off, or waits for a member to ask. */
  | "passed"
  /** A draft, or closed. */
  | "unready"
  /** It was pushed to a fork, and no webhook has said by whom. */
  | "unattributed";

export interface SeenHead {
  head: string;
  outcome: HeadOutcome;
}

export interface HeadFacts {
  /** Automatic review is on for the repository, and so is AI. */
  enabled: boolean;
  authorMayWrite(): Promise<boolean>;
  /** Undefined if the pusher is not known. */
  pusherMayWrite(): Promise<boolean | undefined>;
}

/** Asks for no fact that it does not need, as each costs a request to the forge. */
export async function judgeHead(
  last: SeenHead | undefined,
  mergeRequest: Pick<MergeRequest, "headSha" | "state" | "draft" | "fromFork">,
  facts: HeadFacts,
): Promise<HeadOutcome> {
  const { headSha, state, draft, fromFork } = mergeRequest;
  const before = last?.head === headSha ? last.outcome : undefined;
  if (draft) return "unready";
  if (before === "passed") return before;
  if (state !== "open") return "unready";
  if (before === "queued") return before;
  if (!facts.enabled || !(await facts.authorMayWrite())) return "passed";

  const pusherMayWrite = await facts.pusherMayWrite();
  if (pusherMayWrite !== undefined) return pusherMayWrite ? "queued" : "passed";
  // Only members push to the repository's own branches. A fork's head has a member behind it when
  // the merge request is opened or marked ready.
  return !fromFork || !last || last.outcome === "unready" ? "queued" : "unattributed";
}

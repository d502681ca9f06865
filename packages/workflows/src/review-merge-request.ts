import {
  describeError,
  type Forge,
  InputError,
  type ItemRef,
  type MergeRequest,
  type ReviewResult,
  skipped,
  unreviewed,
} from "@muster/core-domain";
import {
  applyDismissals,
  conclude,
  DEFAULT_MAX_DIFF_LINES,
  type EngineOptions,
  engageReviewer,
  openFindings,
  readRules,
  recollect,
  reviewRound,
  skipReason,
} from "@muster/review-engine";
import { Checkout, type Workspace } from "./review/checkout.ts";
import { Publisher } from "./review/publisher.ts";

export interface MergeRequestReviewOptions extends Omit<EngineOptions, "title" | "description"> {
  forge: Forge;
  ref: ItemRef;
  workspace: Workspace;
  /** The head when the review was asked for. Default: the head now. */
  head?: string;
  /** Default: 3. */
  maxRounds?: number;
  /** If set, a merge request from a fork waits for a member to add this label. */
  forkLabel?: string;
  dryRun?: boolean;
}

const DEFAULT_MAX_ROUNDS = 3;
const EXTRA_LABEL = "review:extra";
const EXTRA_SIZE_FACTOR = 10;

/**
 * Reviews what is new in a merge request and says so there. It can be killed at any point and run
 * again, as all that it remembers is on the forge.
 */
export async function reviewMergeRequest(
  options: MergeRequestReviewOptions,
): Promise<ReviewResult> {
  const { forge, ref, forkLabel, dryRun, signal } = options;
  const reviewer = engageReviewer(options);
  const [mergeRequest, discussion] = await Promise.all([
    forge.mergeRequests.get(ref),
    forge.mergeRequests.discussion(ref),
  ]);
  const ends = { head: mergeRequest.headSha };
  if (mergeRequest.state === "closed")
    return skipped("the merge request was closed without a merge", ends);
  if (mergeRequest.draft) return skipped("the merge request is a draft", ends);

  const { memory, notes } = await applyDismissals(recollect(discussion), discussion, (user) =>
    forge.users.access(ref.repo, user),
  );
  const { maxRounds, maxDiffLines, howToLiftCaps } = capsFor(mergeRequest, options);
  const publisher = new Publisher(forge, mergeRequest, memory, { maxRounds, dryRun });
  // What is known so far. Whatever goes wrong, an open finding stays open.
  let standing: ReviewResult = { ...unreviewed("", ends), findings: openFindings(memory) };
  let checkout: Checkout | undefined;

  try {
    if (forkLabel && mergeRequest.fromFork && !hasLabel(mergeRequest, forkLabel)) {
      standing.reason = `it comes from a fork, and waits for a member to add the label ${forkLabel}`;
      await publisher.stopped(standing);
      return { ...standing, comments: publisher.comments };
    }

    const { reviewed } = memory.ledger;
    checkout = await Checkout.open(forge, mergeRequest, options.workspace, signal);
    const change = await checkout.change(options.head, reviewed?.head);
    if (!change) return skipped("the merge request was squashed, and its commits are gone", ends);
    const rules = await readRules(change);
    const unwanted = skipReason(mergeRequest, rules.config);
    if (unwanted) return skipped(unwanted, change);

    const since = reviewed && (await checkout.since(change, reviewed));
    const onUnderWay = (): Promise<void> => publisher.underWay(change.head);
    const { title, description } = mergeRequest;
    const outcome = await reviewRound(
      { change, rules, reviewer, history: { memory, since, maxRounds, howToLiftCaps, onUnderWay } },
      { ...options, title, description, maxDiffLines },
    );

    const conclusion = conclude(outcome, memory.ledger, change.files, rules.config);
    standing = conclusion.result;
    if (outcome.failed) await publisher.failed(standing);
    await publisher.concluded(conclusion, notes);
    return { ...standing, comments: publisher.comments };
  } catch (error) {
    signal?.throwIfAborted();
    const result: ReviewResult = {
      ...standing,
      status: "unreviewed",
      reason: describeError(error),
    };
    // The forge may be what failed. The result carries the cause either way.
    await Promise.allSettled([publisher.stopped(result), publisher.failed(result)]);
    if (error instanceof InputError) throw error;
    return { ...result, comments: publisher.comments };
  } finally {
    await checkout?.close();
  }
}

function capsFor(
  mergeRequest: MergeRequest,
  {
    maxRounds = DEFAULT_MAX_ROUNDS,
    maxDiffLines = DEFAULT_MAX_DIFF_LINES,
  }: MergeRequestReviewOptions,
): { maxRounds: number; maxDiffLines: number; howToLiftCaps?: string } {
  return hasLabel(mergeRequest, EXTRA_LABEL)
    ? { maxRounds: Infinity, maxDiffLines: maxDiffLines * EXTRA_SIZE_FACTOR }
    : {
        maxRounds,
        maxDiffLines,
        howToLiftCaps: `add the label ${EXTRA_LABEL} and run the review again`,
      };
}

function hasLabel({ labels }: MergeRequest, label: string): boolean {
  return labels.some((name) => name.toLowerCase() === label.toLowerCase());
}

import type { JobRow } from "@muster/store";
import type { SavedReview } from "@muster/workflows";

/** The store keeps a checkpoint without knowing its shape. */
export function savedReviewOf({ checkpoint }: Pick<JobRow, "checkpoint">): SavedReview | null {
  return checkpoint as SavedReview | null;
}

import { ForgeError, type MergeOutcome, type MergeRequest } from "@muster/core-domain";

/** To a token that may not merge, GitLab answers 401 and GitHub 404. */
const REFUSALS = [400, 401, 403, 404, 405, 406, 409, 422];

/**
 * Runs a merge that is pinned to `sha`, and so is safe to repeat. Forges use the same statuses for
 * different refusals, so the merge request itself is asked what happened.
 */
export async function mergePinned(
  sha: string,
  merge: () => Promise<void>,
  read: () => Promise<MergeRequest>,
): Promise<MergeOutcome> {
  try {
    await merge();
    return { merged: true };
  } catch (error) {
    if (!(error instanceof ForgeError && REFUSALS.includes(error.status ?? 0))) throw error;
    const { headSha, state } = await read();
    if (headSha === sha && state === "merged") return { merged: true };
    const cause = headSha === sha ? "refused" : "head-moved";
    return { merged: false, cause, reason: error.message };
  }
}

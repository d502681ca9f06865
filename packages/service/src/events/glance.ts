import type { MergeRequest } from "@muster/core-domain";
import type { Sighting } from "@muster/store";
import { liftsCaps } from "@muster/workflows";

type Glance = Pick<Sighting, "repoId" | "number" | "open" | "head" | "fingerprint" | "updatedAt">;

/** What the forge's list of merge requests tells of one. */
export function glanceAt(repoId: string, mergeRequest: MergeRequest): Glance {
  const { number, state, headSha: head, draft, updatedAt } = mergeRequest;
  // The time alone would not do, as some forges count in whole seconds.
  const fingerprint = [updatedAt.getTime(), state, head, draft, liftsCaps(mergeRequest)].join(" ");
  return { repoId, number, open: state === "open", head, fingerprint, updatedAt };
}

export function labelCues(mergeRequest: MergeRequest): string[] {
  return liftsCaps(mergeRequest) ? ["label"] : [];
}

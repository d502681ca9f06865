import type { Access, Discussion, ForgeUser } from "@muster/core-domain";
import { applyDismissals, type Dismissal, dismissalsThatCount } from "./dismissals.ts";
import { recollect } from "./recollect.ts";

/** How a merge request's review stands between two runs. */
export interface Standing {
  /** The commit that its summary is about. */
  head: string | undefined;
  /** All that count, whether or not a run has seen them. */
  dismissals: Dismissal[];
  /** The comment ids of those that no run has seen. */
  newDismissals: string[];
  /** The keys of open findings whose threads someone has resolved. */
  resolved: string[];
  hasOpenFindings: boolean;
}

export async function readStanding(
  discussion: Discussion,
  accessOf: (user: ForgeUser | null) => Promise<Access>,
): Promise<Standing> {
  const before = recollect(discussion);
  // Where there is no finding, nobody's rights are worth a look-up.
  const { memory } =
    before.known.length > 0
      ? await applyDismissals(before, discussion, accessOf)
      : { memory: before };
  const dismissals = dismissalsThatCount(memory, discussion);
  const open = memory.known.filter(({ record }) => record.state === "open");
  return {
    head: memory.ledger.head,
    dismissals,
    newDismissals: dismissals
      .map(({ comment }) => comment.id)
      .filter((id) => before.ledger.dismissals[id] !== "applied"),
    resolved: open.filter(({ posted }) => posted?.resolved).map(({ record }) => record.key),
    hasOpenFindings: open.length > 0,
  };
}

import {
  type Approval,
  type Forge,
  type ForgeUser,
  hasRole,
  type ItemRef,
} from "@muster/core-domain";

export interface SignoffOptions {
  forge: Forge;
  ref: ItemRef;
  /** The commit that the job runs for. Default: the head now. */
  head?: string;
}

export type Signoff =
  { signed: true; by: string; head: string } | { signed: false; reason: string };

const SIGNER = "someone with write access other than the author";

/** Whether someone with write access, not the author nor a bot, has approved the present head. */
export async function checkSignoff({ forge, ref, head }: SignoffOptions): Promise<Signoff> {
  const mergeRequest = await forge.mergeRequests.get(ref);
  const { headSha, author } = mergeRequest;
  if (head && head !== headSha) return { signed: false, reason: "a newer commit has been pushed" };

  const [me, pushedAt, approvals, reactions] = await Promise.all([
    forge.users.me(),
    forge.mergeRequests.headPushedAt(mergeRequest),
    forge.mergeRequests.approvals(ref),
    forge.mergeRequests.reactions(ref),
  ]);
  const thumbs = reactions.flatMap(({ emoji, user, at }) =>
    emoji === "+1" && user ? { user, at } : [],
  );
  const signers = [...approvals, ...thumbs]
    .filter((approval) => coversHead(approval, headSha, pushedAt))
    .map(({ user }) => user)
    .filter((user) => !user.bot && user.id !== me.id && user.id !== author?.id);

  let reason = pushedAt
    ? `it needs an approval or a 👍, given since the last push, from ${SIGNER}`
    : `the forge does not say when the head was pushed, so it needs an approval of that commit from ${SIGNER}`;
  for (const user of new Map<string, ForgeUser>(signers.map((one) => [one.id, one])).values()) {
    const access = await forge.users.access(ref.repo, user);
    if (hasRole(access, "write")) return { signed: true, by: user.username, head: headSha };
    if (access.role === "unknown") {
      reason = `the token needs ${access.missingRight} to tell whether ${user.username} has write access`;
    }
  }
  return { signed: false, reason };
}

/** Some forges count in whole seconds, so a tie passes only if the approval names the commit. */
function coversHead({ at, sha }: Approval, headSha: string, pushedAt: Date | undefined): boolean {
  if (sha) return sha === headSha && !(at && pushedAt && at < pushedAt);
  return at !== undefined && pushedAt !== undefined && at > pushedAt;
}

import type { Anchor, Threads } from "./discussion.ts";
import type { Groups } from "./groups.ts";
import type { Issues } from "./issues.ts";
import type { MergeRequests } from "./merge-requests.ts";
import type { Message } from "./message.ts";
import type { Pipelines } from "./pipelines.ts";
import type { Releases, Repositories } from "./repositories.ts";
import type { Users } from "./users.ts";
import type { Webhooks } from "./webhooks.ts";

/** `gitea` covers Forgejo too. */
export const FORGE_KINDS = ["gitlab", "github", "gitea"] as const;
export type ForgeKind = (typeof FORGE_KINDS)[number];

/** What a forge can do at all. What one token may do shows as a `ForgePermissionError`. */
export interface Capabilities {
  /** The longest body, marker included, as `String.length` counts it. Longer text is cut. */
  maxCommentLength: number;
  /** The most lines that a one-click suggestion can replace; 0 where the forge has none. */
  maxSuggestionLines: number;
  /** Where false, a thread on a range sits on its last line. */
  lineRanges: boolean;
  /** Where false, `threads.resolve` throws `ForgeUnsupportedError`: edit the comment instead. */
  resolveThreads: boolean;
  /** Where false, all comments on one line make one thread. See `Thread`. */
  separateThreads: boolean;
  /** Where false, `pipelines.retryJob` throws `ForgeUnsupportedError`. */
  retryJobs: boolean;
  /** Where false, `releases.create` throws `ForgeUnsupportedError` for a draft. */
  draftReleases: boolean;
}

/**
 * One account on one GitLab, GitHub or Gitea server. Lists come whole, rate limits are waited out,
 * and a create whose answer was lost is looked for before it is sent again.
 */
export interface Forge {
  readonly kind: ForgeKind;
  /** The web address, with any sub-path and no trailing slash. */
  readonly url: string;
  readonly capabilities: Capabilities;
  readonly users: Users;
  readonly groups: Groups;
  readonly repositories: Repositories;
  readonly mergeRequests: MergeRequests;
  readonly threads: Threads;
  readonly issues: Issues;
  readonly pipelines: Pipelines;
  readonly releases: Releases;
  readonly webhooks: Webhooks;
  /** The exact body that would be posted: as a thread at `anchor`, or else as a comment. */
  render(message: Message, anchor?: Anchor): string;
}

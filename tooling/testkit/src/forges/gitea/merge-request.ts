import { until } from "../../until.ts";
import { type BranchRoute, git, pushBranch } from "../git-client.ts";
import type { Actor, StoredThread, TestMergeRequest } from "../test-forge.ts";
import { callsUnder, type Gitea, GiteaError, listAll, submitForm } from "./client.ts";
import { issueHandle, type RawComment, storedComment } from "./issue.ts";

interface RawReviewComment extends RawComment {
  pull_request_review_id: number;
  path: string;
  position: number;
  original_position: number;
  resolver: object | null;
}

export function mergeRequestHandle(
  gitea: Gitea,
  path: string,
  number: number,
  route: BranchRoute,
): TestMergeRequest {
  const call = callsUnder(gitea, `/repos/${path}/pulls/${number}`);
  const ref = `refs/pull/${number}/head`;

  async function reviewComments(): Promise<RawReviewComment[]> {
    const reviews = await listAll<{ id: number; state: string }>(call, "/reviews");
    const lists = reviews
      .filter(({ state }) => state !== "PENDING")
      .map(({ id }) => call<RawReviewComment[]>("owner", `GET /reviews/${id}/comments`));
    return (await Promise.all(lists)).flat().sort((a, b) => a.id - b.id);
  }

  async function lastPushShown(): Promise<number | undefined> {
    const issue = callsUnder(gitea, `/repos/${path}/issues/${number}`);
    const events = await listAll<{ id: number; type: string }>(issue, "/timeline");
    return events.findLast(({ type }) => type === "pull_push")?.id;
  }

  async function merge(style: "merge" | "squash"): Promise<void> {
    const body = { Do: style, delete_branch_after_merge: style === "squash" };
    await until("Gitea to check for conflicts", () =>
      call("owner", "POST /merge", body).then(
        () => true,
        (error: unknown) => {
          if (error instanceof GiteaError && /try again later/.test(error.message)) return false;
          throw error;
        },
      ),
    );
  }

  /** The Reply button files the comment under the review that started the thread. */
  async function reply(as: Actor, thread: StoredThread, content: string): Promise<void> {
    const first = (await reviewComments()).find(({ id }) => String(id) === thread.id);
    const { head } = await call<{ head: { sha: string } }>("owner", "GET ");
    await submitForm(gitea, as, `/${path}/pulls/${number}/files/reviews/comments`, {
      origin: "timeline",
      content,
      path: thread.path,
      side: thread.newLine ? "proposed" : "previous",
      line: String(thread.newLine ?? thread.oldLine),
      reply: String(first?.pull_request_review_id),
      single_review: "true",
      latest_commit_id: head.sha,
    });
  }

  return {
    ...issueHandle(gitea, path, number),
    url: `${gitea.url}/${path}/pulls/${number}`,
    ref,
    reply,
    merge: () => merge("merge"),
    approve: (as) => call(as, "POST /reviews", { event: "APPROVED" }),
    threads: async () => toThreads(await reviewComments()),

    async push(options) {
      const before = await git(route.from, "ls-remote", route.url, route.remoteBranch);
      const shown = await lastPushShown();
      const head = await pushBranch(route, options);
      const { state } = await call<{ state: string }>("owner", "GET ");
      if (state === "open" && !before.startsWith(head)) {
        await until("the push to show", async () => (await lastPushShown()) !== shown);
      }
      return head;
    },

    async squashAndPrune() {
      await merge("squash");
      await gitea.server.prune(path, ref);
    },

    async startThread(as, at, body) {
      const review = await call<{ id: number }>(as, "POST /reviews", {
        event: "COMMENT",
        comments: [{ path: at.path, new_position: at.line, body }],
      });
      const [thread] = toThreads(await call("owner", `GET /reviews/${review.id}/comments`));
      if (!thread) throw new Error(`Gitea stored no comment on ${at.path}:${at.line}`);
      return thread;
    },

    resolve: (as, thread) =>
      submitForm(gitea, as, `/${path}/issues/resolve_conversation`, {
        origin: "timeline",
        action: "Resolve",
        comment_id: thread.id,
      }),
  };
}

/** Gitea stores no threads: its diff page shows the comments on one line as a conversation. */
function toThreads(comments: readonly RawReviewComment[]): StoredThread[] {
  const threads = new Map<string, StoredThread>();
  for (const comment of comments) {
    const key = `${comment.position}:${comment.original_position}:${comment.path}`;
    const thread = threads.get(key) ?? {
      id: String(comment.id),
      path: comment.path,
      oldLine: comment.original_position || undefined,
      newLine: comment.position || undefined,
      resolved: comment.resolver !== null,
      comments: [],
    };
    threads.set(key, { ...thread, comments: [...thread.comments, storedComment(comment)] });
  }
  return [...threads.values()];
}

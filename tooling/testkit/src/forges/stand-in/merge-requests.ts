import {
  announce,
  type ItemText,
  mergeRequestsOf,
  newItem,
  setState,
  startThread,
} from "./items.ts";
import { recordMentions } from "./markdown.ts";
import type { MergeRequest, Push, Repository, Review, User, Version } from "./model.ts";
import { stamp } from "./site.ts";

type Branches = Pick<MergeRequest, "source" | "sourceBranch" | "targetBranch">;

export function headOf(request: MergeRequest): string {
  return request.versions[0].headSha;
}

export function headRef({
  repository,
  number,
}: Pick<MergeRequest, "repository" | "number">): string {
  return `refs/${repository.site.dialect.refNamespace}/${number}/head`;
}

export function openRequestBetween(
  repository: Repository,
  { source, sourceBranch, targetBranch }: Branches,
): MergeRequest | undefined {
  return requestsFrom(source, sourceBranch).find(
    (request) => request.repository === repository && request.targetBranch === targetBranch,
  );
}

export function openMergeRequest(
  repository: Repository,
  author: User,
  fields: ItemText & Branches & Pick<MergeRequest, "draft">,
): MergeRequest {
  const item = { ...fields, ...newItem("merge-request", repository, author, fields) };
  const request: MergeRequest = { ...item, versions: [takeHead(item, author, false)], reviews: [] };
  repository.items.push(request);
  announce(request, author, { action: "opened" });
  return request;
}

export function addReview(
  request: MergeRequest,
  user: User,
  state: Review["state"],
  { body = "", sha = headOf(request) }: Partial<Pick<Review, "body" | "sha">> = {},
): Review {
  const { site } = request.repository;
  const review = { ...stamp(site), user, state, body, sha };
  request.reviews.push(review);
  recordMentions(site, user, body);
  if (state === "APPROVED") addSystemNote(request, user, "approved this merge request");
  if (state !== "PENDING") announce(request, user, { action: "reviewed", review });
  return review;
}

/** GitLab lists these among the comments. GitHub has none. */
function addSystemNote(request: MergeRequest, actor: User, body: string): void {
  if (request.repository.site.dialect.kind !== "gitlab") return;
  startThread(request, actor, { body, system: true });
}

export function hasConflicts(request: MergeRequest): boolean {
  return request.state === "open" && mergedTree(request) === undefined;
}

export function merge(request: MergeRequest, by: User, style: "merge" | "squash"): string {
  const { repository, title } = request;
  const target = `refs/heads/${request.targetBranch}`;
  const tree = mergedTree(request);
  if (!tree) throw new Error(`Merge request ${request.number} has conflicts`);
  const parents = ["-p", target, ...(style === "merge" ? ["-p", headOf(request)] : [])];
  const sha = repository.git.run("commit-tree", tree, ...parents, "-m", title);
  request.merge = { sha, by };
  setState(request, by, "merged");
  setRef(repository, by, target, sha);
  return sha;
}

/** Deletes the ref when given no `sha`. */
export function setRef(repository: Repository, user: User, ref: string, sha?: string): void {
  watchingRefs(repository, user, () =>
    repository.git.run("update-ref", ...(sha ? [ref, sha] : ["-d", ref])),
  );
}

/** Runs `change`, then does for each branch or tag that it moved what a forge does on a push. */
export function watchingRefs<Result>(
  repository: Repository,
  user: User,
  change: () => Result,
): Result {
  const { git, site } = repository;
  const old = git.refs("refs/");
  const result = change();
  const current = git.refs("refs/");
  for (const name of new Set([...old.keys(), ...current.keys()])) {
    const [before, after] = [old.get(name), current.get(name)];
    if (before === after) continue;
    const forced = before !== undefined && after !== undefined && !git.isAncestor(before, after);
    followPush(repository, { ...stamp(site), user, ref: `refs/${name}`, before, after, forced });
  }
  return result;
}

function followPush(repository: Repository, push: Push): void {
  const { user } = push;
  repository.pushes.push(push);
  repository.site.emit({ type: "push", repository, actor: user, push });
  for (const request of requestsFrom(repository, push.ref.replace("refs/heads/", ""))) {
    if (push.after) {
      request.versions.unshift(takeHead(request, user, push.forced));
      addSystemNote(request, user, "added 1 commit");
      announce(request, user, { action: "pushed" });
    } else {
      setState(request, user, "closed");
    }
  }
}

function requestsFrom(source: Repository, branch: string): MergeRequest[] {
  return source.site.repositories
    .flatMap(mergeRequestsOf)
    .filter((each) => each.state === "open" && each.source === source)
    .filter((each) => each.sourceBranch === branch);
}

/** Copies the source branch to the merge request's own ref in the target repository. */
function takeHead(
  request: Branches & Pick<MergeRequest, "repository" | "number">,
  pusher: User,
  forced: boolean,
): Version {
  const { git, site } = request.repository;
  const refspec = `+refs/heads/${request.sourceBranch}:${headRef(request)}`;
  git.run("fetch", "--no-tags", "--no-auto-gc", request.source.git.folder, refspec);
  const headSha = git.run("rev-parse", headRef(request));
  const targetSha = git.run("rev-parse", `refs/heads/${request.targetBranch}`);
  const mergeBaseSha = git.ask("merge-base", targetSha, headSha) ?? targetSha;
  return { ...stamp(site), headSha, targetSha, mergeBaseSha, pusher, forced };
}

function mergedTree(request: MergeRequest): string | undefined {
  return request.repository.git.mergedTree(`refs/heads/${request.targetBranch}`, headOf(request));
}

import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createRepo } from "../git-repo.ts";
import { git } from "./git-client.ts";
import { startGitea, startGitHub, startGitLab } from "./index.ts";

describe.each([
  ["Gitea", startGitea],
  ["GitHub", startGitHub],
  ["GitLab", () => startGitLab({ subPath: "/gitlab" })],
])("people on %s", (_name, start) => {
  let forge;
  beforeAll(async () => {
    forge = await start();
  });
  afterAll(() => forge.stop());

  async function open(options = {}) {
    const local = createRepo({ "a.py": "one\n" });
    const repository = await forge.createRepository({ from: local.dir });
    local.git("switch", "--create", "feature");
    const head = local.commit({ "a.py": "one\ntwo\n" });
    const request = await repository.openMergeRequest({ branch: "feature", ...options });
    function remote(ref) {
      return git(local.dir, "ls-remote", repository.cloneUrlFor("bot"), ref);
    }
    return { local, repository, head, request, remote };
  }

  test("talk, push, force-push and merge", async () => {
    const { local, repository, request, remote } = await open({ title: "Add two" });
    await request.comment("reader", "Why?");
    const thread = await request.startThread("writer", { path: "a.py", line: 2 }, "Hm");
    await request.reply("author", thread, "Fixed");
    await request.resolve("writer", thread);
    await request.label("review:extra");
    await request.approve("writer");
    await request.thumbsUp("otherBot");

    expect(await request.comments()).toMatchObject([{ author: "rita", body: "Why?" }]);
    expect(await request.threads()).toMatchObject([
      { path: "a.py", newLine: 2, resolved: true, comments: [{ body: "Hm" }, { body: "Fixed" }] },
    ]);

    local.commit({ "b.py": "b\n" });
    await request.push();
    local.git("commit", "--amend", "--message", "Reworded");
    await expect(request.push()).rejects.toThrow("non-fast-forward");
    const sha = await request.push({ force: true });
    expect(await remote(request.ref)).toContain(sha);

    const jobs = [{ name: "test", status: "success", log: "ok" }];
    await repository.seedPipeline({ sha, branch: "feature", jobs });
    await request.merge();
    expect(await request.read()).toMatchObject({
      title: "Add two",
      state: "merged",
      labels: ["review:extra"],
    });
  });

  test("open from a fork's main without touching the target's", async () => {
    const { local, head, request, remote } = await open({ fromFork: true, draft: true });

    expect(await remote(request.ref)).toContain(head);
    expect(await remote("refs/heads/*")).toBe(`${local.git("rev-parse", "main")}\trefs/heads/main`);
    local.commit({ "b.py": "b\n" });
    const next = await request.push();
    expect(await remote(request.ref)).toContain(next);

    await request.close();
    expect((await request.read()).state).toBe("closed");
  });

  test("squash and leave nothing to fetch", async () => {
    const { repository, head, request, remote } = await open();
    await request.squashAndPrune();

    expect((await request.read()).state).toBe("merged");
    expect(await remote(request.ref)).toBe("");
    const fetching = git(createRepo().dir, "fetch", repository.cloneUrlFor("bot"), head);
    await expect(fetching).rejects.toThrow("not our ref");
  });

  test("need a token to clone, and write access to push", async () => {
    const { local, repository } = await open();

    await expect(git(local.dir, "ls-remote", repository.cloneUrl)).rejects.toThrow("Username");
    const pushing = git(local.dir, "push", repository.cloneUrlFor("reader"), "feature:other");
    await expect(pushing).rejects.toThrow(/403|permission/i);
  });

  test("open and close an issue", async () => {
    const { repository } = await open();
    const issue = await repository.openIssue({ title: "Bug", description: "It breaks" });
    await issue.close();

    expect(await issue.read()).toMatchObject({ description: "It breaks", state: "closed" });
  });
});

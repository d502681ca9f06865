import { startGitea } from "@muster/testkit/forges";
import { describe, expect, it, vi } from "vitest";
import { describeContract } from "../contract/index.ts";
import { draft, storedNames } from "../contract/scene.ts";
import { createForge, ForgeUnsupportedError } from "../index.ts";

const { stage, server } = describeContract(startGitea);

async function post(path, headers, body) {
  const response = await fetch(server().url + path, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text}`);
  return JSON.parse(text);
}

function postAs(actor, path, body) {
  return post(`/api/v1${path}`, { authorization: `token ${server().users[actor].token}` }, body);
}

/** Plays an Actions runner, up to the point where it holds a job and that job's token. */
async function takeJob(repo) {
  const service = "/api/actions/runner.v1.RunnerService";
  const { token } = await postAs("owner", `/repos/${repo}/actions/runners/registration-token`, {});
  const { runner } = await post(
    `${service}/Register`,
    {},
    { token, name: "test", labels: ["any"] },
  );
  const headers = { "x-runner-uuid": runner.uuid, "x-runner-token": runner.token };
  const call = (method, body) => post(`${service}/${method}`, headers, body);
  const task = await vi.waitUntil(async () => (await call("FetchTask", {})).task, 20_000);
  return { call, id: task.id, token: task.secrets.GITEA_TOKEN };
}

describe("Gitea", () => {
  it("cannot tell a user's role without admin rights, and says so", async () => {
    const { forge, repo, user } = await stage({ botRole: "write" });
    expect(await forge.users.access(repo, user("writer"))).toEqual({
      role: "unknown",
      missingRight: "admin rights on the repository",
    });
  });

  it("does not publish what a review that broke off left pending", async () => {
    const scene = await stage();
    const comments = [{ path: "b.py", new_position: 4, body: "a" }];
    const pending = { event: "PENDING", body: "Left over", comments };
    await postAs("bot", `/repos/${scene.repo}/pulls/${scene.ref.number}/reviews`, pending);
    expect((await scene.forge.mergeRequests.discussion(scene.ref)).threads).toEqual([]);
    await scene.open(draft("a"));
    expect(await storedNames(scene)).toEqual(["a"]);
  });

  it("finds the last push behind pages of comments that the timeline hides", async () => {
    const { forge, ref, repository, local, open } = await stage();
    await open(...Array.from({ length: 110 }, (_, index) => draft(`n${index}`)));
    const headSha = local.commit({ "c.py": "c\n" });
    await repository.push("feature");
    const pushed = { ...(await forge.mergeRequests.get(ref)), headSha };
    await expect
      .poll(() => forge.mergeRequests.headPushedAt(pushed), { timeout: 20_000 })
      .toBeInstanceOf(Date);
  });

  it("links to pages that exist", async () => {
    const { forge, repo, request, local } = await stage();
    const path = "my dir/日本語 (1).md";
    const sha = local.commit({ [path]: "# Title\n" });
    await request.push();
    const headers = { authorization: `Basic ${btoa(`oauth2:${server().token}`)}` };
    const url = forge.repositories.fileUrl(repo, { sha, path, line: 1 });
    await fetch(`${server().url}/api/v1/repos/${repo}`, {
      method: "PATCH",
      headers: { ...headers, "content-type": "application/json" },
      body: JSON.stringify({ private: false }),
    });
    expect(await (await fetch(url)).text()).toContain('id="L1"');
    expect((await fetch(forge.repositories.commitUrl(repo, sha))).status).toBe(200);
  });

  it("reviews with an Actions job's token, and reads that job's run and log", async () => {
    const { forge, ref, repo, request, local, diff, user } = await stage();
    const workflow = "on: push\njobs: { test: { runs-on: any, steps: [run: 'false'] } }\n";
    const headSha = local.commit({ ".gitea/workflows/ci.yml": workflow });
    await request.push();
    const job = await takeJob(repo);

    const asJob = createForge({ kind: "gitea", url: server().url, token: job.token });
    expect(await asJob.users.me()).toMatchObject({ username: "gitea-actions", bot: true });
    const summary = await asJob.mergeRequests.comment(ref, { text: "Under way", marker: "s" });
    await asJob.mergeRequests.editComment(ref, summary.id, { text: "Done", marker: "t" });
    const [{ thread }] = await asJob.threads.open(ref, { ...diff, headSha }, [draft("a")]);
    await asJob.threads.edit(ref, thread.comments[0].id, { text: "Fixed", marker: "b" });
    expect(await asJob.mergeRequests.discussion(ref)).toMatchObject({
      comments: [{ marker: "t" }],
      threads: [{ comments: [{ marker: "b" }] }],
    });
    expect(await asJob.users.access(repo, user("writer"))).toMatchObject({ role: "unknown" });

    const rows = [{ time: new Date(), content: "boom" }];
    await job.call("UpdateLog", { taskId: job.id, index: 0, rows, noMore: true });
    await job.call("UpdateTask", { state: { id: job.id, result: "RESULT_FAILURE" } });
    const mergeRequest = await forge.mergeRequests.get(ref);
    expect(await forge.pipelines.statuses(repo, headSha)).toMatchObject([{ state: "failed" }]);
    await expect(forge.pipelines.list(mergeRequest)).rejects.toThrow("should be the owner");

    const owner = createForge({ kind: "gitea", url: forge.url, token: server().users.owner.token });
    const pipelines = await owner.pipelines.list(mergeRequest);
    expect(pipelines).toMatchObject([{ sha: headSha, state: "failed" }]);
    const jobs = await owner.pipelines.jobs(repo, pipelines[0].id);
    expect(jobs).toMatchObject([{ name: "test", state: "failed" }]);
    expect(await owner.pipelines.log(repo, jobs[0].id)).toContain("boom");
    await expect(owner.pipelines.retryJob(repo, jobs[0].id)).rejects.toThrow(ForgeUnsupportedError);
  });
});

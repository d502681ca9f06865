import { expect, it } from "vitest";
import { isCreate, type Stage } from "./scene.ts";

/** For the forges on which a test can seed a pipeline. */
export function pipelineContract(stage: Stage): void {
  it("reads the head's pipeline and a job's log, and retries the job once", async () => {
    const { forge, repo, ref, repository, request, local, diff, server } = await stage();
    const jobs = [{ name: "test", status: "failed", log: "boom\n" }] as const;
    await repository.seedPipeline({ sha: diff.headSha, branch: "feature", jobs });
    const pipelines = await forge.pipelines.list(await forge.mergeRequests.get(ref));
    expect(pipelines).toMatchObject([{ sha: diff.headSha, state: "failed" }]);

    const pipelineId = pipelines[0]?.id ?? "";
    const [job] = await forge.pipelines.jobs(repo, pipelineId);
    expect(job).toMatchObject({ name: "test", state: "failed", allowFailure: false });
    expect(await forge.pipelines.log(repo, job?.id ?? "")).toBe("boom\n");

    server.traffic.inject({ when: isCreate, status: 502, afterStoring: true });
    await forge.pipelines.retryJob(repo, job?.id ?? "");
    expect(server.traffic.requests.filter(isCreate)).toHaveLength(1);
    expect(await forge.pipelines.jobs(repo, pipelineId)).toMatchObject([{ state: "pending" }]);

    local.commit({ "c.py": "c\n" });
    await request.push();
    expect(await forge.pipelines.list(await forge.mergeRequests.get(ref))).toEqual([]);
  });
}

import type { CommitStatus, Pipeline } from "../stand-in/model.ts";
import { isFinished, jobsIn, type PlacedJob, retry, statusOf } from "../stand-in/pipelines.ts";
import { refuse } from "../stand-in/refusal.ts";
import { repositoryUrl, stamp } from "../stand-in/site.ts";
import { byId, type Call, commit, invalid, notFound, type Operations, repository } from "./call.ts";
import * as entity from "./entities.ts";

interface NewStatus {
  state: string;
  context?: string;
  description?: string | null;
  target_url?: string | null;
}

export const pipelineOperations: Operations = {
  "actions/list-workflow-runs-for-repo": (call) => {
    const { head_sha: sha, branch } = call.query;
    const runs = repository(call)
      .pipelines.filter((each) => (!sha || each.sha === sha) && (!branch || each.branch === branch))
      .map((each) => entity.run(repository(call), each));
    return call.wrapped("workflow_runs", runs);
  },

  "actions/get-workflow-run": (call) => entity.run(repository(call), run(call)),

  "actions/list-jobs-for-workflow-run": (call) => call.wrapped("jobs", jobsOf(call, [run(call)])),

  "actions/get-job-for-workflow-run": (call) => present(job(call)),

  "actions/download-job-logs-for-workflow-run": (call) =>
    Response.redirect(`${call.site.url}/storage/logs/${job(call).job.id}`, 302),

  "actions/re-run-job-for-workflow-run": (call) => {
    repository(call, "write");
    const placed = job(call);
    if (placed.job.retried || !isFinished(statusOf(placed.pipeline))) {
      refuse(403, { message: "The workflow run containing this job is already running" });
    }
    retry(placed);
    return {};
  },

  "checks/list-for-ref": (call) => call.wrapped("check_runs", jobsOf(call, runsOnCommit(call))),

  "checks/list-suites-for-ref": (call) =>
    call.wrapped(
      "check_suites",
      runsOnCommit(call).map((each) => entity.run(repository(call), each)),
    ),

  "repos/create-commit-status": (call: Call<NewStatus>) => {
    const { statuses } = repository(call, "write");
    const { state, context = "default", description, target_url: url } = call.body;
    if (description && description.length > 140) {
      invalid("Status", "description", "description is too long (maximum is 140 characters)");
    }
    const text = { description: description ?? undefined, url: url ?? undefined };
    const created = {
      ...stamp(call.site),
      ...text,
      sha: commit(call, call.path.sha),
      state,
      context,
    };
    statuses.unshift(created);
    return status(created);
  },

  "repos/list-commit-statuses-for-ref": (call) => statusesOnCommit(call).map(status),

  "repos/get-combined-status-for-ref": (call) => {
    const oldestFirst = statusesOnCommit(call).reverse();
    const latest = [...new Map(oldestFirst.map((each) => [each.context, each])).values()];
    return call.wrapped("statuses", latest.map(status), { state: combined(latest) });
  },
};

function combined(statuses: readonly CommitStatus[]): string {
  const states = new Set(statuses.map(({ state }) => state));
  if (states.has("failure") || states.has("error")) return "failure";
  return states.size === 0 || states.has("pending") ? "pending" : "success";
}

function run(call: Call): Pipeline {
  return byId(repository(call).pipelines, call.path.run_id);
}

function job(call: Call): PlacedJob {
  const found = jobsIn(repository(call)).find(({ job }) => String(job.id) === call.path.job_id);
  return found ?? notFound();
}

function runsOnCommit(call: Call): Pipeline[] {
  const sha = commit(call, call.path.ref);
  return repository(call).pipelines.filter((each) => each.sha === sha);
}

function statusesOnCommit(call: Call): CommitStatus[] {
  const sha = commit(call, call.path.ref);
  return repository(call).statuses.filter((each) => each.sha === sha);
}

function jobsOf(call: Call, runs: Pipeline[]): object[] {
  return jobsIn(repository(call), runs)
    .filter(({ job }) => call.query.filter === "all" || !job.retried)
    .map(present);
}

/** Serves as a check run too: each job of Actions is one, under the same id. */
function present({ repository, pipeline, job }: PlacedJob): object {
  const url = `${repositoryUrl(repository)}/actions/runs/${pipeline.id}/job/${job.id}`;
  return {
    ...entity.progress(job.status),
    id: job.id,
    run_id: pipeline.id,
    run_attempt: job.attempt,
    name: job.name,
    head_sha: pipeline.sha,
    started_at: entity.time(job.createdAt),
    html_url: url,
    details_url: url,
    output: { title: null, summary: null },
  };
}

function status({ id, state, context, description, url, createdAt }: CommitStatus): object {
  const text = { description: description ?? null, target_url: url ?? null };
  return { id, state, context, ...text, created_at: entity.time(createdAt) };
}

import type { PipelineOptions } from "../test-forge.ts";
import type { Job, Pipeline, Repository, User } from "./model.ts";
import { stamp } from "./site.ts";

export function addPipeline(
  repository: Repository,
  actor: User,
  options: PipelineOptions,
): Pipeline {
  const { site } = repository;
  const jobs = options.jobs.map((job) => ({ ...job, ...stamp(site), attempt: 1 }));
  const pipeline = { ...options, ...stamp(site), jobs, attempt: 1 };
  repository.pipelines.unshift(pipeline);
  site.emit({ type: "pipeline", repository, actor, pipeline });
  return pipeline;
}

function latestJobs({ jobs }: Pipeline): Job[] {
  return jobs.filter((job) => !job.retried);
}

export function statusOf(pipeline: Pipeline): Job["status"] {
  const statuses = latestJobs(pipeline)
    .filter((job) => !(job.allowFailure && job.status === "failed"))
    .map((job) => job.status);
  const worstFirst = ["running", "pending", "failed", "canceled"] as const;
  return worstFirst.find((status) => statuses.includes(status)) ?? "success";
}

export function isFinished(status: Job["status"]): boolean {
  return status !== "pending" && status !== "running";
}

export interface PlacedJob {
  readonly repository: Repository;
  readonly pipeline: Pipeline;
  readonly job: Job;
}

export function jobsIn(repository: Repository, pipelines = repository.pipelines): PlacedJob[] {
  return pipelines.flatMap((pipeline) =>
    pipeline.jobs.map((job) => ({ repository, pipeline, job })),
  );
}

/** Nothing runs here, so the new attempt stays pending. */
export function retry({ repository, pipeline, job }: PlacedJob): PlacedJob {
  const fresh = { ...stamp(repository.site), attempt: ++pipeline.attempt, log: undefined };
  const successor: Job = { ...job, ...fresh, status: "pending" };
  job.retried = true;
  pipeline.jobs.push(successor);
  return { repository, pipeline, job: successor };
}

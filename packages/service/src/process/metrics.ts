import { countActiveJobs, countLiveWorkers, countQueue, type Db } from "@muster/store";
import { Counter, Gauge, Histogram, Registry } from "prom-client";

/** No label holds what a user or a forge has named: no repository, person, path or id. */
export interface Metrics {
  registry: Registry;
  requests: Histogram<"method" | "route" | "status">;
  tasks: Histogram<"task" | "outcome">;
  jobRuns: Counter<"kind" | "status">;
  costUsd: Counter<"payer">;
  tokens: Counter<"payer">;
}

export function createMetrics(db: Db): Metrics {
  const registry = new Registry();
  const registers = [registry];
  new Gauge({
    name: "muster_queue_tasks",
    help: "Tasks in the queue, across the instance.",
    labelNames: ["task", "state"],
    registers,
    async collect() {
      const counts = await countQueue(db).catch(() => []);
      this.reset();
      for (const { count, ...labels } of counts) this.set(labels, count);
    },
  });
  new Gauge({
    name: "muster_jobs",
    help: "Jobs that have not ended, across the instance.",
    labelNames: ["status"],
    registers,
    async collect() {
      const counts = await countActiveJobs(db).catch(() => []);
      this.reset();
      for (const { count, status } of counts) this.set({ status }, count);
    },
  });
  new Gauge({
    name: "muster_workers",
    help: "Workers with a live heartbeat, across the instance. NaN without the database.",
    registers,
    async collect() {
      this.set(await countLiveWorkers(db).catch(() => Number.NaN));
    },
  });
  return {
    registry,
    requests: new Histogram({
      name: "muster_http_request_duration_seconds",
      help: "Time until this process began its answer.",
      labelNames: ["method", "route", "status"],
      registers,
    }),
    tasks: new Histogram({
      name: "muster_task_duration_seconds",
      help: "Time that this process spent on a task.",
      labelNames: ["task", "outcome"],
      buckets: [0.01, 0.1, 1, 10, 60, 300, 1800],
      registers,
    }),
    jobRuns: new Counter({
      name: "muster_job_runs_total",
      help: "Jobs that this process has run, by the status that it left them in.",
      labelNames: ["kind", "status"],
      registers,
    }),
    costUsd: new Counter({
      name: "muster_model_cost_usd_total",
      help: "What this process's jobs have spent, where the price is known.",
      labelNames: ["payer"],
      registers,
    }),
    tokens: new Counter({
      name: "muster_model_tokens_total",
      help: "Tokens that models have read and written for this process's jobs.",
      labelNames: ["payer"],
      registers,
    }),
  };
}

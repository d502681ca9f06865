import { randomUUID } from "node:crypto";
import { and, eq, getTableColumns, lt, not, or, type SQL, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { jobs } from "../schema/jobs.ts";
import { announceJob, IS_QUEUED, IS_RUNNING, type JobRow } from "./job-queue.ts";
import { isWorkerAlive } from "./workers.ts";

/** Carries the id of a running job whose worker must look at its lease. */
export const JOB_LEASE_CHANNEL = "job_lease";

export type Leased = Pick<JobRow, "id"> & { leaseId: string };
export type LeasedJob = JobRow & Leased;

/** `queued` hands the job back. */
export type Ending = Pick<JobRow, "status"> & Partial<Pick<JobRow, "error" | "result">>;

export function holdsLease({ id, leaseId }: Leased): SQL | undefined {
  return and(eq(jobs.id, id), eq(jobs.leaseId, leaseId));
}

/** Undefined if the job is no longer queued. */
export async function leaseJob(
  db: Db,
  id: string,
  holder: { workerId: string; leasedUntil: Date },
): Promise<LeasedJob | undefined> {
  const leaseId = randomUUID();
  const startedAt = sql`coalesce(${jobs.startedAt}, clock_timestamp())`;
  const [job] = await db
    .update(jobs)
    .set({ ...holder, status: "running", leaseId, startedAt })
    .where(and(eq(jobs.id, id), IS_QUEUED))
    .returning();
  return job && { ...job, leaseId };
}

export async function leaseState(db: Db, job: Leased): Promise<"held" | "canceled" | "lost"> {
  const [row] = await db
    .select({ canceled: jobs.cancelRequested })
    .from(jobs)
    .where(holdsLease(job));
  if (!row) return "lost";
  return row.canceled ? "canceled" : "held";
}

/** False if the lease is lost. */
export async function updateLeasedJob(
  db: Db,
  job: Leased,
  changes: Partial<Pick<JobRow, "checkpoint" | "payer" | "provider" | "model" | "effort">>,
): Promise<boolean> {
  const rows = await db.update(jobs).set(changes).where(holdsLease(job)).returning({ id: jobs.id });
  return rows.length > 0;
}

/** Does nothing if the lease is lost. Only a job that may be tried again keeps its checkpoint. */
export async function releaseJob(db: Db, job: Leased, ending: Ending): Promise<void> {
  await db
    .update(jobs)
    .set({
      ...ending,
      leaseId: null,
      workerId: null,
      leasedUntil: null,
      ...(ending.status !== "queued" && { finishedAt: sql`now()` }),
      ...(ending.status === "succeeded" && { checkpoint: null }),
    })
    .where(holdsLease(job))
    .returning({ told: announceJob() });
}

/** Takes over the leases that have lapsed, and counts each against its job. */
export async function seizeLapsedJobs(tx: Db): Promise<LeasedJob[]> {
  const leaseId = randomUUID();
  const rows = await tx
    .update(jobs)
    .set({ leaseId, lostLeases: sql`${jobs.lostLeases} + 1` })
    .where(and(IS_RUNNING, or(not(isWorkerAlive(jobs.workerId)), lt(jobs.leasedUntil, sql`now()`))))
    .returning({ ...getTableColumns(jobs), told: announceJob(JOB_LEASE_CHANNEL) });
  return rows.map((job) => ({ ...job, leaseId }));
}

/** Ends a queued job at once, and asks the worker of a running one to stop. */
export async function requestCancel(tx: Db, id: string, error: string): Promise<void> {
  await tx
    .update(jobs)
    .set({ cancelRequested: true })
    .where(and(eq(jobs.id, id), sql`${jobs.finishedAt} is null`))
    .returning({ told: announceJob(JOB_LEASE_CHANNEL) });
  await tx
    .update(jobs)
    .set({ status: "canceled", error, finishedAt: sql`now()` })
    .where(and(eq(jobs.id, id), IS_QUEUED))
    .returning({ told: announceJob() });
}

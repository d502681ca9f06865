import type { JobKind, JobStatus } from "@muster/core-domain";
import { and, count, eq, getTableColumns, or } from "drizzle-orm";
import type { Db } from "../database.ts";
import { jobs } from "../schema/jobs.ts";
import { IS_QUEUED, IS_RUNNING, type JobRow } from "./job-queue.ts";
import { type Page, type PageRequest, paginate } from "./paging.ts";

/** A job without its large values. */
export type JobOutline = Omit<JobRow, "checkpoint" | "result">;

export interface JobFilter {
  repoId?: string;
  number?: number;
  kind?: JobKind;
  status?: JobStatus;
}

const { checkpoint: _checkpoint, ...SHOWN } = getTableColumns(jobs);
const { result: _result, ...OUTLINE } = SHOWN;

export async function findJob(db: Db, id: string): Promise<JobRow | undefined> {
  const [row] = await db.select().from(jobs).where(eq(jobs.id, id));
  return row;
}

export async function findJobOutline(db: Db, id: string): Promise<JobOutline | undefined> {
  const [row] = await db.select(OUTLINE).from(jobs).where(eq(jobs.id, id));
  return row;
}

export async function findRequestedJob(
  db: Db,
  userId: string,
  idempotencyKey: string,
): Promise<JobRow | undefined> {
  const [row] = await db
    .select()
    .from(jobs)
    .where(and(eq(jobs.userId, userId), eq(jobs.idempotencyKey, idempotencyKey)));
  return row;
}

export function countActiveJobs(db: Db): Promise<{ status: JobStatus; count: number }[]> {
  return db
    .select({ status: jobs.status, count: count() })
    .from(jobs)
    .where(or(IS_QUEUED, IS_RUNNING))
    .groupBy(jobs.status);
}

export function listJobs(
  db: Db,
  { repoId, number, kind, status, ...page }: JobFilter & PageRequest,
): Promise<Page<Omit<JobRow, "checkpoint">>> {
  const filter = and(
    repoId ? eq(jobs.repoId, repoId) : undefined,
    number ? eq(jobs.number, number) : undefined,
    kind && eq(jobs.kind, kind),
    status && eq(jobs.status, status),
  );
  return paginate(db.select(SHOWN).from(jobs), jobs, page, filter);
}

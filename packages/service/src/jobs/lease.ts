import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { plural } from "@muster/core-domain";
import { type Db, JOB_LEASE_CHANNEL, type Leased, leaseState } from "@muster/store";
import type { Context } from "../context.ts";

const WRITE_TRIES = 30;
const WRITE_PAUSE_MS = 1000;

/** Why a job was stopped from outside. */
export class Stop extends Error {
  override readonly name = "Stop";
}

export const CANCELED = new Stop("The job was canceled.");
export const LEASE_LOST = new Stop("The job is no longer this worker's.");

/** A worker's hold on one job. */
export interface Lease {
  /** Aborts with a `Stop`, or with the worker's own reason to give the job up. */
  signal: AbortSignal;
  /** Aborts only when the worker may no longer write to the merge request. */
  writable: AbortSignal;
  /** Starts the clock and listens for a cancel. */
  watch(minutes: number): Promise<void>;
  /** Outlasts a short loss of the database. A result of `false` says that the lease is lost. */
  write<Result>(query: (db: Db) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

export function holdLease({ store, log }: Context, job: Leased, worker: AbortSignal): Lease {
  const stopping = new AbortController();
  const writing = new AbortController();
  setMaxListeners(0, stopping.signal);
  let timer: NodeJS.Timeout | undefined;
  let unlisten: (() => Promise<void>) | undefined;

  function letGo(reason: unknown): void {
    stopping.abort(reason);
    writing.abort(reason);
  }
  // Not `AbortSignal.any`, which would leave something of each job on the worker's signal.
  const onWorkerStop = (): void => letGo(worker.reason);
  worker.addEventListener("abort", onWorkerStop);
  if (worker.aborted) onWorkerStop();

  async function write<Result>(query: (db: Db) => Promise<Result>): Promise<Result> {
    for (let tries = 1; ; tries += 1) {
      try {
        const result = await query(store.db);
        if (result === false) letGo(LEASE_LOST);
        return result;
      } catch (err) {
        if (tries === WRITE_TRIES || worker.aborted) {
          log.error({ err, jobId: job.id }, "A job's progress could not be stored.");
          // The driver's own message holds the query, and this one may be posted.
          throw new Error("the job's progress could not be stored");
        }
        await sleep(WRITE_PAUSE_MS);
      }
    }
  }

  async function check(): Promise<void> {
    const state = await write((db) => leaseState(db, job));
    if (state === "lost") letGo(LEASE_LOST);
    if (state === "canceled") stopping.abort(CANCELED);
  }

  return {
    signal: stopping.signal,
    writable: writing.signal,
    write,
    async watch(minutes) {
      const timeout = new Stop(`The job timed out after ${plural(minutes, "minute")}.`);
      timer = setTimeout(() => stopping.abort(timeout), minutes * 60_000);
      unlisten = await store.listen(JOB_LEASE_CHANNEL, (id) => {
        if (id === undefined || id === job.id) check().catch(letGo);
      });
      await check();
    },
    async close() {
      clearTimeout(timer);
      worker.removeEventListener("abort", onWorkerStop);
      await unlisten?.();
    },
  };
}

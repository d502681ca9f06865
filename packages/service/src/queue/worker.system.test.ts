import { once } from "node:events";
import { countLiveWorkers, countQueue } from "@muster/store";
import { until } from "@muster/testkit";
import { test } from "vitest";
import * as z from "zod";
import { checkHealth } from "../process/health.ts";
import { startTestService } from "../testing/index.ts";
import { defineTask, enqueue } from "./task.ts";

async function startRestartable(run) {
  const service = await startTestService({ database: "postgres" });
  const task = defineTask({ name: "work", lane: "long", payload: z.string(), run });
  await service.startWorker({ tasks: [task] });
  const { db } = service.context.store;
  return { ...service, db, add: (name) => enqueue(db, task, name) };
}

test.concurrent("a short Postgres restart costs no running task", async ({ expect }) => {
  const gate = new EventTarget();
  const runs = [];
  await using service = await startRestartable(async (name, _context, { signal }) => {
    const isFirst = !runs.some((run) => run.name === name);
    runs.push({ name, signal });
    if (isFirst && name !== "after") await once(gate, name);
  });
  const heard = [];
  await service.context.store.listen("news", (payload) => heard.push(payload));
  await service.add("ends while down");
  await service.add("outlasts it");
  await until("both to start", async () => runs.length === 2);

  const interrupted = service.db.transaction(async (tx) => {
    await once(gate, "up");
    await countQueue(tx);
  });
  const refused = expect(interrupted).rejects.toThrow();
  await service.postgres.restart(async () => {
    gate.dispatchEvent(new Event("ends while down"));
    expect(await checkHealth(service.context)).toEqual({ status: "database-unreachable" });
  });
  gate.dispatchEvent(new Event("up"));
  await refused;

  await service.add("after");
  await until("a new task to run", async () => runs.length === 3);
  // Its end was never recorded, so it is freed, while the one that still runs is held.
  await until("the lost task to run again", async () => runs.length === 4);
  gate.dispatchEvent(new Event("outlasts it"));
  await service.settle();
  expect(runs.slice(2).map(({ name }) => name)).toEqual(["after", "ends while down"]);
  expect(runs.some(({ signal }) => signal.aborted)).toBe(false);
  expect(heard, "a listener is told to catch up").toEqual([undefined]);
});

test.concurrent("a worker that cannot heartbeat gives up while its hold lasts", async ({
  expect,
}) => {
  const runs = [];
  await using service = await startRestartable(async (_name, _context, run) => {
    runs.push(run);
    if (run.attempt === 1) await once(run.signal, "abort");
  });
  await service.add("cut off");
  await until("it to start", async () => runs.length === 1);

  await service.postgres.restart(() => once(runs[0].signal, "abort"));
  expect(await countQueue(service.db)).toEqual([{ task: "work", state: "running", count: 1 }]);
  expect(await countLiveWorkers(service.db)).toBeGreaterThan(0);

  await service.settle();
  expect(runs).toHaveLength(2);
  expect(runs[1].workerId).not.toBe(runs[0].workerId);
});

test.concurrent("the heartbeat goes on while work holds every connection", async ({ expect }) => {
  await using service = await startRestartable(async () => {});
  const gate = new EventTarget();
  const released = once(gate, "release");
  const work = Array.from({ length: 20 }, () => service.db.transaction(() => released));
  const beats = new Set();
  await until("two more beats", async () => {
    const [row] = await service.context.store.heartbeatDb.execute("select seen_at from workers");
    return beats.add(String(row.seen_at)).size > 2;
  }).finally(() => gate.dispatchEvent(new Event("release")));
  await Promise.all(work);
  expect(await countLiveWorkers(service.db)).toBe(1);
});

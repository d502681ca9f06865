import { fork } from "node:child_process";
import { join } from "node:path";
import { formatCount } from "@muster/core-domain";
import { reviewer } from "@muster/testkit";
import type { Row } from "../table.ts";
import { deliver, type Webhook } from "./deliver.ts";
import { startInstance } from "./instance.ts";
import { percentile } from "./percentile.ts";
import type { Load } from "./sender.ts";

const PER_SECOND = 200;
const MERGE_REQUESTS = 10;
const WARM_UP_SECONDS = 2;

export async function measureWebhooks(seconds: number): Promise<Row[]> {
  console.error("Measuring webhooks");
  await using instance = await startInstance(reviewer());
  const project = await instance.connect();
  const webhooks: Webhook[] = [];
  while (webhooks.length < MERGE_REQUESTS) webhooks.push(await project.open());
  await Promise.all(webhooks.map(deliver));
  await instance.untilSucceeded(webhooks.length);

  const all = await send({ webhooks, perSecond: PER_SECOND, seconds: WARM_UP_SECONDS + seconds });
  const times = all.slice(WARM_UP_SECONDS * PER_SECOND);
  const [median, p99, slowest] = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1));
  return [
    {
      Measure: `Answer to ${PER_SECOND} webhooks a second, p99`,
      Result: `${p99} ms`,
      Target: "50 ms",
      Detail: `${formatCount(times.length)} deliveries; median ${median} ms, slowest ${slowest} ms`,
    },
  ];
}

/** Gives the milliseconds that each answer took. */
function send(load: Load): Promise<number[]> {
  return new Promise((resolve, reject) => {
    fork(join(import.meta.dirname, "sender.ts"))
      .once("message", resolve)
      .once("close", () => reject(new Error("The sender failed")))
      .send(load);
  });
}

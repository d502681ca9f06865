// A process of its own, because the stand-in blocks the benchmark's while it runs git.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { deliver, type Webhook } from "./deliver.ts";

export interface Load {
  webhooks: Webhook[];
  perSecond: number;
  seconds: number;
}

const [{ webhooks, perSecond, seconds }] = (await once(process, "message")) as [Load];
const start = performance.now();
const answers: Promise<number>[] = [];
while (answers.length < perSecond * seconds) {
  for (const webhook of webhooks) {
    // Timed from when it was due, so that a stall counts against all that it delays.
    const due = start + (answers.length * 1000) / perSecond;
    if (due > performance.now()) await sleep(due - performance.now());
    const from = Math.min(due, performance.now());
    answers.push(deliver(webhook).then(() => performance.now() - from));
  }
}
process.send?.(await Promise.all(answers), () => process.exit());

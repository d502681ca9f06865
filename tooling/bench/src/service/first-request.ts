import { reviewer } from "@muster/testkit";
import type { Row } from "../table.ts";
import { deliver } from "./deliver.ts";
import { startInstance } from "./instance.ts";
import { percentile } from "./percentile.ts";

export async function measureFirstRequest(runs: number): Promise<Row[]> {
  console.error("Measuring the time to the first model request");
  await using instance = await startInstance(reviewer());
  const project = await instance.connect();
  const { requests } = instance.model;
  const times: number[] = [];
  while (times.length <= runs) {
    const webhook = await project.open();
    const [asked, sentAt] = [requests.length, Date.now()];
    await deliver(webhook);
    await instance.untilSucceeded(times.length + 1);
    times.push((requests[asked]?.receivedAt ?? Number.NaN) - sentAt);
  }
  const [cold, ...warm] = times;
  const [fastest, median, slowest] = [0, 0.5, 1].map((share) => percentile(warm, share));
  return [
    {
      Measure: "Webhook to first model request, warm mirror, median",
      Result: `${median} ms`,
      Target: "500 ms",
      Detail: `${runs} runs, ${fastest}–${slowest} ms; ${cold} ms with a new worker and no mirror`,
    },
  ];
}

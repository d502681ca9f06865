import { setTimeout } from "node:timers/promises";

const patienceMs = 60_000;

/** Waits for what a server or a worker does in its own time. */
export async function until(what: string, isDone: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + patienceMs;
  while (!(await isDone())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await setTimeout(50);
  }
}

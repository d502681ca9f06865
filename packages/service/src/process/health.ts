import { setTimeout } from "node:timers/promises";
import { countLiveWorkers } from "@muster/store";
import type { Context } from "../context.ts";

const PATIENCE_MS = 3000;

export type Health = { status: "ok"; workers: number } | { status: "database-unreachable" };

export async function checkHealth({ store }: Context): Promise<Health> {
  const workers = await Promise.race([
    countLiveWorkers(store.db).then(Number, () => undefined),
    setTimeout(PATIENCE_MS, undefined, { ref: false }),
  ]);
  return workers === undefined ? { status: "database-unreachable" } : { status: "ok", workers };
}

import type { Context } from "./context.ts";
import { createMetrics } from "./process/metrics.ts";

export async function createContext({
  store,
  config,
  log,
}: Pick<Context, "store" | "config" | "log">): Promise<Context> {
  return {
    store,
    config,
    log,
    metrics: createMetrics(store.db),
  };
}

import type { Store } from "@muster/store";
import type { Logger } from "pino";
import type { Metrics } from "./process/metrics.ts";

export interface ServiceConfig {
  /** Where people and forges reach the service, with no trailing slash. */
  url: string;
  dataDir: string;
  /** An API token for the root user. */
  rootToken?: string;
  /** Private hosts that users' URLs may reach. */
  allowedPrivateHosts: readonly string[];
}

/** What every use case and task is handed. There is one for each process. */
export interface Context {
  store: Store;
  config: ServiceConfig;
  log: Logger;
  metrics: Metrics;
}

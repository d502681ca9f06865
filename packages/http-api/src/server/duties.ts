import { type Context, type Running, rootSetupLink, type Settings } from "@muster/service";
import { createApp } from "../app.ts";
import { listen } from "./listen.ts";
import { monitoringRoutes } from "./monitoring.ts";

export async function serveApi(context: Context, { host, port }: Settings): Promise<Running> {
  const server = await listen(createApp(context), host, port);
  const link = await rootSetupLink(context);
  // This is for whoever started the process, so it is kept out of the log.
  if (link) process.stderr.write(`\nSet up the root user with this one-time link:\n${link}\n\n`);
  return server;
}

/** A worker listens only when asked to, so that several can share a machine. */
export async function serveMonitoring(
  context: Context,
  { host, workerPort }: Settings,
): Promise<Running | undefined> {
  return workerPort === undefined ? undefined : listen(monitoringRoutes(context), host, workerPort);
}

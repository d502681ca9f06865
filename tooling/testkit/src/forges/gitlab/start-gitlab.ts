import { Hono } from "hono";
import type { Handler } from "../loopback.ts";
import type { Dialect, Site } from "../stand-in/model.ts";
import { startStandIn } from "../stand-in/start.ts";
import type { StandIn } from "../test-forge.ts";
import { delivery } from "./deliveries.ts";
import { hookRoutes } from "./hook-routes.ts";
import { itemRoutes } from "./item-routes.ts";
import { mergeRoutes } from "./merge-routes.ts";
import { noteRoutes } from "./note-routes.ts";
import { pipelineRoutes } from "./pipeline-routes.ts";
import { projectRoutes } from "./project-routes.ts";
import { userRoutes } from "./user-routes.ts";

const dialect: Dialect = {
  kind: "gitlab",
  otherBotLogin: "group_7_bot_5d1c9a0e",
  thumbsUp: "thumbsup",
  refNamespace: "merge-requests",
  mergeRequestPage: "-/merge_requests",
  issuePage: "-/issues",
  delivery,
};

const routes = [
  ...userRoutes,
  ...projectRoutes,
  ...itemRoutes,
  ...mergeRoutes,
  ...noteRoutes,
  ...pipelineRoutes,
  ...hookRoutes,
];

/** `subPath` installs it under a relative root, such as `/gitlab`. */
export async function startGitLab({ subPath }: { subPath?: string } = {}): Promise<StandIn> {
  const { forge, site, serve } = await startStandIn(dialect, subPath);
  serve(createApi(site));
  return forge;
}

function createApi(site: Site): Handler {
  const api = new Hono().basePath(new URL(`${site.url}/api/v4`).pathname);
  for (const { method, path, answer } of routes) {
    api.on(method, path, (context) => answer(site, context));
  }
  api.notFound((context) => context.json({ error: "404 Not Found" }, 404));
  return api.fetch;
}

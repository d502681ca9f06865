import { Hono } from "hono";
import type { Handler } from "../loopback.ts";
import type { Site, User } from "../stand-in/model.ts";
import { pageOf } from "../stand-in/paging.ts";
import { jobsIn } from "../stand-in/pipelines.ts";
import { refuse } from "../stand-in/refusal.ts";
import { can, userOf } from "../stand-in/site.ts";
import type { GitHubApp } from "./app.ts";
import { byId, notFound, type Operations } from "./call.ts";
import * as entity from "./entities.ts";
import { runGraphQL } from "./graphql.ts";
import { hookOperations } from "./hook-operations.ts";
import { issueOperations } from "./issue-operations.ts";
import { findOperation } from "./openapi.ts";
import { pipelineOperations } from "./pipeline-operations.ts";
import { pullOperations } from "./pull-operations.ts";
import { repositoryOperations } from "./repository-operations.ts";
import { reviewOperations } from "./review-operations.ts";

const restRoot = "/api/v3";
const apiVersion = "2022-11-28";

const operations: Operations = {
  ...repositoryOperations,
  ...issueOperations,
  ...pullOperations,
  ...reviewOperations,
  ...pipelineOperations,
  ...hookOperations,
};

export function createApi(site: Site, app: GitHubApp): Handler {
  return (
    new Hono()
      // Not in the OpenAPI description, but where GitHub redirects to after a rename.
      .get(`${restRoot}/repositories/:id`, ({ req }) => {
        const user = authenticate(site, req.raw);
        const readable = site.repositories.filter((each) => can(user, "read", each));
        return Response.json(entity.repository(byId(readable, req.param("id"))));
      })
      .all(`${restRoot}/*`, ({ req }) => answerRest(site, app, req.raw))
      .post("/api/graphql", async ({ req }) =>
        Response.json(await runGraphQL(site, authenticate(site, req.raw), await req.json())),
      )
      .get("/storage/logs/:job", ({ req }) => {
        const jobs = site.repositories.flatMap((each) => jobsIn(each));
        const found = jobs.find(({ job }) => String(job.id) === req.param("job")) ?? notFound();
        return new Response(found.job.log ?? "");
      })
      .notFound((context) => context.json({ message: "Not Found" }, 404)).fetch
  );
}

function authenticate(site: Site, request: Request): User {
  const user = request.headers.has("authorization") ? userOf(site, request) : undefined;
  return user ?? refuse(401, { message: "Bad credentials" });
}

async function answerRest(site: Site, app: GitHubApp, request: Request): Promise<Response> {
  const url = new URL(request.url);
  const path = url.pathname.slice(restRoot.length);
  const operation = findOperation(request.method, path) ?? notFound();
  const asApp = app.operations[operation.id];
  const user = asApp ? await app.authenticate(request) : authenticate(site, request);
  const handle = asApp ?? operations[operation.id];
  if (!handle) refuse(400, { message: `The stand-in does not model ${operation.id}` });
  if ((request.headers.get("x-github-api-version") ?? apiVersion) !== apiVersion) {
    refuse(400, { message: `The only supported API version is ${apiVersion}` });
  }

  const body = parseBody(await request.text());
  const fault = operation.faultIn(url.searchParams, body);
  if (fault) refuse(422, { message: `Invalid request.\n\n${fault}` });

  function paged(rows: object[], wrap: (page: object[]) => object): Response {
    const page = pageOf(rows, request.url, 30);
    return Response.json(wrap(page.rows), { headers: page.link ? { link: page.link } : {} });
  }
  const segments = Object.entries(path.match(operation.pattern)?.groups ?? {});
  const result = handle({
    site,
    user,
    path: Object.fromEntries(segments.map(([name, value]) => [name, decodeURIComponent(value)])),
    query: Object.fromEntries(url.searchParams),
    body: (body ?? {}) as never,
    wrapped: (key, rows, fields) =>
      paged(rows, (page) => ({ ...fields, total_count: rows.length, [key]: page })),
  });
  if (result instanceof Response) return result;
  if (Array.isArray(result)) return paged(result, (page) => page);
  const status = operation.successStatus;
  return result ? Response.json(result, { status }) : new Response(null, { status });
}

function parseBody(text: string): unknown {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    refuse(400, { message: "Problems parsing JSON" });
  }
}

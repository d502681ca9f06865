import { spawnSync } from "node:child_process";
import { gitEnvironment } from "../git-client.ts";
import { watchingRefs } from "./merge-requests.ts";
import type { Repository, Site } from "./model.ts";
import { can, repositoryAt, userOf } from "./site.ts";

const gitRoute =
  /^\/(.+?)(?:\.git)?(\/info\/refs|\/git-upload-pack|\/git-receive-pack)(?:\?(.*))?$/;

/** Answers git's requests, and nothing else. */
export async function serveGit(site: Site, request: Request): Promise<Response | undefined> {
  if (!request.url.startsWith(site.url)) return undefined;
  const [, path = "", route, query = ""] = request.url.slice(site.url.length).match(gitRoute) ?? [];
  if (!route) return undefined;

  const user = userOf(site, request);
  const repository = repositoryAt(site, path);
  const isPush = (route + query).endsWith("git-receive-pack");
  const authorization = request.headers.get("authorization");
  const isAnonymousRead = !authorization && !isPush && repository?.isPublic;
  // Neither forge takes a bearer token from git.
  if (!isAnonymousRead && !(user && /^basic /i.test(authorization ?? ""))) {
    return new Response("Access denied", { status: 401, headers: { "www-authenticate": "Basic" } });
  }
  if (!repository || !can(user, "read", repository)) {
    return new Response("Repository not found", { status: 404 });
  }
  if (isPush && !can(user, "write", repository)) {
    return new Response("You are not allowed to push code to this project.", { status: 403 });
  }

  const body = Buffer.from(await request.arrayBuffer());
  const variables = { PATH_INFO: route, QUERY_STRING: query };
  const run = (): Response => runBackend(repository, request, variables, body);
  return user && route === "/git-receive-pack" ? watchingRefs(repository, user, run) : run();
}

function runBackend(
  { git, site }: Repository,
  { method, headers }: Request,
  variables: Record<string, string>,
  input: Buffer,
): Response {
  const settings = [
    "http.receivepack=true",
    "receive.autogc=false",
    `receive.hideRefs=refs/${site.dialect.refNamespace}`,
    "uploadpack.allowAnySHA1InWant=true",
    "uploadpack.allowFilter=true",
  ];
  const { stdout } = spawnSync("git", [...settings.flatMap((s) => ["-c", s]), "http-backend"], {
    input,
    maxBuffer: Number.POSITIVE_INFINITY,
    env: {
      ...gitEnvironment,
      ...variables,
      GIT_PROJECT_ROOT: git.folder,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: headers.get("git-protocol") ?? "",
      REQUEST_METHOD: method,
      CONTENT_TYPE: headers.get("content-type") ?? "",
      HTTP_CONTENT_ENCODING: headers.get("content-encoding") ?? "",
    },
  });
  const end = stdout.indexOf("\r\n\r\n");
  const fields = stdout.toString("latin1", 0, end).split("\r\n");
  const answer = new Headers(fields.map((field) => field.split(": ", 2)));
  const status = Number.parseInt(answer.get("status") ?? "200", 10);
  return new Response(stdout.subarray(end + 4), { status, headers: answer });
}

import { mergeRequestsOf } from "../stand-in/items.ts";
import type { Item, MergeRequest, Repository, Site, User } from "../stand-in/model.ts";
import { refuse } from "../stand-in/refusal.ts";
import { can, repositoryAt } from "../stand-in/site.ts";
import type { Role } from "../test-forge.ts";

/** A request that has passed the OpenAPI description, which is what vouches for `Body`. */
export interface Call<Body = unknown> {
  readonly site: Site;
  readonly user: User;
  readonly path: Readonly<Record<string, string | undefined>>;
  readonly query: Readonly<Record<string, string | undefined>>;
  readonly body: Body;
  /** Pages a list that is wrapped in a document, under `key`. */
  wrapped(key: string, rows: object[], fields?: object): Response;
}

/** By operation id. Each returns a list to be paged, a document, nothing, or a whole response. */
export type Operations = Readonly<Record<string, (call: Call<never>) => object | undefined>>;

const longestBody = 65_536;

export function notFound(): never {
  refuse(404, { message: "Not Found" });
}

export function notAccessible(): never {
  refuse(403, { message: "Resource not accessible by integration" });
}

export function invalid(resource: string, field: string, message: string, code = "custom"): never {
  refuse(422, { message: "Validation Failed", errors: [{ resource, code, field, message }] });
}

export function bodyFault(body: string): string | undefined {
  if (!body.trim()) return "Body cannot be blank";
  if ([...body].length <= longestBody) return undefined;
  return `Body is too long (maximum is ${longestBody} characters)`;
}

export function checkedBody(resource: string, body: string): string {
  const fault = bodyFault(body);
  return fault ? invalid(resource, "body", fault, "unprocessable") : body;
}

/** GitHub tells an App that it lacks a right, and a user that there is nothing there. */
export function repository({ site, user, path }: Call, least: Role = "read"): Repository {
  const found = repositoryAt(site, `${path.owner}/${path.repo}`);
  if (!found || !can(user, "read", found)) notFound();
  if (can(user, least, found)) return found;
  return user.isBot ? notAccessible() : notFound();
}

export function item(call: Call): Item {
  const number = Number(call.path.issue_number);
  return repository(call).items.find((each) => each.number === number) ?? notFound();
}

export function pull(call: Call, least?: Role): MergeRequest {
  const number = Number(call.path.pull_number);
  return mergeRequestsOf(repository(call, least)).find((r) => r.number === number) ?? notFound();
}

export function byId<Row extends { id: number }>(rows: readonly Row[], id?: string): Row {
  return rows.find((row) => String(row.id) === id) ?? notFound();
}

export function commit(call: Call, revision = ""): string {
  const sha = repository(call).git.commitOf(revision);
  return sha ?? refuse(422, { message: `No commit found for SHA: ${revision}` });
}

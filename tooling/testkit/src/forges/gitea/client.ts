import type { Actor, TestUser } from "../test-forge.ts";
import type { GiteaServer } from "./server.ts";

export interface Gitea {
  readonly url: string;
  readonly server: GiteaServer;
  readonly users: Readonly<Record<Actor, TestUser>>;
  readonly password: string;
}

/** `route` is a method and a path, such as `GET /user`. */
export type Call = <Answer>(as: Actor, route: string, body?: object) => Promise<Answer>;

export class GiteaError extends Error {
  readonly status: number;

  constructor(route: string, status: number, body: string) {
    super(`Gitea answered ${route} with ${status}: ${body}`);
    this.status = status;
  }
}

/** Goes past the proxy, so that what people do is neither logged nor made to fail. */
export async function callApi<Answer>(
  server: GiteaServer,
  authorization: string,
  route: string,
  body?: object,
): Promise<Answer> {
  const [method, path] = route.split(" ");
  const response = await fetch(`${server.origin}/api/v1${path}`, {
    method,
    headers: { authorization, "content-type": "application/json" },
    body: body && JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new GiteaError(route, response.status, text);
  return JSON.parse(text || "null");
}

export function callsUnder({ server, users }: Gitea, prefix: string): Call {
  return (as, route, body) =>
    callApi(server, `token ${users[as].token}`, route.replace(" ", ` ${prefix}`), body);
}

export async function listAll<Item>(call: Call, path: string): Promise<Item[]> {
  const items: Item[] = [];
  for (let page = 1; ; page++) {
    const batch = await call<Item[]>("owner", `GET ${path}?limit=50&page=${page}`);
    items.push(...batch);
    if (batch.length < 50) return items;
  }
}

/** Signs in and posts a form, for what Gitea offers only on its pages. */
export async function submitForm(
  gitea: Gitea,
  as: Actor,
  path: string,
  fields: Record<string, string>,
): Promise<void> {
  const cookies = new Map<string, string>();
  async function visit(page: string, form?: Record<string, string>): Promise<void> {
    const response = await fetch(gitea.server.origin + page, {
      method: form ? "POST" : "GET",
      redirect: "manual",
      headers: { cookie: [...cookies].map((pair) => pair.join("=")).join("; ") },
      body: form && new URLSearchParams({ ...form, _csrf: cookies.get("_csrf") ?? "" }),
    });
    const text = await response.text();
    if (response.status >= 400) throw new GiteaError(page, response.status, text);
    for (const cookie of response.headers.getSetCookie()) {
      const [name = "", value = ""] = cookie.split(/[=;]/);
      cookies.set(name, value);
    }
  }
  await visit("/user/login", { user_name: gitea.users[as].login, password: gitea.password });
  await visit("/user/settings");
  await visit(path, fields);
}

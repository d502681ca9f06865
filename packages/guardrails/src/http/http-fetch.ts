import { InputError } from "@muster/core-domain";
import { exchange, type Outgoing, type Route } from "./exchange.ts";
import { proxyAgent } from "./proxy.ts";

const MAX_REDIRECTS = 20;
const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);

/** Keys travel under many names, so another origin gets only the headers that cannot hold one. */
const HARMLESS_HEADER = /^(?:accept|content-type|range|user-agent)$/;

/**
 * `fetch` for every outbound call. It honours HTTPS_PROXY, HTTP_PROXY, NO_PROXY and
 * NODE_EXTRA_CA_CERTS, and has no timeout of its own. It stands on node:http because undici, and so
 * the built-in `fetch`, compiles a WebAssembly parser that would take a quarter of a review's time.
 */
export function httpFetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  return fetchBy(async (url, signal) => ({ agent: await proxyAgent(url, signal) }), input, init);
}

/** Asks `route` about the request, and again about each redirect. */
export async function fetchBy(
  route: Route,
  input: string | URL | Request,
  init?: RequestInit,
): Promise<Response> {
  const request = new Request(input, { ...init, signal: null });
  // A Request's own signal stops following its source once the Request is garbage collected.
  const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
  try {
    signal?.throwIfAborted();
    return await follow(request, route, signal);
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof InputError ? error : new TypeError("fetch failed", { cause: error });
  }
}

async function follow(request: Request, route: Route, signal?: AbortSignal): Promise<Response> {
  let outgoing: Outgoing = {
    url: new URL(request.url),
    method: request.method,
    headers: Object.fromEntries(request.headers),
    body: request.body ? new Uint8Array(await request.arrayBuffer()) : undefined,
  };
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects += 1) {
    const response = await exchange(outgoing, route, signal);
    const location = REDIRECT_STATUSES.has(response.status) && response.headers.get("location");
    if (!location || request.redirect === "manual") {
      return Object.defineProperties(response, {
        url: { value: outgoing.url.href },
        redirected: { value: redirects > 0 },
      });
    }
    await response.body?.cancel();
    if (request.redirect === "error") throw new Error("unexpected redirect");
    outgoing = redirect(outgoing, response.status, new URL(location, outgoing.url));
  }
  throw new Error("too many redirects");
}

function redirect(
  { url: from, method, headers, body }: Outgoing,
  status: number,
  url: URL,
): Outgoing {
  const becomesGet = status === 303 ? method !== "HEAD" : status <= 302 && method === "POST";
  const kept = Object.entries(headers)
    .filter(([name]) => url.origin === from.origin || HARMLESS_HEADER.test(name))
    .filter(([name]) => !(becomesGet && name.startsWith("content-")));
  return {
    url,
    headers: Object.fromEntries(kept),
    ...(becomesGet ? { method: "GET" } : { method, body }),
  };
}

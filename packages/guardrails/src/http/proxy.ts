import type { Agent } from "node:http";
import { InputError } from "@muster/core-domain";
import { covers } from "./hosts.ts";

/** The proxy that `env` names for `target`, read as curl reads it. */
export function proxyFor(target: URL, env: NodeJS.ProcessEnv): URL | undefined {
  const variable = target.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const proxy = eitherCase(env, variable);
  const exempt = eitherCase(env, "NO_PROXY")
    .toLowerCase()
    .split(/[\s,]+/);
  if (!proxy || exempt.some((entry) => entry && covers(entry, target))) return undefined;

  const address = proxy.includes("://") ? proxy : `http://${proxy}`;
  // The value stays out of the message, since it may hold a password.
  if (!/^https?:/i.test(address) || !URL.canParse(address)) {
    throw new InputError(`${variable} is not an http or https URL`);
  }
  return new URL(address);
}

/** An agent for one request, so that its signal also ends the wait for a tunnel. */
export async function proxyAgent(target: URL, signal?: AbortSignal): Promise<Agent | undefined> {
  const proxy = proxyFor(target, process.env);
  if (!proxy) return undefined;
  return target.protocol === "https:"
    ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, { signal })
    : new (await import("http-proxy-agent")).HttpProxyAgent(proxy, { signal });
}

function eitherCase(env: NodeJS.ProcessEnv, name: string): string {
  return (env[name.toLowerCase()] || env[name] || "").trim();
}

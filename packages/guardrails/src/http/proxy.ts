import type { Agent } from "node:http";
import { BlockList, isIP } from "node:net";
import { InputError } from "@muster/core-domain";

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

/** An entry is `*`, an address, a CIDR range, or a domain with its subdomains and maybe a port. */
function covers(entry: string, target: URL): boolean {
  const { hostname } = target;
  const address = hostname.replace(/^\[|\]$/g, "");
  if (entry === "*" || entry === address) return true;
  if (entry.includes("/")) return isInRange(address, entry);

  const suffix = `.${entry.replace(/^\*?\./, "")}`;
  const port = target.port || (target.protocol === "https:" ? 443 : 80);
  return [`.${hostname}`, `.${hostname}:${port}`].some((host) => host.endsWith(suffix));
}

function isInRange(address: string, range: string): boolean {
  const [network = "", bits = ""] = range.split("/");
  const version = isIP(network);
  const isValid = /^\d+$/.test(bits) && Number(bits) <= (version === 4 ? 32 : 128);
  if (version === 0 || !isValid) return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const subnet = new BlockList();
  subnet.addSubnet(network, Number(bits), family);
  return subnet.check(address, family);
}

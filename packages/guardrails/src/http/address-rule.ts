import { isIP } from "node:net";
import { InputError } from "@muster/core-domain";
import ipaddr from "ipaddr.js";
import { bareHost, covers } from "./hosts.ts";

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** False for every special-purpose range, also where an IPv6 address only wraps an IPv4 one. */
export function isPublicAddress(address: string): boolean {
  const parsed = ipaddr.process(address);
  // On a network without IPv4, NAT64 is how public hosts are reached.
  if (parsed.range() === "rfc6052" && parsed.toByteArray()[5] === 0) {
    return isPublicAddress(parsed.toByteArray().slice(-4).join("."));
  }
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_IPV6));
}

export function isAllowedHost(url: URL, allowedHosts: readonly string[]): boolean {
  return allowedHosts.some((entry) => covers(entry.toLowerCase(), url));
}

/** Whether a user's `url` may be reached at `address`, which its host is or resolves to. */
export function mayConnect(url: URL, address: string, allowedHosts: readonly string[]): boolean {
  const resolved = new URL(url);
  resolved.hostname = isIP(address) === 6 ? `[${address}]` : address;
  return (
    isPublicAddress(address) || [url, resolved].some((one) => isAllowedHost(one, allowedHosts))
  );
}

/** All that can be refused without asking DNS. `URL` has already undone any odd spelling. */
export function checkHost(url: URL, allowedHosts: readonly string[]): void {
  const host = bareHost(url);
  const addresses = /(?:^|\.)localhost\.?$/.test(host) ? ["127.0.0.1", "::1"] : [host];
  if (addresses.every((address) => isIP(address) && !mayConnect(url, address, allowedHosts))) {
    throw privateAddressError(url);
  }
}

export function privateAddressError({ host }: URL): InputError {
  return new InputError(
    `${host} is a private address, and MUSTER_ALLOWED_PRIVATE_HOSTS does not list it`,
  );
}

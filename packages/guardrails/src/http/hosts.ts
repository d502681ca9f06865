import { BlockList, isIP } from "node:net";

/** Without the brackets of an IPv6 address. */
export function bareHost({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, "");
}

/** An entry is `*`, an address, a CIDR range, or a domain with its subdomains and maybe a port. */
export function covers(entry: string, target: URL): boolean {
  const { hostname } = target;
  const address = bareHost(target);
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

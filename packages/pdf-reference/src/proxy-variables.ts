import { BlockList, isIP } from "node:net";
import type { Env } from "./policy.ts";

const ENTRY = /^(?:\[(.+)\]|([^:]+))(?::(\d+))?$/;
const RANGE = /^([^/]+)\/(\d+)$/;

/** The proxy that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` name for an address. It may hold a password. */
export function proxyFor(url: URL, env: Env): string | undefined {
  const variable = (name: string): string | undefined =>
    env[name.toLowerCase()]?.trim() || env[name]?.trim() || undefined;
  const isSecure = url.protocol === "https:";
  const proxy = (isSecure ? variable("HTTPS_PROXY") : undefined) ?? variable("HTTP_PROXY");
  const host = url.hostname.replace(/^\[|\]$|\.$/g, "");
  const port = url.port || (isSecure ? "443" : "80");
  const exceptions =
    variable("NO_PROXY")
      ?.toLowerCase()
      .split(/[\s,;]+/) ?? [];
  if (!proxy || exceptions.some((entry) => covers(entry, host, port))) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

/** An entry is `*`, a range of addresses, or a host with its subdomains and perhaps a port. */
function covers(entry: string, host: string, port: string): boolean {
  if (entry === "*") return true;
  const [, network, bits] = RANGE.exec(entry) ?? [];
  if (network) return isInRange(host, network, Number(bits));
  const [, bracketed, plain = entry, ownPort = port] = ENTRY.exec(entry) ?? [];
  const domain = bracketed ?? plain.replace(/^\*?\./, "");
  return ownPort === port && (host === domain || host.endsWith(`.${domain}`));
}

function isInRange(host: string, network: string, bits: number): boolean {
  const version = isIP(host);
  if (!version || version !== isIP(network) || bits > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const range = new BlockList();
  range.addSubnet(network, bits, family);
  return range.check(host, family);
}

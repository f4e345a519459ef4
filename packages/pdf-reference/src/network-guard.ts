import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { domainToASCII } from "node:url";
import { type AddressKind, classifyAddress } from "./classify-address.ts";
import { Refusal } from "./errors.ts";
import type { ReferencePolicy, SsrfPolicy } from "./policy.ts";

const POLICY_SETTING = "tools.web.fetch.ssrfPolicy";
const LOOPBACK_NAME = /(?:^|\.)localhost(?:\.localdomain)?$/;
const PRIVATE_NAME = /\.(?:local|internal)$/;

/** Resolves a URL's host once and checks every address. The caller must connect to these and no others. */
export async function admitHost(url: URL, { ssrfPolicy = {}, resolveHost }: ReferencePolicy): Promise<string[]> {
  const host = canonicalHost(url.hostname);
  if (hostList(ssrfPolicy.blockedHostnames).some((pattern) => matchesHost(pattern, host))) {
    throw new Refusal("url_not_allowed", `${host} is in ${POLICY_SETTING}.blockedHostnames`);
  }
  const allowsAll = ssrfPolicy.dangerouslyAllowPrivateNetwork === true;
  const isTrusted = hostList(ssrfPolicy.allowedHostnames).includes(host);
  if (!allowsAll && !isTrusted && (LOOPBACK_NAME.test(host) || PRIVATE_NAME.test(host))) {
    throw blocked(host, "is a private name");
  }
  const addresses = isIP(host) ? [host] : await (resolveHost ?? resolveWithSystem)(host);
  if (addresses.length === 0) throw new Refusal("download_failed", `${host} has no address`);
  const allowedKinds = kindsAllowed(host, isTrusted, ssrfPolicy);
  const refusedKind = addresses.map(classifyAddress).find((kind) => !allowedKinds.has(kind));
  if (refusedKind && !allowsAll) throw blocked(host, `leads to a ${refusedKind} address`);
  return addresses;
}

/** Whether the policy lets this host lead to a private network. */
export function trustsName(url: URL, { ssrfPolicy = {} }: ReferencePolicy): boolean {
  const isListed = hostList(ssrfPolicy.allowedHostnames).includes(canonicalHost(url.hostname));
  return isListed || ssrfPolicy.dangerouslyAllowPrivateNetwork === true;
}

export function isThisMachine(url: URL): boolean {
  const host = canonicalHost(url.hostname);
  return isIP(host) ? classifyAddress(host) === "loopback" : LOOPBACK_NAME.test(host);
}

/** Trusting a name opens private networks to it, but its DNS answers still cannot point at this machine. */
function kindsAllowed(host: string, isTrusted: boolean, policy: SsrfPolicy): Set<AddressKind> {
  const kinds = new Set<AddressKind>(["public"]);
  if (isTrusted) kinds.add("private");
  if (isTrusted && (isIP(host) || LOOPBACK_NAME.test(host))) kinds.add("loopback");
  if (isTrusted || policy.allowRfc2544BenchmarkRange === true) kinds.add("benchmark");
  if (isTrusted || policy.allowIpv6UniqueLocalRange === true) kinds.add("unique-local");
  return kinds;
}

async function resolveWithSystem(host: string): Promise<string[]> {
  return (await lookup(host, { all: true })).map(({ address }) => address);
}

function hostList(names: readonly string[] | undefined): string[] {
  return [names ?? []].flat().map((name) => {
    const typed = String(name).trim();
    return canonicalHost(domainToASCII(typed) || typed);
  });
}

function canonicalHost(host: string): string {
  return host.toLowerCase().replace(/^\[|\]$|(?<!\.)\.+$/g, "");
}

function matchesHost(pattern: string, host: string): boolean {
  return pattern.startsWith("*.") ? host.endsWith(pattern.slice(1)) : host === pattern;
}

function blocked(host: string, why: string): Refusal {
  return new Refusal("url_not_allowed", `blocked because ${host} ${why}, which ${POLICY_SETTING} does not allow`);
}

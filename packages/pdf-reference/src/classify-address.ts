import ipaddr from "ipaddr.js";

export type AddressKind =
  "public" | "loopback" | "private" | "unique-local" | "benchmark" | "link-local" | "metadata" | "reserved";

const KIND_OF_RANGE: Record<string, AddressKind> = {
  unicast: "public",
  loopback: "loopback",
  private: "private",
  carrierGradeNat: "private",
  uniqueLocal: "unique-local",
  linkLocal: "link-local",
};

const BENCHMARK_RANGE = ipaddr.IPv4.parseCIDR("198.18.0.0/15");
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");
const NAT64_PREFIX = ipaddr.IPv6.parseCIDR("64:ff9b::/96");
/** Cloud metadata services that lie in public ranges, or in ones that a policy can open. */
const METADATA_ADDRESSES = new Set(["168.63.129.16", "100.100.100.200", "fd00:ec2::254"]);
const IPV4_BYTES = 4;

/** Says what kind of network an IP address is on. An IPv6 address that stands for an IPv4 one is judged as that. */
export function classifyAddress(text: string): AddressKind {
  const address = ipaddr.process(text);
  if (METADATA_ADDRESSES.has(address.toString())) return "metadata";
  const kind = KIND_OF_RANGE[address.range()] ?? "reserved";
  if (address instanceof ipaddr.IPv4) return address.match(BENCHMARK_RANGE) ? "benchmark" : kind;
  if (address.match(NAT64_PREFIX)) return classifyAddress(address.toByteArray().slice(-IPV4_BYTES).join("."));
  return kind === "public" && !address.match(GLOBAL_IPV6) ? "reserved" : kind;
}

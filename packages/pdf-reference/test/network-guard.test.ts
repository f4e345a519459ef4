// Nothing here opens a connection: the guard only returns addresses or refuses.
import { expect, test } from "vitest";
import { classifyAddress } from "../src/classify-address.ts";
import { admitHost } from "../src/network-guard.ts";

const PUBLIC = "93.184.216.34";

function admits(host, ssrfPolicy, ...addresses) {
  return admitHost(new URL(`http://${host}/`), { env: {}, ssrfPolicy, resolveHost: async () => addresses }).then(
    () => true,
    (error) => (error.code === "url_not_allowed" ? false : error),
  );
}

test.each([
  ["public", [PUBLIC, "172.32.0.1", "2606:4700::1", `::ffff:${PUBLIC}`, `64:ff9b::${PUBLIC}`]],
  ["loopback", ["127.9.9.9", "::1", "::ffff:7f00:1", "64:ff9b::7f00:1"]],
  ["private", ["10.0.0.1", "172.16.0.1", "192.168.0.1", "100.64.0.1", "::ffff:10.0.0.1"]],
  ["link-local", ["169.254.0.9", "fe80::1"]],
  ["metadata", ["168.63.129.16", "::ffff:168.63.129.16"]],
  ["unique-local", ["fd12::1"]],
  ["benchmark", ["198.18.0.1", "198.19.255.255"]],
  ["reserved", ["0.0.0.0", "::", "::7f00:1", "224.0.0.1", "255.255.255.255", "2002:7f00:1::", "2001::1", "ff02::1"]],
])("classifies %s addresses", (kind, addresses) => {
  expect(addresses.map(classifyAddress)).toEqual(addresses.map(() => kind));
});

test.each(["127.1", "2130706433", "0x7f.0.0.1", "0", "[::1]", "LOCALHOST.", "a.localhost", "nas.local", "db.internal"])(
  "refuses the host %s whatever DNS would say",
  async (host) => {
    expect(await admits(host, undefined, PUBLIC)).toBe(false);
  },
);

test("every DNS answer must be public", async () => {
  expect(await admits("a.test", {}, PUBLIC)).toBe(true);
  expect(await admits("a.test", {}, PUBLIC, "10.0.0.1")).toBe(false);
});

test.each([
  ["nas.local", { allowedHostnames: [" NAS.local. "] }, "10.0.0.1", true],
  ["sub.a.test", { allowedHostnames: ["a.test"] }, "10.0.0.1", false],
  ["a.test", { allowedHostnames: ["a.test"] }, "127.0.0.1", false],
  ["a.test", { allowedHostnames: ["a.test"] }, "169.254.0.9", false],
  ["localhost", { allowedHostnames: ["localhost"] }, "127.0.0.1", true],
  ["[::1]", { allowedHostnames: ["::1"] }, "::1", true],
  ["a.test", { dangerouslyAllowPrivateNetwork: true }, "127.0.0.1", true],
  ["a.test", { dangerouslyAllowPrivateNetwork: "false" }, "127.0.0.1", false],
  ["a.test", {}, "198.18.0.1", false],
  ["a.test", { allowRfc2544BenchmarkRange: true }, "198.18.0.1", true],
  ["a.test", { allowRfc2544BenchmarkRange: true }, "fd12::1", false],
  ["a.test", { allowIpv6UniqueLocalRange: true }, "fd12::1", true],
  ["a.test.", { blockedHostnames: ["A.test"], dangerouslyAllowPrivateNetwork: true }, PUBLIC, false],
  ["x.a.test", { blockedHostnames: ["*.a.test"], allowedHostnames: ["x.a.test"] }, PUBLIC, false],
  ["a.test", { blockedHostnames: ["*.a.test"] }, PUBLIC, true],
  ["bücher.test", { blockedHostnames: ["Bücher.test"] }, PUBLIC, false],
])("%s under %j, at %s: %s", async (host, policy, address, expected) => {
  expect(await admits(host, policy, address)).toBe(expected);
});

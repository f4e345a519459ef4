import { once } from "node:events";
import { createServer } from "node:http";
import { startProxy } from "@openclaw/provider-stand-in";
import { expect, onTestFinished, test } from "vitest";
import { proxyFor } from "../src/index.ts";
import { load, outcome, pdf } from "./support.ts";

// The proxy takes every request to the loopback server, whatever it names. Nothing connects to this address.
const ADMITTED = "198.18.0.7";

async function setUp(handle = (response, { headers }) => response.end(pdf(headers.host))) {
  const origin = createServer((request, response) => handle(response, request)).listen(0, "127.0.0.1");
  await once(origin, "listening");
  const { port } = origin.address();
  const proxy = await startProxy(port);
  onTestFinished(() => proxy.close().then(() => void origin.close().closeAllConnections()));
  const policy = {
    env: { HTTP_PROXY: proxy.url, HTTPS_PROXY: proxy.url },
    ssrfPolicy: { allowRfc2544BenchmarkRange: true },
    resolveHost: async (host) => {
      if (host === "unknown.test") throw Object.assign(new Error("not found"), { code: "ENOTFOUND" });
      return [host === "inside.test" ? "127.0.0.1" : ADMITTED];
    },
  };
  return { proxy, policy, port };
}

test("plain HTTP is tunnelled to the address that was checked, and HTTPS to its name", async () => {
  const { proxy, policy } = await setUp();
  expect(await outcome("http://files.test/a.pdf", policy)).toBe("files.test");
  expect(await outcome("https://files.test/a.pdf", policy)).toBe("download_failed");
  expect(proxy.targets).toEqual([`${ADMITTED}:80`, "files.test:443"]);
});

test("the guard refuses before the proxy is asked, at a redirect too", async () => {
  const { proxy, policy } = await setUp((response) =>
    response.writeHead(302, { location: "http://inside.test/" }).end(),
  );
  for (const url of ["https://inside.test/", "https://unknown.test/", "http://files.test/"]) {
    expect(await outcome(url, policy)).toBe("url_not_allowed");
  }
  expect(proxy.targets).toEqual([`${ADMITTED}:80`]);
});

test("a trusted name is left to the proxy, and this machine is reached directly", async () => {
  const { proxy, policy, port } = await setUp();
  const trusting = { ...policy, ssrfPolicy: { allowedHostnames: ["unknown.test", "127.0.0.1"] } };
  expect(await outcome("http://unknown.test/a.pdf", trusting)).toBe("unknown.test");
  expect(await outcome(`http://127.0.0.1:${port}/`, trusting)).toBe(`127.0.0.1:${port}`);
  expect(proxy.targets).toEqual(["http://unknown.test/a.pdf"]);
});

test("a proxy that cannot be used fails the download, and its password is not shown", async () => {
  const { policy } = await setUp();
  const error = await load("https://files.test/", {
    ...policy,
    env: { HTTPS_PROXY: "ftp://me:secret@127.0.0.1" },
  }).catch((e) => e);
  expect(error.message).toBe("https://files.test/: HTTPS_PROXY or HTTP_PROXY is not an http or https address");
});

test.each([
  ["https://a.example/", "", true],
  ["https://a.example/", "*", false],
  ["https://a.example/", "other, .EXAMPLE", false],
  ["https://a.example/", "*.example", false],
  ["https://notexample/", "example", true],
  ["https://a.example/", "a.example:443", false],
  ["https://a.example/", "a.example:8443", true],
  ["http://10.1.2.3/", "10.0.0.0/8", false],
  ["http://11.1.2.3/", "10.0.0.0/8,10.0.0.0/99", true],
  ["http://[fd00::1]/", "fd00::1", false],
  ["http://[fd00::1]/", "[fd00::1]:80", false],
])("%s with NO_PROXY %j is proxied: %s", (url, NO_PROXY, isProxied) => {
  expect(proxyFor(new URL(url), { http_proxy: "gate:3128", NO_PROXY })).toBe(
    isProxied ? "http://gate:3128" : undefined,
  );
});

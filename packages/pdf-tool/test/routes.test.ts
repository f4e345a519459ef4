import { startProxy, startStandIn } from "@openclaw/provider-stand-in";
import { generate } from "selfsigned";
import { expect, test } from "vitest";
import { failureOf, setUp } from "./harness.ts";

const API = "openai-completions";
const HOST = "models.test";

const { cert, private: key } = await generate([{ name: "commonName", value: HOST }], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames: [{ type: 2, value: HOST }] }],
});

const portOf = (server) => Number(new URL(server.baseUrl(API)).port);

async function askAt(entry, env = {}) {
  const config = { models: { providers: { gate: { apiKey: "key", ...entry } } } };
  const { ask } = await setUp({ model: "gate/reader", config, env, requests: { maxRetries: 0 } });
  return ask({ pdf: "a.pdf" });
}

test("HTTPS_PROXY carries a model's requests, with its login, and the server's certificate is still checked", async () => {
  await using server = await startStandIn({ tls: { cert, key } });
  await using proxy = await startProxy(portOf(server));
  const env = { HTTPS_PROXY: proxy.url.replace("//", "//me:hunter2@") };
  const baseUrl = `https://${HOST}/v1`;
  const { message } = await failureOf(askAt({ baseUrl }, env));
  expect(message).toMatch(/models\.test through the proxy 127\.0\.0\.1:\d+ failed: self.signed/);
  expect((await askAt({ baseUrl, request: { tls: { ca: cert } } }, env)).text).toBe("ok");
  expect([proxy.targets.at(-1), proxy.logins.at(-1)]).toEqual([`${HOST}:443`, "me:hunter2"]);
  expect(server.requests.map(({ headers }) => headers["proxy-authorization"])).toEqual([undefined]);
});

test("a local model goes through the proxy only when asked, and NO_PROXY still holds", async () => {
  await using server = await startStandIn();
  await using proxy = await startProxy(portOf(server));
  const env = { HTTP_PROXY: proxy.url, HTTPS_PROXY: proxy.url };
  const asked = { baseUrl: server.baseUrl(API), request: { proxy: { mode: "env-proxy" } } };
  await askAt({ baseUrl: server.baseUrl(API) }, env);
  await askAt(asked, { ...env, NO_PROXY: "127.0.0.0/8" });
  expect(proxy.targets).toEqual([]);
  await askAt(asked, env);
  expect([proxy.targets.length, server.requests.length]).toEqual([1, 3]);
});

test("a proxy that is down is not gone around", async () => {
  await using server = await startStandIn();
  const proxy = await startProxy(portOf(server));
  await proxy.close();
  const request = { proxy: { mode: "explicit-proxy", url: proxy.url } };
  expect((await failureOf(askAt({ baseUrl: server.baseUrl(API), request }))).code).toBe("connection_failed");
  expect(server.requests).toEqual([]);
});

test("request.tls gives the server's name and a client certificate", async () => {
  await using server = await startStandIn({ tls: { cert, key, ca: cert } });
  const baseUrl = server.baseUrl(API);
  const tls = { ca: cert, serverName: HOST };
  expect((await failureOf(askAt({ baseUrl, request: { tls } }))).code).toBe("connection_failed");
  const withClient = { ...tls, cert, key: { source: "env", id: "CLIENT_KEY" } };
  expect((await askAt({ baseUrl, request: { tls: withClient } }, { CLIENT_KEY: key })).text).toBe("ok");
});

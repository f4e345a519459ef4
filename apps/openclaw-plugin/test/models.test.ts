import { readFileSync } from "node:fs";
import { APIS, startProxy, startStandIn } from "@openclaw/provider-stand-in";
import { expect, test, vi } from "vitest";
import plugin from "../dist/index.js";
import { homeWith, nameInText, toolsOf } from "./support.ts";

// These run the bundle. A sandboxed session needs no module of the host's.
function ask(context) {
  const { pdf_ask } = toolsOf(plugin, { sandboxed: true, workspaceDir: homeWith("a.pdf"), ...context });
  return pdf_ask.execute("call", { pdf: "a.pdf" });
}

const hostKeys = (keys) => ({
  hasAuthForProvider: (provider) => provider in keys,
  resolveApiKeyForProvider: async (provider) => keys[provider],
});

function configFor(server, { api = "openai-completions", pdfModel = "local/reader", ...more } = {}) {
  const local = { baseUrl: server.baseUrl(api), api, models: [{ id: "reader", input: ["text", "image"] }], ...more };
  return { agents: { defaults: { pdfModel } }, models: { providers: { local } } };
}

test("the manifest's tools are made without a look at the runtime config or the credentials", () => {
  const manifest = JSON.parse(readFileSync(new URL("../openclaw.plugin.json", import.meta.url), "utf8"));
  const spy = vi.fn();
  const tools = Object.values(toolsOf(plugin, { getRuntimeConfig: spy, hasAuthForProvider: spy }));
  expect(plugin.id).toBe(manifest.id);
  expect(tools).toMatchObject(manifest.contracts.tools.map((name) => ({ name, catalogMode: "direct-only" })));
  expect(spy).not.toHaveBeenCalled();
});

test.each(APIS)("the host's key reaches a provider that speaks %s", async (api) => {
  await using server = await startStandIn({ apiKey: "stored-key" });
  server.respond(({ text }) => nameInText(text));
  const { content } = await ask({ config: configFor(server, { api }), ...hostKeys({ local: "stored-key" }) });
  expect(content[0].text).toBe("a.pdf");
});

test("with no pdfModel, the session's own model reads", async () => {
  await using server = await startStandIn();
  const config = configFor(server, { pdfModel: "", models: [{ id: "reader" }, { id: "session" }] });
  const activeModel = { provider: "local", modelId: "session" };
  expect((await ask({ config, activeModel, ...hostKeys({}) })).details.model).toBe("local/session");
});

test("documents go to no other model when the named one cannot be used", async () => {
  await using server = await startStandIn();
  const call = ask({ config: configFor(server, { pdfModel: "elsewhere" }), ...hostKeys({ local: "key" }) });
  await expect(call).rejects.toThrow(/pdfModel cannot be used \("elsewhere" is neither/);
  expect(server.requests).toEqual([]);
});

test("a key in the environment counts only if the host accepts it", async () => {
  await using server = await startStandIn();
  const providers = { groq: { baseUrl: server.baseUrl("openai-completions") } };
  const config = { agents: { defaults: { pdfModel: "groq/reader" } }, models: { providers } };
  vi.stubEnv("GROQ_API_KEY", "from-the-environment");
  await expect(ask({ config, ...hostKeys({}) })).rejects.toMatchObject({ code: "no_model" });
  await ask({ config });
  expect(server.requests.map(({ apiKey }) => apiKey)).toEqual(["from-the-environment"]);
});

test("request.headers and authHeader are applied", async () => {
  await using server = await startStandIn();
  const transport = { api: "anthropic-messages", authHeader: true, request: { headers: { "X-Tenant": "blue" } } };
  await ask({ config: configFor(server, transport), ...hostKeys({ local: "stored-key" }) });
  expect(server.requests[0].headers).toMatchObject({ authorization: "Bearer stored-key", "x-tenant": "blue" });
});

test("request.proxy is applied", async () => {
  await using server = await startStandIn();
  await using proxy = await startProxy(Number(new URL(server.baseUrl("ollama")).port));
  const config = configFor(server, { request: { proxy: { mode: "explicit-proxy", url: proxy.url } } });
  await ask({ config, ...hostKeys({ local: "key" }) });
  expect(proxy.targets).toEqual([`${server.baseUrl("openai-completions")}/chat/completions`]);
});

test("under OpenClaw's own proxy, requests are left to the fetch that it routes", async () => {
  await using server = await startStandIn();
  await using proxy = await startProxy(Number(new URL(server.baseUrl("ollama")).port));
  const config = configFor(server, { baseUrl: "http://models.test/v1" });
  const direct = globalThis.fetch;
  using routed = vi
    .spyOn(globalThis, "fetch")
    .mockImplementation((_url, init) => direct(`${server.baseUrl("openai-completions")}/chat/completions`, init));
  for (const name of ["no_proxy", "NO_PROXY", "http_proxy"]) vi.stubEnv(name, undefined);
  vi.stubEnv("HTTP_PROXY", proxy.url);
  await ask({ config, ...hostKeys({ local: "key" }) });
  vi.stubEnv("OPENCLAW_PROXY_ACTIVE", "1");
  await ask({ config, ...hostKeys({ local: "key" }) });
  expect([proxy.targets.length, routed.mock.calls.length]).toEqual([1, 1]);
});

import { expect, test } from "vitest";
import { noModelError, resolveCredentials, resolveModels } from "../src/index.ts";

const optionsFor = (entry, env = {}) => ({
  config: {
    agents: { defaults: { pdfModel: "gate/m" } },
    models: { providers: { gate: { baseUrl: "https://gate.test/v1", ...entry } } },
  },
  env,
});
const modelOf = (entry) => resolveModels(optionsFor({ apiKey: "key", ...entry })).candidates[0].model;

test("a model's own address and protocol come before its provider's, and no other model's do", () => {
  const own = { baseUrl: "https://own.test/v1", api: "anthropic-messages" };
  expect(modelOf({ models: [{ id: "m", ...own }] })).toMatchObject({ ...own, baseUrl: "https://own.test" });
  expect(modelOf({ models: [{ id: "other", ...own }] }).baseUrl).toBe("https://gate.test/v1");
});

test("a model that is found by its provider's key keeps its own address", () => {
  const providers = { openai: { models: [{ id: "m", input: ["image"], baseUrl: "https://own.test/v1" }] } };
  const { candidates } = resolveModels({ config: { models: { providers } }, env: { OPENAI_API_KEY: "key" } });
  expect(candidates.map(({ model }) => model.baseUrl)).toEqual(["https://own.test/v1"]);
});

test("contextTokens caps the window, and the provider's maxTokens is the default", () => {
  const models = [{ id: "m", contextWindow: 400_000, contextTokens: 50_000 }];
  expect(modelOf({ models, maxTokens: 900 })).toMatchObject({ contextWindow: 50_000, maxOutputTokens: 900 });
  expect(modelOf({ models: [{ id: "m", contextTokens: 272_000 }] }).contextWindow).toBe(272_000);
});

test.each([
  [
    {
      apiKey: "key",
      headers: { A: "provider", B: "provider", C: "provider" },
      models: [{ id: "m", headers: { b: "model", c: "model" } }],
      request: { headers: { C: "${SECRET}" }, auth: { mode: "provider-default" } },
    },
    { apiKey: "key", headers: { a: "provider", b: "model", c: "secret" } },
  ],
  [
    { apiKey: "key", authHeader: true },
    { apiKey: "key", headers: { authorization: "Bearer key" } },
  ],
  [{ request: { headers: { "api-key": "key" } } }, { headers: { "api-key": "key" } }],
  [
    { apiKey: "key", request: { auth: { mode: "authorization-bearer", token: { source: "env", id: "SECRET" } } } },
    { headers: { authorization: "Bearer secret" } },
  ],
  [
    { request: { auth: { mode: "header", headerName: "X-Auth", prefix: "Token ", value: "${SECRET}" } } },
    { headers: { "x-auth": "Token secret" } },
  ],
])("%j is sent as %j", async (entry, expected) => {
  const options = optionsFor(entry, { SECRET: "secret" });
  expect(await resolveCredentials(resolveModels(options).candidates[0].model, options)).toEqual(expected);
});

test.each([{ mode: "header", value: "x" }, { mode: "authorization-bearer" }, { mode: "signed" }])(
  "request.auth %j is an error, not the key",
  (auth) => {
    const { passedOver } = resolveModels(optionsFor({ apiKey: "key", request: { auth } }));
    expect(passedOver[0]).toMatchObject({ code: "invalid_config", reason: expect.stringContaining("request.auth") });
  },
);

test.each([
  { proxy: { mode: "explicit-proxy" } },
  { tls: { insecureSkipVerify: true } },
  { allowPrivateNetwork: false },
])("request %j sends documents neither around it nor to another provider", (request) => {
  const resolution = resolveModels(optionsFor({ apiKey: "key", request }, { OPENAI_API_KEY: "key" }));
  expect(resolution.candidates).toEqual([]);
  expect(noModelError(resolution).message).toContain(`models.providers.gate.request.${Object.keys(request)[0]}`);
});

test.each([
  ["https://gate.test/v1", undefined, "http://from-env"],
  ["http://127.0.0.1:8080/v1", undefined, undefined],
  ["http://192.168.1.9/v1", undefined, undefined],
  ["http://gpu-box/v1", undefined, undefined],
  ["http://gpu-box/v1", { mode: "env-proxy" }, "http://from-env"],
  ["http://gpu-box/v1", { mode: "explicit-proxy", url: "http://me:${SECRET}@own" }, "http://me:secret@own"],
])("%s with request.proxy %j goes through %s", async (baseUrl, proxy, expected) => {
  const options = {
    ...optionsFor({ baseUrl, apiKey: "key", request: { proxy } }, { SECRET: "secret" }),
    proxyFor: () => "http://from-env",
  };
  const { route } = await resolveCredentials({ provider: "gate", id: "m" }, options);
  expect(route?.proxy.url).toBe(expected);
});

test("OpenRouter's routing is merged from every level, and goes to no other provider", () => {
  const routing = (name) => ({ params: { provider: { [name]: true, last: name } } });
  const config = {
    agents: {
      defaults: {
        ...routing("defaults"),
        pdfModel: { primary: "openrouter/auto", fallbacks: ["xai/m"] },
        models: {
          "openrouter/openrouter/auto": routing("model"),
          "openrouter/a/b": routing("other"),
          "openrouter/*": routing("all"),
        },
      },
      entries: { Main: routing("agent") },
    },
    models: { providers: { openrouter: { ...routing("provider"), models: [{ id: "auto", ...routing("listed") }] } } },
  };
  const { candidates } = resolveModels({ config, agentId: "main", env: { OPENROUTER_API_KEY: "r", XAI_API_KEY: "x" } });
  expect(candidates.map(({ model }) => [model.id, model.routing])).toEqual([
    [
      "openrouter/auto",
      { provider: true, listed: true, defaults: true, all: true, model: true, agent: true, last: "agent" },
    ],
    ["m", undefined],
  ]);
});

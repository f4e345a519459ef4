import { expect, test } from "vitest";
import { modelName, noModelError, readPdfSettings, resolveModels } from "../src/index.ts";

const env = { ANTHROPIC_API_KEY: "a", OPENAI_API_KEY: "o", OPENROUTER_API_KEY: "r" };
const configOf = (defaults, providers = {}) => ({ agents: { defaults }, models: { providers } });
const office = { baseUrl: "https://llm.office.test/v1", apiKey: "${UNSET}" };
const namesOf = (options, call) =>
  resolveModels({ env, ...options }, call).candidates.map(({ model }) => modelName(model));

test.each([
  ["a private server without its key", configOf({ pdfModel: "office/m" }, { office }), []],
  ["a mistyped provider", configOf({ pdfModel: "olama/m" }), []],
  ["a name with no provider", configOf({ imageModel: "llava" }), []],
  ["a local agent model", configOf({ model: "ollama/m" }), ["ollama/m"]],
  ["a local fallback", configOf({ model: { primary: "openai/m", fallbacks: ["vllm/m"] } }), ["openai/m", "vllm/m"]],
  [
    "a known provider at its own address",
    configOf({ model: "openai/m" }, { openai: { baseUrl: office.baseUrl } }),
    ["openai/m"],
  ],
  [
    "a model with routing rules",
    configOf({ model: "openrouter/a/m", params: { provider: { zdr: true } } }),
    ["openrouter/a/m"],
  ],
  ["a listed local model alone", configOf({}, { vllm: { models: [{ id: "llava" }] } }), ["vllm/llava"]],
  ["a private model and a public one", configOf({ pdfModel: "office/m", model: "openai/m" }, { office }), ["openai/m"]],
  ["a provider's own address alone", configOf({}, { openai: { baseUrl: office.baseUrl } }), ["openai/gpt-6.2-sol"]],
  ["a private server and none of its models", configOf({}, { office }), []],
  ["one agent's private model", { agents: { entries: { main: { model: "amazon-bedrock/m" } } } }, []],
  ["a listed agent's private model", { agents: { list: [{ id: "main", model: { primary: "office/m" } }] } }, []],
  ["a local model under an unknown key", configOf({ reader: "ollama/m" }), []],
  ["a local model under an invented key", { tools: { pdf: { model: "vllm/m" } } }, []],
])("a config that names %s opens no other provider", (_what, config, expected) => {
  expect(namesOf({ config })).toEqual(expected);
  expect(namesOf({ config, activeModel: "anthropic/now" })).toEqual(expected);
  expect(namesOf({ config }, "anthropic/called")).not.toContain("anthropic/called");
});

test("a private model in the session, the call or an address variable does the same", () => {
  expect(namesOf({ activeModel: "ollama/m" })).toEqual(["ollama/m"]);
  expect(namesOf({}, "olama/m")).toEqual([]);
  const redirected = { ...env, OPENAI_BASE_URL: office.baseUrl };
  expect(namesOf({ config: configOf({ model: "openai/m" }), env: redirected })).toEqual(["openai/m"]);
});

test("an agent's own public model is open to it, and to no other agent", () => {
  const config = { agents: { entries: { home: { model: "ollama/m" }, Work: { model: "openai/m" } } } };
  expect(namesOf({ config, agentId: "work", activeModel: "openai/m" })).toEqual(["openai/m"]);
  expect(namesOf({ config, agentId: "home", activeModel: "ollama/m" })).toEqual(["ollama/m"]);
});

test.each([[{ provider: "office", model: "m" }], [{ first: "office/m" }]])(
  "a pdfModel of %j is an error",
  (pdfModel) => {
    expect(() => namesOf({ config: configOf({ pdfModel }) })).toThrow('pdfModel must be "provider/model"');
  },
);

test("a public service without its key gives way to others", () => {
  expect(namesOf({ config: configOf({ pdfModel: "xai/m" }) })).toEqual([
    "anthropic/claude-sonnet-5-6",
    "openai/gpt-6.2-sol",
  ]);
});

test("the error says why a key in the environment was not used", () => {
  const { message } = noModelError(resolveModels({ config: configOf({ pdfModel: "office/m" }, { office }), env }));
  expect(message).toMatch(/apiKey needs UNSET.*office\/m is not a known public service.*add anthropic/);
});

test.each([
  [configOf({ pdfmodel: "ollama/m" }), "agents.defaults.pdfmodel is not a setting; write pdfModel"],
  [configOf({ pdfModle: "ollama/m" }), "agents.defaults.pdfModle is not a setting; write pdfModel"],
  [configOf({ pdfModell: "ollama/m" }), "write pdfModel"],
  [configOf({ imagModel: "ollama/m" }), "write imageModel"],
  [configOf({ madel: "ollama/m" }), "write model"],
  [configOf({ pdfModel: { primary: "ollama/m", fallbaks: [] } }), "write fallbacks"],
  [{ agnets: {} }, "write agents"],
  [configOf({}, { openai: { baseUri: "office:8080" } }), "write baseUrl"],
  [configOf({ pdf_max_pages: 5 }), "write pdfMaxPages"],
  [configOf({ Model: "ollama/m" }), "agents.defaults.Model is not a setting; write model"],
  [configOf({ pdfModel: { Primary: "ollama/m" } }), "pdfModel.Primary"],
  [
    configOf({}, { openai: { baseURL: office.baseUrl } }),
    "models.providers.openai.baseURL is not a setting; write baseUrl",
  ],
  [configOf({}, { openai: { models: [{ id: "m", BaseUrl: office.baseUrl }] } }), "openai.models.0.BaseUrl"],
  [{ agents: { default: { pdfModel: "ollama/m" } } }, "write defaults"],
  [{ Agents: {} }, "write agents"],
  [{ pdfModel: "ollama/m" }, "pdfModel belongs under agents.defaults"],
  [{ agents: { entries: { main: { pdfModel: "office/m" } } } }, "main.pdfModel belongs under agents.defaults"],
  [{ defaults: { pdfModel: "office/m" } }, "defaults belongs under agents"],
  [{ "agents.defaults.pdfModel": "office/m" }, "write agents: { defaults: … }"],
  [{ providers: { openai: office } }, "providers belongs under models"],
  [{ models: { openai: office } }, "models.openai is not a setting; an address goes in"],
  [configOf({}, { openai: { endpoint: office.baseUrl } }), "openai.endpoint is not a setting; an address goes in"],
  [configOf({}, { openai: office.baseUrl }), "models.providers.openai must be an object"],
  [configOf({}, [{ id: "openai", ...office }]), "models.providers must be an object"],
  [configOf([{ pdfModel: "office/m" }]), "agents.defaults must be an object"],
  [{ tools: { web: { fetch: { ssrfPolicy: { blockedhostnames: [] } } } } }, "write blockedHostnames"],
])("%j is an error that names the setting", (config, message) => {
  expect(() => resolveModels({ config, env })).toThrow(message);
  expect(() => readPdfSettings(config)).toThrow(message);
});

test("OpenClaw's other settings are left alone", () => {
  const defaults = { workspace: "~", voiceModel: "openai/m", modelPolicy: {} };
  const config = { gateway: {}, end: {}, agents: { defaults, entries: { main: { model: "openai/m" } } } };
  expect(namesOf({ config })).toHaveLength(2);
});

test.each([
  ["amazon-bedrock/m", {}, "host"],
  ["office/m", { office: { ...office, api: "bedrock-converse-stream" } }, "host"],
  ["github-copilot/m", { "github-copilot": { baseUrl: office.baseUrl, apiKey: "key" } }, "host"],
  ["google/m", {}, "host"],
  ["openai/m", {}, "openai-responses"],
  ["google/m", { google: office }, undefined],
  ["office/m", { office }, undefined],
])("with a host that sends, %s in %j is reached by %s", (pdfModel, providers, api) => {
  const { candidates } = resolveModels({ config: configOf({ pdfModel }, providers), env, hostSends: true });
  expect(candidates.map(({ model }) => model.api)).toEqual(api ? [api] : []);
});

test("a host is given no model that nobody named", () => {
  expect(namesOf({ env: {}, hostSends: true })).toEqual([]);
});

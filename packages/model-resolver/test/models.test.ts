import { expect, test } from "vitest";
import { resolveModels } from "../src/index.ts";

function resolve(name, entry = {}, env = {}) {
  const providers = { [name.split("/")[0]]: { apiKey: "key", ...entry } };
  return resolveModels({ config: { models: { providers } }, env }, name);
}

const model = (...args) => resolve(...args).candidates.find(({ source }) => source === "call")?.model;

test.each([
  ["anthropic", "https://proxy.test/v1/", "https://proxy.test"],
  ["anthropic", "https://proxy.test/claude/v1/messages", "https://proxy.test/claude"],
  ["google", "https://proxy.test/v1beta/v1beta/", "https://proxy.test/v1beta"],
  ["openai", " https://proxy.test//v1/v1/ ", "https://proxy.test/v1"],
  ["custom", "https://proxy.test/v1/chat/completions", "https://proxy.test/v1"],
  ["custom", "https://proxy.test/v1beta/openai/", "https://proxy.test/v1beta/openai"],
  ["custom", "localhost:8080/v1", "http://localhost:8080/v1"],
  ["custom", "proxy.test/v1", "https://proxy.test/v1"],
  ["custom", "https://me:secret@proxy.test/v1", "https://proxy.test/v1"],
  ["custom", "https://${HOST}/v1", "https://proxy.test/v1"],
  ["ollama", "http://box:9/v1/", "http://box:9"],
  ["ollama", "http://box:9/api", "http://box:9"],
])("%s at %j is called at %s", (provider, baseUrl, expected) => {
  expect(model(`${provider}/m`, { baseUrl }, { HOST: "proxy.test" }).baseUrl).toBe(expected);
});

test("a provider's own address variable is honoured, below the config", () => {
  const env = { OPENAI_BASE_URL: "https://env.test/v1", OLLAMA_HOST: "box" };
  expect(model("openai/m", {}, env).baseUrl).toBe("https://env.test/v1");
  expect(model("openai/m", { baseUrl: "https://config.test/v1" }, env).baseUrl).toBe("https://config.test/v1");
  expect(model("xai/m", {}, env).baseUrl).toBe("https://api.x.ai/v1");
  expect(model("ollama/m", {}, env).baseUrl).toBe("http://box:11434");
});

test("Ollama gets its native API however it is configured", () => {
  expect(model("ollama/m", { api: "openai-completions" }).api).toBe("ollama");
  expect(model("home/m", { api: "openai-completions", baseUrl: "http://box:11434/v1" })).toMatchObject({
    api: "ollama",
    baseUrl: "http://box:11434",
  });
});

test("native PDF follows the provider, not the protocol", () => {
  expect(model("anthropic/m")).toMatchObject({ nativePdf: true, limits: { nativePages: 600 } });
  expect(model("google/m")).toMatchObject({ nativePdf: true, limits: { nativePages: 1000 } });
  expect(model("openai/m").nativePdf).toBe(false);
  expect(model("other/m", { api: "anthropic-messages", baseUrl: "https://other.test" }).nativePdf).toBe(false);
  expect(model("google/m", { api: "openai-completions" })).toMatchObject({
    nativePdf: false,
    limits: { nativeBytes: 0 },
  });
});

test("the config overrides the table", () => {
  const models = [{ id: "m", input: ["text"], contextWindow: 1_000_000, maxTokens: 99 }];
  expect(model("anthropic/m", { models, limits: { imagesPerRequest: 2 } })).toMatchObject({
    images: false,
    contextWindow: 1_000_000,
    maxOutputTokens: 99,
    limits: { imagesPerRequest: 2, nativePages: 600 },
  });
});

test("the default output cap leaves most of a small context to the document", () => {
  expect(model("ollama/m", { models: [{ id: "m", contextWindow: 4000 }] }).maxOutputTokens).toBe(1000);
});

test("each server gets the output cap field that it accepts", () => {
  const models = [{ id: "m", compat: { maxTokensField: "max_completion_tokens" } }];
  expect(model("openai/m").outputCapField).toBe("max_completion_tokens");
  expect(model("mistral/m").outputCapField).toBe("max_tokens");
  expect(model("vllm/m", { models }).outputCapField).toBe("max_completion_tokens");
  expect(model("work/m", { baseUrl: "https://api.openai.com/v1" }).outputCapField).toBe("max_completion_tokens");
});

test.each([
  ["ollama/qwen3-vl:8b", true],
  ["ollama/gemma3:1b", false],
  ["openrouter/auto", true],
  ["openrouter/z-ai/glm-5v-turbo", true],
  ["vllm/our-own-tuning", true],
  ["openrouter/anthropic/claude-sonnet-5", true],
  ["openai/gpt-5.4-mini", true],
  ["openai/o3-mini", false],
  ["deepseek/deepseek-v4-pro", false],
  ["deepseek/deepseek-flash", true],
  ["groq/qwen/qwen3.8-27b", true],
  ["mistral/mistral-large-latest", true],
  ["xai/grok-4.7", true],
])("unlisted %s sees images: %s", (name, images) => {
  expect(model(name).images).toBe(images);
});

test.each([
  [{}, "baseUrl is not set"],
  [{ baseUrl: "https://${HOST}/v1" }, "baseUrl needs HOST"],
  [{ baseUrl: "https://x.test/?key=secret" }, "baseUrl cannot have a query"],
  [{ baseUrl: "https://x.test", api: "bedrock" }, 'api is "bedrock"'],
  [{ baseUrl: "https://x.test", models: [{ id: "m", maxTokens: 0 }] }, 'models["m"].maxTokens must be'],
])("%j is passed over with the setting's name", (entry, reason) => {
  expect(resolve("custom/m", entry).passedOver[0].reason).toContain(`models.providers.custom.${reason}`);
});

test.each([
  ["claude-sonnet-5-6", 1_000_000, 600],
  ["claude-opus-4-6", 1_000_000, 600],
  ["claude-haiku-5-5", 1_000_000, 600],
  ["claude-haiku-4-5-20251001", 200_000, 100],
  ["opus-4.5", 200_000, 100],
])("%s has %i tokens and takes %i pages", (id, contextWindow, nativePages) => {
  expect(model(`anthropic/${id}`)).toMatchObject({ contextWindow, limits: { nativePages } });
});

test.each([
  ["anthropic/claude-sonnet-5-6", {}, "medium"],
  ["anthropic/claude-opus-4-6", {}, undefined],
  ["google/gemini-3.8-flash", {}, "medium"],
  ["google/gemini-2.5-flash", {}, undefined],
  ["openai/gpt-6.2-sol", { thinking: "off" }, "low"],
  ["openai/gpt-5.4-mini", {}, undefined],
  ["openai/gpt-5.4-mini", { thinking: "high" }, "high"],
])("%s with params %j gets the effort %s", (name, params, effort) => {
  expect(model(name, { params }).effort).toBe(effort);
});

test.each([
  [
    { contextWindow: 262_144, params: { num_ctx: 8192 } },
    { contextWindow: 8192, loadedContext: 8192 },
  ],
  [{ contextWindow: 8192, contextTokens: 16_384 }, { contextWindow: 16_384 }],
  [
    { contextTokens: 4096, params: { num_ctx: 8192 } },
    { contextWindow: 4096, loadedContext: 8192 },
  ],
])("Ollama's context for %j", (entry, expected) => {
  expect(model("ollama/m", { models: [{ id: "m", ...entry }] })).toMatchObject(expected);
});

test.each([
  ["gpu.example.com:11434", "http://gpu.example.com:11434"],
  [":11500", "http://127.0.0.1:11500"],
  ["::1", "http://[::1]:11434"],
  ["box/ollama", "http://box:11434/ollama"],
  ["https://gpu.example.com", "https://gpu.example.com"],
])("OLLAMA_HOST=%s is %s", (OLLAMA_HOST, baseUrl) => {
  expect(model("ollama/m", {}, { OLLAMA_HOST }).baseUrl).toBe(baseUrl);
});

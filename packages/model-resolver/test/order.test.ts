import { describe, expect, test, vi } from "vitest";
import { modelName, noModelError, readPdfSettings, resolveModels } from "../src/index.ts";

const allKeys = { ANTHROPIC_API_KEY: "a", GEMINI_API_KEY: "g", OPENAI_API_KEY: "o" };
const local = {
  baseUrl: "http://127.0.0.1:9000/v1",
  models: [
    { id: "chat", input: ["text"] },
    { id: "eyes", input: ["text", "image"] },
  ],
};

function resolve(defaults, { env = allKeys, providers, call, ...rest } = {}) {
  return resolveModels({ config: { agents: { defaults }, models: { providers } }, env, ...rest }, call);
}

const names = (...args) => resolve(...args).candidates.map(({ model }) => modelName(model));

describe("the order", () => {
  test("a usable pdfModel closes the list", () => {
    const pdfModel = { primary: "openai/a", fallbacks: ["google/b", "openai/a"] };
    expect(names({ pdfModel, imageModel: "anthropic/c", model: "anthropic/d" })).toEqual(["openai/a", "google/b"]);
  });

  test("a usable fallback closes it too, and the primary is explained", () => {
    const { candidates, passedOver } = resolve({ pdfModel: { primary: "xai/a", fallbacks: ["openai/b"] } });
    expect(candidates).toMatchObject([
      { model: { id: "b" }, reason: "a fallback in agents.defaults.pdfModel; key from OPENAI_API_KEY" },
    ]);
    expect(passedOver).toEqual([
      {
        provider: "xai",
        model: "a",
        source: "pdfModel",
        code: "missing_credentials",
        reason: expect.stringContaining("set XAI_API_KEY"),
      },
    ]);
  });

  test("imageModel follows a pdfModel without credentials, and is taken to see images", () => {
    const { candidates } = resolve({ pdfModel: "xai/a", imageModel: "ollama/custom", model: "openai/c" });
    expect(candidates).toMatchObject([{ source: "imageModel", model: { id: "custom", images: true } }]);
  });

  test("the agent's model comes before other providers, native ones first", () => {
    expect(names({ model: "mistral/m" }, { env: { ...allKeys, MISTRAL_API_KEY: "m" } })).toEqual([
      "mistral/m",
      "anthropic/claude-sonnet-5-6",
      "google/gemini-3.8-flash",
      "openai/gpt-6.2-sol",
    ]);
  });

  test("a vision model of the agent's provider comes before its text model and other providers", () => {
    expect(names({ model: "local/chat" }, { providers: { local, google: { apiKey: "g" } }, env: {} })).toEqual([
      "local/eyes",
      "local/chat",
      "google/gemini-3.8-flash",
    ]);
  });

  test("the current model comes before the default one", () => {
    expect(names({ model: "ollama/usual" }, { env: {}, activeModel: "ollama/now" })).toEqual([
      "ollama/now",
      "ollama/usual",
    ]);
  });

  test("a provider's listed model is preferred to the built-in default", () => {
    expect(names({}, { env: {}, providers: { google: { apiKey: "k", models: [{ id: "mine" }] } } })).toEqual([
      "google/mine",
    ]);
  });

  test("one broken provider does not stop the others", () => {
    const providers = { bad: { baseUrl: "ftp://x" }, worse: { ...local, models: [null] }, empty: null, local };
    expect(names({}, { env: {}, providers })).toEqual(["local/eyes"]);
  });

  test("only the given environment counts", () => {
    vi.stubEnv("OPENAI_API_KEY", "ambient");
    expect(names({}, { env: { ANTHROPIC_API_KEY: " " } })).toEqual([]);
    vi.unstubAllEnvs();
  });
});

describe("the call's model", () => {
  const pdfModel = { primary: "openai/a", fallbacks: ["google/b"] };

  test.each([
    ["anthropic/c", ["anthropic/c", "google/b"]],
    ["google/b", ["google/b"]],
    [" ", ["openai/a", "google/b"]],
  ])("%j replaces the primary and the fallbacks stay", (call, expected) => {
    expect(names({ pdfModel }, { call })).toEqual(expected);
  });

  test("replaces a primary without credentials, not the first fallback", () => {
    expect(names({ pdfModel: { ...pdfModel, primary: "xai/a" } }, { call: "openai/c" })).toEqual([
      "openai/c",
      "google/b",
    ]);
  });

  test("is reported when it cannot be used", () => {
    expect(resolve({ pdfModel }, { call: "opnai/c" }).passedOver).toEqual([
      {
        provider: "opnai",
        model: "c",
        source: "call",
        code: "invalid_model",
        reason: expect.stringContaining('unknown provider "opnai"'),
      },
    ]);
  });
});

describe("names as people type them", () => {
  test.each([
    [" Anthropic / Claude-X ", "anthropic/Claude-X"],
    ['"openai/a"', "openai/a"],
    ["Gemini/b", "google/b"],
    ["openrouter/meta/llama:free", "openrouter/meta/llama:free"],
    ["FAST", "openai/small"],
    ["LOCAL/Chat", "local/chat"],
    ["eyes", "local/eyes"],
    ["google/gemini-3.1-pro", "google/gemini-3.1-pro-preview"],
    ["anthropic/sonnet-4.6", "anthropic/claude-sonnet-4-6"],
    ["anthropic/Opus", "anthropic/claude-opus-5"],
    ["gemini-flash", "google/gemini-3-flash-preview"],
    ["openrouter/openrouter/auto", "openrouter/auto"],
  ])("%j is %s", (pdfModel, expected) => {
    const models = { "openai/small": { alias: "fast" } };
    const env = { ...allKeys, OPENROUTER_API_KEY: "r" };
    expect(names({ pdfModel, models }, { env, providers: { Local: local } })).toEqual([expected]);
  });

  test("a bare id that two providers list is not guessed", () => {
    const { passedOver } = resolve({ pdfModel: "eyes" }, { providers: { local, other: local } });
    expect(passedOver[0].reason).toContain('"eyes" is neither provider/model nor an alias');
  });

  test.each([5, ["openai/a"], { primary: 5 }, { fallbacks: "openai/a" }])("pdfModel %j is an error", (pdfModel) => {
    expect(() => resolve({ pdfModel })).toThrow(
      expect.objectContaining({ code: "invalid_config", message: expect.stringContaining("agents.defaults.pdfModel") }),
    );
  });
});

describe("with no model", () => {
  test("the error says what to set", () => {
    expect(noModelError(resolveModels({ env: {} }))).toMatchObject({
      code: "no_model",
      message: expect.stringMatching(/ANTHROPIC_API_KEY, GEMINI_API_KEY or OPENAI_API_KEY.*agents.defaults.pdfModel/),
    });
  });

  test("the error names the key that a chosen model lacks", () => {
    expect(noModelError(resolve({ pdfModel: "groq/a" }, { env: {} })).message).toContain(
      "groq/a: no key for groq: set GROQ_API_KEY or models.providers.groq.apiKey.",
    );
  });
});

describe("readPdfSettings", () => {
  const read = (defaults) => readPdfSettings({ agents: { defaults } });

  test("has the documented defaults", () => {
    expect(readPdfSettings(undefined)).toEqual({ maxBytesMb: 10, maxPages: 20, maxPixels: 4_000_000 });
  });

  test("reads both spellings of the size cap, and numbers in strings", () => {
    expect(read({ pdfMaxMb: 0.5, pdfMaxPages: " 7", pdfMaxPixels: 9 })).toEqual({
      maxBytesMb: 0.5,
      maxPages: 7,
      maxPixels: 9,
    });
    expect(read({ pdfMaxBytesMb: 3, pdfMaxMb: 4 }).maxBytesMb).toBe(3);
  });

  test.each([0, -1, 1.5, "many", "", true, Number.NaN])("refuses pdfMaxPages %j", (pdfMaxPages) => {
    expect(() => read({ pdfMaxPages })).toThrow(
      new RegExp(`^agents.defaults.pdfMaxPages must be .*not "?${pdfMaxPages}"?$`),
    );
  });
});

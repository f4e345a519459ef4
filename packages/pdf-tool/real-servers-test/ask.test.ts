import { buildPdf } from "@openclaw/pdf-fixtures";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { askPdf } from "../src/index.ts";
import { densePdf, figurePage, prosePdf } from "../test/harness.ts";
import { startServers } from "./start-servers.ts";
import { ANSWER, CONTEXT_TOKENS } from "./tiny-model.ts";

let servers;
beforeAll(async () => {
  servers = await startServers();
});
afterAll(() => servers?.stop());

describe.each([
  ["Ollama", "ollama", () => servers.ollama],
  ["Ollama's /v1", "openai-completions", () => `${servers.ollama}/v1`],
  ["llama.cpp", "openai-completions", () => `${servers.llama}/v1`],
  ["llama.cpp", "openai-responses", () => `${servers.llama}/v1`],
  ["llama.cpp", "anthropic-messages", () => servers.llama],
])("%s through %s", (_server, api, baseUrl) => {
  function ask(bytes, parameters = {}, model = {}) {
    const models = [{ id: "tiny", contextWindow: CONTEXT_TOKENS, maxTokens: 500, ...model }];
    const config = {
      agents: { defaults: { pdfModel: "real/tiny" } },
      models: { providers: { real: { api, baseUrl: baseUrl(), models } } },
    };
    return askPdf(parameters, { config, env: {}, cache: false }, { files: [{ name: "a.pdf", bytes }] });
  }

  test("answers, and counts its tokens", async () => {
    const { text, details } = await ask(prosePdf(1));
    expect(text).toBe(ANSWER);
    expect(details).toMatchObject({ attempts: [], partial: false, truncated: false });
    expect(details.usage.inputTokens).toBeGreaterThan(200);
  });

  test("reads every page in parts when the window is smaller than the config says", async () => {
    const { text, details } = await ask(densePdf(3), {}, { contextWindow: 100_000 });
    expect([text, details.partial]).toEqual([ANSWER, false]);
    expect(details.usage.inputTokens).toBeGreaterThan(3 * 3500);
  });

  test("says that images were left out for a model that cannot read them", async () => {
    const { text, details } = await ask(buildPdf([figurePage("The chart shows the fees.")]), { images: "always" });
    expect(text).toContain(ANSWER);
    expect(details.partial).toBe(true);
  });

  // llama.cpp ignores a schema in its other two protocols, and this model cannot read the one in the prompt.
  test.runIf(api === "ollama" || api === "openai-completions")("enforces a schema", async () => {
    const properties = {
      title: { type: "string", maxLength: 20 },
      pages: { type: "array", items: { type: "integer" } },
    };
    const schema = { type: "object", properties, required: ["title", "pages"] };
    expect((await ask(prosePdf(1), { schema })).details.data).toEqual({ title: ANSWER, pages: [] });
  });

  test("plans the reading of a long document", async () => {
    const { text, details } = await ask(prosePdf(30, { 27: "The vault code is 4417." }), { prompt: "Vault code?" });
    expect(text).toContain(ANSWER);
    expect(details.coverage[0].pagesRead).toContain(27);
  });
});

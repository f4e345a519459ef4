import { readFileSync } from "node:fs";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { createProviderRegistry } from "ai";
import { expect, test, vi } from "vitest";
import { createPdfTool } from "../src/index.ts";
import { densePdf, failureOf, imagesIn, isJoin, scanPdf, setUp } from "./harness.ts";
import { sendWith } from "./vercel-host-send.ts";

async function setUpVercel(given = {}) {
  const tools = await setUp({ model: "elsewhere/reader", ...given });
  const elsewhere = createOpenAICompatible({ name: "elsewhere", baseURL: tools.standIn.baseUrl("openai-completions") });
  tools.options.hostSend = sendWith(createProviderRegistry({ elsewhere }));
  return tools;
}

test("the docs show the lines that are tested here", () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  expect(read("../../../docs/configuration.md")).toContain(read("vercel-host-send.ts"));
});

test("a Vercel AI SDK model reads text and images, and its usage and a cut answer are reported", async () => {
  const { ask, standIn, requests } = await setUpVercel({ files: { "scan.pdf": scanPdf(1) } });
  standIn.reply({ text: "<think>Hmm</think>The fee is", stop: "length" });
  const { text, details } = await ask({ pdfs: ["a.pdf", "scan.pdf"] });
  expect(text).toMatch(/^The fee is/);
  expect(details).toMatchObject({
    model: "elsewhere/reader",
    truncated: true,
    usage: { inputTokens: 10, outputTokens: 5 },
  });
  expect(requests).toMatchObject([
    { model: "reader", system: expect.any(String), text: expect.stringContaining("420 euros") },
  ]);
  expect(imagesIn(requests[0])).toHaveLength(1);
});

test("the host's errors are read as a provider's: a rate limit is retried, and an overflow shrinks the parts", async () => {
  const { ask, standIn, requests } = await setUpVercel({
    files: { "b.pdf": densePdf(6) },
    provider: { contextTokens: 4000 },
  });
  standIn.reply({ error: "rate_limit" });
  expect((await ask({ pdf: "b.pdf" })).details.partial).toBe(false);
  expect(isJoin(requests.at(-1))).toBe(true);
});

test("when the host fails, documents go to no provider that the config does not name", async () => {
  const hostSend = vi.fn().mockRejectedValue(new Error("No such model."));
  const { options, standIn } = await setUp();
  const env = { ANTHROPIC_API_KEY: "key", ANTHROPIC_BASE_URL: standIn.baseUrl("anthropic-messages") };
  const tool = createPdfTool({
    ...options,
    env,
    hostSend,
    config: { agents: { defaults: { model: "amazon-bedrock/m" } } },
  });
  const { message } = await failureOf(tool.execute("call", { pdf: "a.pdf" }));
  expect(message).toBe("amazon-bedrock/m failed on a.pdf: No such model.");
  expect([hostSend.mock.calls.length, standIn.requests.length]).toEqual([1, 0]);
});

test("a host that ignores the signal does not outlast the deadline, and the passed-over models are listed", async () => {
  const model = { primary: "elsewhere/reader", fallbacks: ["no name"] };
  const { ask } = await setUp({ model, hostSend: () => new Promise(() => {}), requests: { timeoutMs: 20 } });
  const { attempts } = await failureOf(ask({ pdf: "a.pdf" }));
  expect(attempts.map(({ error }) => error)).toEqual([
    expect.stringContaining("neither provider/model"),
    expect.stringContaining("did not finish"),
  ]);
});

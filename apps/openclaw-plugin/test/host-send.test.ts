import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildPdf, picture } from "@openclaw/pdf-fixtures";
import { expect, test, vi } from "vitest";
import plugin from "../src/index.ts";
import { homeWith, toolsOf } from "./support.ts";

vi.mock("openclaw/plugin-sdk/simple-completion-runtime", () => ({
  prepareSimpleCompletionModelForAgent: async ({ modelRef }) => ({
    model: { input: modelRef.endsWith("blind") ? ["text"] : ["text", "image"], contextWindow: 50_000, maxTokens: 2000 },
  }),
}));

const DONE = { text: "Read.", stopReason: "stop", usage: { inputTokens: 5, cacheReadTokens: 2, outputTokens: 1 } };

function setUp(agents, { reply = async () => DONE, ...context } = {}) {
  const workspaceDir = homeWith("a.pdf");
  writeFileSync(join(workspaceDir, "scan.pdf"), buildPdf([picture(0, 0, 612, 792)]));
  const complete = vi.fn(reply);
  const { pdf_ask } = toolsOf(
    plugin,
    { sandboxed: true, workspaceDir, config: { agents }, ...context },
    undefined,
    complete,
  );
  return { ask: (pdf = "a.pdf") => pdf_ask.execute("call", { pdf }), requests: () => complete.mock.calls.flat() };
}

test("a model that only OpenClaw reaches gets the pages, within its own limits", async () => {
  const { ask, requests } = setUp({ defaults: { pdfModel: "amazon-bedrock/eyes" } });
  const { details } = await ask("scan.pdf");
  expect(details).toMatchObject({ model: "amazon-bedrock/eyes", usage: { inputTokens: 7, cachedInputTokens: 2 } });
  expect(requests()).toMatchObject([{ model: "amazon-bedrock/eyes", maxTokens: 2000 }]);
  expect(requests()[0].messages[0].content).toContainEqual({
    type: "image",
    mimeType: "image/png",
    data: expect.stringMatching(/^iVBOR/),
  });
});

test("no image is sent where OpenClaw would drop it", async () => {
  const { ask, requests } = setUp({ defaults: { pdfModel: "amazon-bedrock/blind" } });
  await expect(ask("scan.pdf")).rejects.toThrow("amazon-bedrock/blind");
  expect(requests()).toEqual([]);
});

test.each([
  [{}, undefined],
  [{ main: {}, other: { model: "openai/other" } }, "github-copilot/m"],
])("with the agents %j, the request names the model %s", async (entries, model) => {
  const { ask, requests } = setUp({ defaults: { model: "github-copilot/m" }, entries });
  await ask();
  expect(requests().map((request) => request.model)).toEqual([model]);
});

test.each([
  ["openai/gpt-6-luna", "eyJhbGciOi.eyJzdWIi.c2ln"],
  ["anthropic/claude-opus-5", "sk-ant-oat01-abc"],
])("a sign-in for %s is used through OpenClaw", async (pdfModel, token) => {
  const keys = { hasAuthForProvider: () => true, resolveApiKeyForProvider: async () => token };
  const refuse = vi.spyOn(globalThis, "fetch").mockRejectedValue(new Error("no direct request is expected"));
  const { details } = await setUp({ defaults: { pdfModel } }, keys).ask();
  refuse.mockRestore();
  expect(details).toMatchObject({ model: pdfModel, native: false, attempts: [] });
});

test.each([
  [async () => ({ text: "Half", stopReason: "error" }), 'ended with "error"'],
  [
    () => Promise.reject(new Error("Plugin LLM completion cannot override the target model.")),
    "llm.allowModelOverride",
  ],
])("failure %# is reported", async (reply, message) => {
  await expect(setUp({ defaults: { pdfModel: "google-vertex/m" } }, { reply }).ask()).rejects.toThrow(message);
});

import { APIS } from "@openclaw/provider-stand-in";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { AnswerText } from "../src/answer-text.ts";
import { chatChunk, screen, setUp, sse, text } from "./set-up.ts";

describe.each(APIS)("%s", (api) => {
  describe.each([
    ["streamed", false],
    ["as plain JSON", true],
  ])("%s", (_name, whole) => {
    test("gives the answer and its usage, and no reasoning", async () => {
      const { server, ask } = await setUp(api);
      const cached = api === "ollama" ? 0 : 60;
      server.reply({ whole, text: "总计 is 42.\n", reasoning: "Let me see", usage: { input: 100, output: 9, cached } });
      const { view, handlers } = screen();
      expect(await ask(handlers)).toEqual({
        text: "总计 is 42.\n",
        truncated: false,
        usage: { inputTokens: 100, outputTokens: 9, cachedInputTokens: cached },
      });
      expect(view).toEqual({ text: "总计 is 42.\n", voided: [] });
    });

    test("marks an answer that was cut at the cap", async () => {
      const { server, ask } = await setUp(api);
      server.reply({ whole, text: "The total is", stop: "length" });
      expect(await ask()).toMatchObject({ text: "The total is", truncated: true });
    });

    test.each([
      ["empty_answer", { text: " \n" }],
      ["reasoning_exhausted", { reasoning: "Hmm", stop: "length" }],
      ["reasoning_exhausted", { text: "<think>Hmm", stop: "length" }],
      ...(api === "ollama" ? [] : [["refused", { text: "I cannot", stop: "refusal" }]]),
    ])("fails with %s, keeps the usage and does not retry", async (code, reply) => {
      const { server, failure } = await setUp(api);
      server.reply({ whole, ...reply });
      expect(await failure()).toMatchObject({ code, usage: { inputTokens: 10, outputTokens: 5 } });
      expect(server.requests).toHaveLength(1);
    });

    test("never takes an unknown stop reason for a whole answer", async () => {
      const { server, failure } = await setUp(api);
      server.reply({ whole, text: "The total", stop: "unknown" });
      expect(await failure({ maxRetries: 0 })).toMatchObject({ code: "broken_off" });
    });
  });

  test("hands over text while the reply is still open", async () => {
    const { server, failure } = await setUp(api);
    server.reply({ text: ["First"], fault: "stall" });
    const controller = new AbortController();
    expect(await failure({ signal: controller.signal, onText: (piece) => controller.abort(piece) })).toBe("First");
    await server.requests[0].closed;
  });
});

const gemini = (value, finishReason) => ({ candidates: [{ content: { parts: [{ text: value }] }, finishReason }] });

test.each([
  ["google-generative-ai", sse({ promptFeedback: { blockReason: "PROHIBITED_CONTENT" } }), "PROHIBITED_CONTENT"],
  ["anthropic-messages", { stop: "refusal" }, "This could enable cyber harm."],
  ["google-generative-ai", sse(gemini("Once upon", "RECITATION")), "RECITATION"],
  ["openai-completions", sse(chatChunk({ refusal: "Not " }), chatChunk({ refusal: "that." }, "stop")), "Not that."],
  [
    "openai-responses",
    sse({ type: "response.incomplete", response: { incomplete_details: { reason: "content_filter" } } }),
    "content_filter",
  ],
])("%s refusal %# gives its reason", async (api, reply, reason) => {
  const { server, failure } = await setUp(api);
  server.reply(reply);
  expect(await failure()).toMatchObject({ code: "refused", message: expect.stringContaining(reason) });
});

test("Google's CONTINUATION is a cut answer, and the documents are not sent again", async () => {
  const { server, ask } = await setUp("google-generative-ai");
  const [candidate] = gemini("Half", "CONTINUATION").candidates;
  server.reply(sse({ candidates: [{ ...candidate, continuationToken: "abcd" }] }));
  expect(await ask()).toMatchObject({ text: "Half", truncated: true });
  expect(server.requests).toHaveLength(1);
});

test.each([
  ["a [DONE] that Google's SDK cannot parse", "google-generative-ai", sse(gemini("ok", "STOP"), "[DONE]")],
  ['the finish reason "end"', "openai-completions", { text: "ok", stopReason: "end" }],
  ["one chunk with no usage", "openai-completions", sse(chatChunk({ content: "ok" }, "stop"), "[DONE]")],
  [
    "a stream labelled as JSON",
    "openai-completions",
    { ...sse(chatChunk({ content: "ok" }, "stop")), headers: { "content-type": "application/json" } },
  ],
  [
    "a reasoning field",
    "openai-completions",
    sse(chatChunk({ reasoning: "Hmm" }), chatChunk({ content: "\n\nok" }, "stop")),
  ],
  [
    "Mistral's thinking chunks",
    "openai-completions",
    sse(
      chatChunk({ content: [{ type: "thinking", thinking: [text("Hmm")] }, text("o")] }),
      chatChunk({ content: "k" }, "stop"),
    ),
  ],
])("copes with %s", async (_name, api, reply) => {
  const { server, ask } = await setUp(api);
  server.reply(reply);
  expect(await ask({ maxRetries: 0 })).toMatchObject({ text: "ok", truncated: false });
});

describe("inline reasoning", () => {
  test.each([
    ["<think>a < b</think>\n\nAnswer", "Answer", false],
    ["\n<think></think><thinking>more</thinking> Answer", "Answer", false],
    ["[THINK]Hmm[/THINK]Answer", "Answer", false],
    ["<think>Hmm</think>It ends with </think>\nand so on", "It ends with </think>\nand so on", false],
    ["Opened by the template.\n</think>\n\nAnswer", "Answer", true],
    ["R1 writes\n<think>\nthis\n</think>\nfirst", undefined, false],
    ["The tag `</think>` ends it", undefined, false],
    ["  <table> stays", undefined, false],
    ["<thin", undefined, false],
  ])("%j is read the same however it is split", async (reply, expected = reply, mayVoid) => {
    await fc.assert(
      fc.property(fc.uniqueArray(fc.nat(reply.length), { maxLength: reply.length }), (cuts) => {
        const { view, handlers } = screen();
        const answer = new AnswerText(handlers, true);
        const starts = [0, ...cuts.sort((a, b) => a - b)];
        for (const [index, start] of starts.entries()) answer.add(reply.slice(start, starts[index + 1]));
        answer.end();
        expect([answer.text, view.text]).toEqual([expected, expected]);
        if (!mayVoid) expect(view.voided).toEqual([]);
      }),
      { seed: 1 },
    );
  });

  test("a lone closing tag is kept where the document holds one", async () => {
    const { server, ask } = await setUp("openai-completions");
    server.respond(() => "It says:\n</think>\nThe end");
    expect((await ask()).text).toBe("The end");
    expect((await ask({ parts: [text("Models write </think>")] })).text).toBe("It says:\n</think>\nThe end");
  });
});

const bareGoogle = (piece, finishReason) => ({ candidates: [{ content: { parts: [{ text: piece }] }, finishReason }] });

test.each([
  ["openai-completions", { choices: [{ message: { content: "Whole." } }] }],
  ["openai-responses", { output: [{ type: "message", content: [{ type: "output_text", text: "Whole." }] }] }],
  ["anthropic-messages", { content: [{ type: "text", text: "Whole." }] }],
  ["google-generative-ai", bareGoogle("Whole.")],
  ["google-generative-ai", [bareGoogle("Who"), bareGoogle("le.", "STOP")]],
])("%s takes whole JSON from a gateway that leaves out all it can: %j", async (api, body) => {
  const { server, ask } = await setUp(api);
  server.respond(() => ({ status: 200, headers: { "content-type": "text/plain" }, body: JSON.stringify(body) }));
  expect(await ask()).toMatchObject({ text: "Whole.", truncated: false });
});

test.each([
  ["ollama", { message: { content: "Half" }, done: false }],
  ["openai-responses", { status: "in_progress", output: [] }],
  ["google-generative-ai", [bareGoogle("Ha"), bareGoogle("lf")]],
])("%s does not take an unfinished reply for a whole one: %j", async (api, body) => {
  const { server, failure } = await setUp(api);
  server.respond(() => ({ status: 200, body }));
  expect(await failure()).toMatchObject({ code: "broken_off" });
});

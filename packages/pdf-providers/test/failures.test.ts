import { once } from "node:events";
import { createServer } from "node:http";
import { APIS } from "@openclaw/provider-stand-in";
import { describe, expect, test } from "vitest";
import { ProviderError } from "../src/index.ts";
import { image, pdf, setUp, sse, text } from "./set-up.ts";

describe.each(APIS)("%s", (api) => {
  test.each([
    ["auth_failed", { apiKey: "another" }, [text("Hi")]],
    ["request_too_large", { maxBodyBytes: 10 }, [text("Hi")]],
    ["context_overflow", { contextTokens: 10 }, [text("word ".repeat(20))]],
    ["too_many_images", { maxImages: 1 }, [image(), image()]],
    ["images_unsupported", { textOnly: true }, [image()]],
    ["bad_request", {}, [{ ...image(), data: Buffer.from("no picture") }]],
    ...(!["anthropic-messages", "google-generative-ai"].includes(api)
      ? []
      : [
          ["pdf_refused", {}, [pdf("damaged")]],
          ["pdf_refused", {}, [pdf("%PDF-1.7 /Encrypt %%EOF")]],
          ["pdf_refused", { maxPdfPages: 1 }, [pdf(), pdf()]],
        ]),
  ])("a broken limit gives %s, with no retry", async (code, limits, parts) => {
    const { server, failure } = await setUp(api, limits);
    const error = await failure({ parts });
    expect(error).toBeInstanceOf(ProviderError);
    expect(error.code).toBe(code);
    expect(server.requests).toHaveLength(1);
  });

  test.each([
    ["quota", "quota_exceeded", 1],
    ["not_found", "model_not_found", 1],
    ["image_too_large", "image_too_large", 1],
    ["rate_limit", "rate_limited", 3],
    ["server", "server_error", 3],
  ])("%s gives %s after %i requests", async (error, code, requests) => {
    const { server, failure } = await setUp(api);
    server.respond(() => ({ error }));
    expect((await failure()).code).toBe(code);
    expect(server.requests).toHaveLength(requests);
  });

  test.each([
    ["server_error", { status: 502, headers: { "content-type": "text/html" }, body: "<h1>Bad gateway</h1>" }],
    ["bad_response", { status: 200, headers: { "content-type": "text/html" }, body: "<h1>Sign in</h1>" }],
    ["rate_limited", { status: 200, body: { error: { code: 429, message: "Slow down" } } }],
    ["broken_off", { status: 200, body: {} }],
    ["broken_off", { status: 204 }],
    ["broken_off", sse("{not json")],
  ])("an odd reply gives %s", async (code, reply) => {
    const { server, failure } = await setUp(api);
    server.reply(reply);
    expect((await failure({ maxRetries: 0 })).code).toBe(code);
  });
});

const nested = (message, more) => ({ error: { message, ...more } });
const flat = (message) => ({ object: "error", message });

test.each([
  ["OpenRouter", 400, nested("This endpoint's maximum context length is 8192 tokens."), "context_overflow"],
  ["vLLM", 400, flat("This model's maximum context length is 4096 tokens. Reduce max_tokens."), "context_overflow"],
  ["xAI", 400, { code: "invalid", error: "This model's maximum prompt length is 131072" }, "context_overflow"],
  ["Groq", 400, nested("Please reduce the length of the messages or completion."), "context_overflow"],
  ["llama.cpp", 500, nested("too big", { type: "exceed_context_size_error", n_ctx: 4096 }), "context_overflow"],
  ["LM Studio", 400, { error: "The number of tokens to keep is greater than the context length" }, "context_overflow"],
  [
    "Together",
    400,
    nested("The input (9 tokens) is longer than the model's context length (8 tokens)."),
    "context_overflow",
  ],
  ["Kimi", 400, nested("Your request exceeded model token limit: 8 (requested: 9)"), "context_overflow"],
  ["MiniMax", 400, nested("invalid params, context window exceeds limit"), "context_overflow"],
  ["DashScope", 400, nested("Range of input length should be [1, 30720]"), "context_overflow"],
  ["z.ai", 400, nested("Prompt too long"), "context_overflow"],
  ["z.ai", 400, nested("Prompt exceeds max length"), "context_overflow"],
  ["Copilot", 400, nested("prompt token count of 9 exceeds the limit of 8"), "context_overflow"],
  ["Bedrock", 400, { message: "Input is too long for requested model." }, "context_overflow"],
  ["a gateway", 400, nested("The request exceeds this model's context window"), "context_overflow"],
  ["vLLM", 400, flat("At most 1 image(s) may be provided in one request."), "too_many_images"],
  ["vLLM", 400, flat("At most 0 image(s) may be provided in one request."), "images_unsupported"],
  ["Groq", 400, nested("Too many images provided. This model supports up to 5 images"), "too_many_images"],
  ["Groq", 413, nested("Request Entity Too Large"), "request_too_large"],
  ["OpenAI", 429, nested("Request too large for gpt on tokens per min (TPM)"), "request_too_large"],
  ["OpenAI", 429, nested("Rate limit for input-images per min exceeded"), "rate_limited"],
  ["OpenRouter", 404, nested("No endpoints found that support image input"), "images_unsupported"],
  ["OpenRouter", 402, nested("Insufficient credits"), "quota_exceeded"],
  ["Google", 400, nested("The total referenced files bytes are too large to be read"), "request_too_large"],
  ["Azure", 400, nested("The prompt was filtered", { code: "content_filter" }), "refused"],
  ["a proxy", 403, "Forbidden", "auth_failed"],
  ["a proxy", 408, "Timeout", "server_error"],
  ["a server that was sent no PDF", 400, nested("Unknown model pdf-reader"), "bad_request"],
])("%s, status %i: %j is %s", async (_provider, status, body, code) => {
  const { server, failure } = await setUp("openai-completions");
  server.reply({ status, body });
  expect(await failure({ maxRetries: 0 })).toMatchObject({ code, status });
});

const overflow = { type: "error", code: "context_length_exceeded", message: "Too long" };

test.each([
  ["openai-responses", sse(overflow), "context_overflow"],
  ["openai-responses", { ...sse(), body: `event: error\n${sse(overflow).body}` }, "context_overflow"],
  ["openai-responses", sse({ type: "response.failed", response: { error: overflow } }), "context_overflow"],
  ["openai-completions", sse(flat("This model's maximum context length is 4096")), "context_overflow"],
  ["openai-completions", sse({ choices: [{ error: { code: 429 }, finish_reason: "error" }] }), "rate_limited"],
  ["google-generative-ai", { ...sse(), body: JSON.stringify(nested("Busy", { code: 429 })) }, "rate_limited"],
])("%s: error %# inside a stream", async (api, reply, code) => {
  const { server, failure } = await setUp(api);
  server.reply(reply);
  expect((await failure({ maxRetries: 0 })).code).toBe(code);
});

test("Anthropic's size limit for images is recognised", async () => {
  const { failure } = await setUp("anthropic-messages");
  expect((await failure({ parts: [image(8001)] })).code).toBe("image_too_large");
});

test("a message names the cause and quotes the provider", async () => {
  const { failure } = await setUp("anthropic-messages");
  expect((await failure({ parts: [pdf("damaged")] })).message).toBe(
    "The provider refused the PDF (HTTP 400): The PDF specified was not valid.",
  );
});

test("a proxy that hangs up on a large upload has refused its size", async () => {
  await using proxy = createServer((_request, response) => response.writeHead(413, { connection: "close" }).end());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const { failure } = await setUp("anthropic-messages");
  const model = { baseUrl: `http://127.0.0.1:${proxy.address().port}` };
  const error = await failure({ model, parts: [{ type: "pdf", data: new Uint8Array(20e6) }], maxRetries: 5 });
  expect(error.code).toBe("request_too_large");
});

test.each([
  "Could not process document",
  "Unable to process input file",
  "Request contains an invalid argument.",
  "Bad Request",
])("%j is a refusal of the PDF when one was sent", async (message) => {
  const { server, failure } = await setUp("google-generative-ai");
  server.respond(() => ({ status: 400, body: nested(message) }));
  expect((await failure({ parts: [pdf()] })).code).toBe("pdf_refused");
  expect((await failure()).code).toBe("bad_request");
});

const failed = (code) => sse({ type: "response.failed", response: { error: { code, message: "No." } } });

test.each([
  ["openai-responses", failed("bio_policy"), "refused"],
  ["openai-responses", failed("image_parse_error"), "bad_request"],
  ["openai-responses", failed("image_file_too_large"), "image_too_large"],
  ["openai-responses", { stopReason: "reasoning_deadline_exceeded" }, "reasoning_exhausted"],
  ["google-generative-ai", { stopReason: "ESCALATION" }, "refused"],
  ["google-generative-ai", { stopReason: "PUP_LIMITED_DISABLED" }, "refused"],
  ["openai-completions", { stopReason: "model_context_window_exceeded" }, "context_overflow"],
])("%s: permanent failure %# is sent once", async (api, reply, code) => {
  const { server, failure } = await setUp(api);
  server.respond(() => reply);
  expect([(await failure()).code, server.requests.length]).toEqual([code, 1]);
});

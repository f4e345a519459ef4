import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { APIS } from "@openclaw/provider-stand-in";
import { describe, expect, test } from "vitest";
import { defaultOutputCap } from "../src/index.ts";
import { chatChunk, image, KEY, pdf, setUp, sse, text } from "./set-up.ts";

describe.each(APIS)("%s", (api) => {
  test("sends the system text, the parts in order, the cap and the key", async () => {
    const { server, ask } = await setUp(api, { apiKey: KEY });
    const parts = [text("页 1 ไทย 😀"), image(1), text("Page 2"), image(2), text('Why "$&"?')];
    await ask({ system: "Be brief.", parts });
    expect(server.requests).toMatchObject([{ model: "reader", system: "Be brief.", maxOutputTokens: 8000, parts }]);
  });

  test("leaves out blank text and mends half a surrogate pair", async () => {
    const { server, ask, failure } = await setUp(api);
    await ask({ system: "", parts: [text(" \n"), text("a\ud83d")] });
    expect(server.requests[0].parts).toEqual([text("a\ufffd")]);
    expect(await failure({ parts: [text("")] })).toMatchObject({ code: "bad_request" });
    expect(server.requests).toHaveLength(1);
  });
});

test.each(["anthropic-messages", "google-generative-ai"])("%s carries PDFs byte for byte", async (api) => {
  const { server, ask } = await setUp(api);
  // Views into larger buffers, longer than one slice, with each remainder of base64's three bytes.
  const files = [0, 1, 2].map((extra) =>
    Buffer.concat([Buffer.from("..."), pdf().data, randomBytes(400_000 + extra)]).subarray(3),
  );
  await ask({ parts: [...files.map((data) => ({ ...pdf(), data })), text("Question?")] });
  const { parts } = server.requests[0];
  expect(parts.map((part) => part.type)).toEqual(["pdf", "pdf", "pdf", "text"]);
  expect(files.map((file, index) => file.equals(parts[index].data))).toEqual([true, true, true]);
});

test.each([
  ["anthropic-messages", "claude", true],
  ["openai-responses", "gpt-5.6", true],
  ["openai-responses", "gpt-5.10", true],
  ["openai-responses", "gpt-6-luna", true],
  ["openai-responses", "gpt-5.4-mini", undefined],
  ["openai-responses", "grok-4.7", undefined],
  ["openai-completions", "gpt-6-luna", true],
  ["openai-completions", "qwen", undefined],
])("the cache mark on %s with %s is %s", async (api, id, cached) => {
  const { server, ask } = await setUp(api);
  await ask({ model: { id }, parts: [image(), { ...image(), endsCachedPrefix: true }, text("Question?")] });
  expect(server.requests[0].parts.map((part) => part.cached)).toEqual([undefined, cached, undefined]);
});

test.each(["openai-responses", "openai-completions"])("%s asks for no cache write but the marked one", async (api) => {
  const { server, ask } = await setUp(api);
  await ask({ model: { id: "gpt-5.6-sol" } });
  await ask({ model: { id: "gpt-5.5" } });
  expect(server.requests.map(({ body }) => body.prompt_cache_options)).toEqual([{ mode: "explicit" }, undefined]);
});

test("Claude through OpenRouter is cached up to the last text of the documents", async () => {
  const { server, ask } = await setUp("openai-completions");
  const model = { provider: "openrouter", id: "anthropic/claude-sonnet-5" };
  await ask({ model, parts: [{ ...text("Page"), endsCachedPrefix: true }, text("Why?")] });
  await ask({ model, parts: [text("Page"), { ...image(), endsCachedPrefix: true }, text("Why?")] });
  expect(server.requests.map(({ parts }) => parts.findIndex((part) => part.cached))).toEqual([0, 0]);
});

test("OpenRouter's routing is sent, and never dropped to get an answer", async () => {
  const { server, failure } = await setUp("openai-completions");
  const routing = { zdr: true, only: ["azure"] };
  server.respond(() => ({ status: 400, body: { error: { message: "bad provider" } } }));
  await failure({ model: { routing } });
  expect(server.requests.map(({ body }) => body.provider)).toEqual([routing]);
});

test.each(APIS)("%s sends the effort of a model that has one, until it is refused", async (api) => {
  const { server, ask } = await setUp(api);
  await ask({ effort: "low" });
  await ask({ model: { effort: "medium" } });
  server.reply({ status: 400, body: { error: { message: "This model does not support the effort parameter." } } });
  await ask({ model: { effort: "medium" }, effort: "low" });
  expect(server.requests.map(({ effort }) => effort)).toEqual([undefined, "medium", "low", undefined]);
});

test("a server that is compatible with Anthropic finds the key in x-api-key", async () => {
  const { server, ask } = await setUp("anthropic-messages", { needsKeyHeader: true });
  await ask();
  expect(server.requests[0].headers["x-api-key"]).toBe(KEY);
});

test("a refused OAuth token is not retried as a rate limit", async () => {
  const { server, failure } = await setUp("anthropic-messages");
  server.respond(() => ({ error: "rate_limit" }));
  const error = await failure({ credentials: { apiKey: "sk-ant-oat01-abc" } });
  expect(error).toMatchObject({ code: "auth_failed", message: expect.stringContaining("ANTHROPIC_API_KEY") });
  expect(server.requests).toHaveLength(1);
});

test.each([
  ["openai-responses", "test", false],
  ["openai-completions", "openai", false],
  ["openai-completions", "mistral", undefined],
])("store on %s for %s is %s", async (api, provider, store) => {
  const { server, ask } = await setUp(api);
  await ask({ model: { provider } });
  expect(server.requests[0].body.store).toBe(store);
});

test("an Anthropic OAuth token brings its beta header", async () => {
  const { server, ask } = await setUp("anthropic-messages");
  await ask({ credentials: { apiKey: "sk-ant-oat01-abc" } });
  await ask();
  expect(server.requests.map(({ headers }) => headers["anthropic-beta"])).toEqual(["oauth-2025-04-20", undefined]);
});

test("the output cap suits the model", () => {
  expect(defaultOutputCap({ contextWindow: 1_000_000, maxOutputTokens: 64_000 })).toBe(64_000);
  expect(defaultOutputCap({ contextWindow: 100_000, maxOutputTokens: 64_000 })).toBe(50_000);
  expect(defaultOutputCap({ contextWindow: 200_000, maxOutputTokens: 4096 })).toBe(4096);
  expect(defaultOutputCap({ contextWindow: 4096, maxOutputTokens: 4096 })).toBe(1024);
});

describe("a field that the server turns down", () => {
  test("max_tokens gives way to max_completion_tokens", async () => {
    const { server, ask } = await setUp("openai-completions");
    const message = "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.";
    server.reply({ status: 400, body: { error: { message, code: "unsupported_parameter" } } });
    await ask({ maxRetries: 0 });
    expect(server.requests[1].body).toMatchObject({ max_completion_tokens: 8000 });
    expect(server.requests[1].body).not.toHaveProperty("max_tokens");
  });

  test("Mistral's extra_forbidden fields are dropped", async () => {
    const { server, ask } = await setUp("openai-completions");
    server.respond(({ body }) => {
      const extra = ["max_completion_tokens", "store", "stream_options"].filter((name) => name in body);
      const detail = extra.map((name) => ({ type: "extra_forbidden", loc: ["body", name] }));
      return extra.length > 0 ? { status: 422, body: { object: "error", message: { detail } } } : "ok";
    });
    const answer = await ask({ model: { provider: "openai", outputCapField: "max_completion_tokens" } });
    expect(answer.text).toBe("ok");
    expect(server.requests.at(-1).body.max_tokens).toBe(8000);
  });

  test("a complaint that persists ends the call, and Responses never drops store", async () => {
    const { server, failure } = await setUp("openai-responses");
    server.respond(() => ({ status: 400, body: { error: { message: "bad store and max_output_tokens" } } }));
    expect(await failure()).toMatchObject({ code: "bad_request" });
    expect(server.requests.map(({ body }) => body.store)).toEqual([false, false]);
  });
});

describe("Ollama", () => {
  test("is given the model's context, and reports what does not fit", async () => {
    const { server, ask, failure } = await setUp("ollama");
    const parts = [text("word ".repeat(8000))];
    await ask({ parts, model: { contextWindow: 32_768 } });
    expect(server.requests[0].body).toMatchObject({ truncate: false, shift: false, options: { num_ctx: 32_768 } });
    expect(await failure({ parts, model: { contextWindow: 8192 } })).toMatchObject({ code: "context_overflow" });
  });

  test("an older server that cuts the prompt anyway is caught", async () => {
    const { server, failure } = await setUp("ollama");
    server.reply({ text: "A guess", usage: { input: 8192, output: 5 } });
    expect(await failure({ model: { contextWindow: 8192 } })).toMatchObject({ code: "context_overflow" });
  });

  test("configured as an OpenAI-style server, it is asked again natively", async () => {
    const { server, ask } = await setUp("openai-completions");
    server.reply(sse({ ...chatChunk({ content: "A guess" }, "stop"), system_fingerprint: "fp_ollama" }), "Read");
    expect((await ask()).text).toBe("Read");
    expect(server.requests.map((request) => request.api)).toEqual(["openai-completions", "ollama"]);
  });

  test("text cannot take an image's place", async () => {
    const { server, ask } = await setUp("ollama");
    await ask({ parts: [text("[img] and [img-0.jpeg]"), image()] });
    expect(server.requests[0].parts).toEqual([text("[ img] and [ img-0.jpeg]"), image()]);
  });

  test("is asked whether a model sees images, where that is a guess", async () => {
    const request = { parts: [image()], model: { imagesGuessed: true } };
    const [blind, seeing] = [await setUp("ollama", { textOnly: true }), await setUp("ollama")];
    expect((await blind.failure(request)).code).toBe("images_unsupported");
    await seeing.ask(request);
    expect([blind.server.requests.length, seeing.server.requests.length]).toEqual([0, 1]);
  });

  test("takes no PDF", async () => {
    const { failure } = await setUp("ollama");
    expect(await failure({ parts: [pdf()] })).toMatchObject({ code: "pdf_refused" });
  });
});

test("importing the built package loads no SDK, and a call loads only its own", () => {
  const script = `
    import { registerHooks } from "node:module";
    const sdks = new Set();
    registerHooks({ resolve(name, context, next) {
      if (/^(openai|@anthropic-ai|@google)/.test(name)) sdks.add(name);
      return next(name, context);
    } });
    const { askModel } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
    const onImport = [...sdks];
    await askModel({ api: "openai-responses", baseUrl: "" }, {}, { parts: [] }).catch(() => {});
    console.log(JSON.stringify([onImport, [...sdks]]));`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  expect(JSON.parse(output)).toEqual([[], ["openai"]]);
});

test("Google is called at v1beta, or the version that its address names", async () => {
  const { server, ask } = await setUp("google-generative-ai");
  await ask({ model: { id: "gemini-3.1-pro-preview" } });
  await ask({ model: { baseUrl: `${server.baseUrl("google-generative-ai")}/v1` } });
  expect(server.requests.map(({ url }) => url.split("/")[1])).toEqual(["v1beta", "v1"]);
});

test("an output cap that is above the model's own is lowered to it", async () => {
  const { server, ask } = await setUp("anthropic-messages");
  const message = "max_tokens: 8000 > 4096, which is the maximum allowed number of output tokens";
  server.reply({ status: 400, body: { type: "error", error: { type: "invalid_request_error", message } } });
  expect((await ask()).text).toBe("ok");
  expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([8000, 4096]);
});

import { startStandIn } from "@openclaw/provider-stand-in";
import { Value } from "@sinclair/typebox/value";
import { createParser } from "eventsource-parser";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { answer, answerEvents } from "../src/schemas.ts";
import { failureOf, PATIENTLY, pdfOf, startServer, upload } from "./start-server.ts";

const KEY = "sk-the-operators-key";
const standIn = await startStandIn({ apiKey: KEY });
const provider = standIn.providerConfig("openai-completions", [{ id: "reader" }, { id: "spare" }]);
const server = await startServer({
  config: {
    agents: { defaults: { pdfModel: { fallbacks: ["local/spare"] }, models: { "local/spare": { alias: "second" } } } },
    models: { providers: { local: provider, other: provider, ollama: standIn.providerConfig("ollama") } },
  },
  flags: ["--model", "local/reader"],
});
afterAll(() => Promise.all([server.close(), standIn.close()]));
beforeEach(() => void (standIn.requests.length = 0));
const file = upload();

async function eventsOf(response: Response) {
  const events = [];
  createParser({ onEvent: ({ event, data }) => events.push([event, JSON.parse(data)]) }).feed(await response.text());
  for (const [name, data] of events) Value.Assert(answerEvents.properties[name], data);
  return events.filter(([name]) => name !== "progress");
}

test("answers about several uploads, with citations", async () => {
  standIn.reply("It was 1,460 (report.pdf, page 2).");
  const files = [file, upload(pdfOf("Minutes of the board."), "minutes.pdf")];
  const result = await (await server.form("ask", { file: files, prompt: "ส่วนเกินเท่าไร" })).json();
  expect(Value.Parse(["Clone", "Clean", "Assert"], answer, result)).toEqual(result);
  expect(result.text).toBe("It was 1,460 (report.pdf, page 2).");
  expect(result.details).toMatchObject({ model: "local/reader", citations: [{ pdf: "report.pdf", page: 2 }] });
  expect(standIn.requests[0].text).toMatch(/The surplus was 1,460.*Minutes of the board.*ส่วนเกินเท่าไร/s);
});

test("an upload's name may give it its own pages, and the answer comes apart from its notice", async () => {
  standIn.reply("In April.");
  const files = [upload(undefined, "report.pdf#page=3"), upload(pdfOf("Minutes of the board."), "a#page=2.pdf")];
  const result = await (await server.form("ask", { file: files, maxPages: 5 })).json();
  expect(result.details.coverage).toMatchObject([
    { pdf: "report.pdf", pagesRead: [3] },
    { pdf: "a#page=2.pdf", pagesRead: [1] },
  ]);
  expect([result.answer, result.text]).toEqual(["In April.", `In April.\n\n${result.details.notice}`]);
});

test("a schema comes as JSON, as text or as a file, and the answer says where each value is printed", async () => {
  const schema = { type: "object", properties: { surplus: { type: "number" } } };
  const written = JSON.stringify(schema);
  const files = [{ data: Buffer.from(await file.arrayBuffer()).toString("base64") }];
  for (const send of [
    () => server.json("ask", { files, schema }),
    () => server.form("ask", { file, schema: written }),
    () => server.form("ask", { file, schema: new File([`\ufeff${written}`], "schema.json") }),
  ]) {
    standIn.reply('{"surplus": 1460}');
    const result = await (await send()).json();
    expect(Value.Parse(["Clone", "Clean", "Assert"], answer, result)).toEqual(result);
    expect(result.details).toMatchObject({ data: { surplus: 1460 }, sources: [{ pointer: "/surplus", page: 2 }] });
  }
  for (const [bad, message] of [
    ["{", /^schema: is not valid JSON/],
    ['{"type": "invoice"}', /^schema: .*type/],
  ]) {
    expect(await failureOf(server.form("ask", { file, schema: bad }))).toMatchObject({
      status: 400,
      message: expect.stringMatching(message),
    });
  }
});

test("streams an answer, and takes back the text of a failed attempt", async () => {
  standIn.reply({ text: "A false start", stop: "refusal" }, { text: ["Line one.\n\n", "event: done"] });
  const events = await eventsOf(await server.form("ask", { file, stream: true }));
  const discard = events.findIndex(([name]) => name === "discard");
  const textOf = (part) => part.map(([, { text }]) => text).join("");
  expect(textOf(events.slice(0, discard))).toBe("A false start");
  expect(textOf(events.slice(discard + 1, -1))).toBe("Line one.\n\nevent: done");
  expect(events.at(-1)).toMatchObject([
    "done",
    { text: "Line one.\n\nevent: done", details: { model: "local/spare" } },
  ]);
});

test("reports failed models as a 502, or as the last event, without the key", async () => {
  const refusal = { status: 401, body: { error: { message: `Incorrect API key provided: ${KEY}` } } };
  standIn.reply(refusal, refusal, refusal, refusal);
  const failure = await failureOf(server.form("ask", { file }));
  expect(failure).toMatchObject({ status: 502, code: "all_models_failed" });
  const events = await eventsOf(await server.form("ask", { file }, { headers: { Accept: "text/event-stream" } }));
  expect(events).toEqual([["error", { error: { code: failure.code, category: "model", message: failure.message } }]]);
  expect(failure.message + server.log()).not.toContain(KEY);
});

test("a bad file gets its status even when a stream was asked for", async () => {
  const failure = await failureOf(server.form("ask", { file: upload(Buffer.from("%PDF-1.7 cut")), stream: true }));
  expect(failure).toMatchObject({ status: 422, code: "damaged_pdf" });
});

test.each(["LOCAL/spare", "second"])("a request may choose the offered model %s", async (model) => {
  expect((await (await server.form("ask", { file, model })).json()).details.model).toBe("local/spare");
});

test.each(["other/reader", "local/costly", "ollama/any", "nonsense"])("a request may not choose %s", async (model) => {
  expect(await failureOf(server.form("ask", { file, model }))).toMatchObject({
    status: 403,
    code: "model_not_allowed",
  });
  expect(standIn.requests).toEqual([]);
});

test.each([true, false])("a client that leaves cancels the model's request (stream: %s)", async (stream) => {
  standIn.reply({ text: "So far", fault: "stall" });
  const leave = new AbortController();
  const reply = server.form("ask", { file, stream }, { signal: leave.signal }).then((response) => response.text());
  await vi.waitUntil(() => standIn.requests.length > 0, PATIENTLY);
  leave.abort();
  await expect(reply).rejects.toThrow("abort");
  await standIn.requests[0].closed;
  await server.untilInProgress(0);
  expect(standIn.requests).toHaveLength(1);
});

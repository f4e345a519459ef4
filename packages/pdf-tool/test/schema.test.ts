import { describe, expect, it } from "vitest";
import { askPdf, checkSchema } from "../src/index.ts";
import { densePdf, failureOf, isJoin, pagesIn, prosePdf, range, setUp } from "./harness.ts";

const object = (properties, more) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
  ...more,
});
const FEE = object({ fee: { type: "number", minimum: 1 } });
const ROW = object({ word: { type: "string" } });
const json = JSON.stringify;

describe("an answer in a schema", () => {
  it.each([
    ["anthropic/claude-opus-4-6", true],
    ["google/gemini-3-pro", true],
    ["openai/gpt-5.4-mini", false],
    ["local/text", false],
    ["ollama/text", false],
  ])("is nothing but JSON from %s", async (model, native) => {
    const { ask, standIn, requests } = await setUp({ model });
    standIn.reply('{"fee": 420}');
    const { content, details } = await ask({ pdf: "a.pdf", schema: FEE });
    expect(content.map(({ text }) => JSON.parse(text))).toEqual([{ fee: 420 }]);
    expect(details).toMatchObject({ native, data: { fee: 420 }, attempts: [] });
    expect(requests[0].output.schema.properties).toHaveProperty("fee");
    expect(requests[0].system).not.toContain("(p. 3)");
  });

  it("has its notice apart, and is not streamed before it is valid", async () => {
    const { ask, standIn, options } = await setUp();
    standIn.reply(json({ fee: 420 }), json({ fee: 0 }), json({ fee: 420 }));
    const params = { pdf: "a.pdf", pages: "2", schema: `\ufeff${json(FEE)}\r\n` };
    const { content } = await ask(params);
    expect(content.map(({ text }) => text)).toEqual([json({ fee: 420 }), expect.stringMatching(/^\[Partial reading/)]);
    const pieces = [];
    const { text } = await askPdf(params, options, { onText: (piece) => pieces.push(piece), onDiscard() {} });
    expect([text, ...pieces]).toEqual([json({ fee: 420 }), json({ fee: 420 })]);
  });

  it("gets one retry with the faults, and then the next model", async () => {
    const { ask, standIn, requests } = await setUp({ model: { primary: "local/vision", fallbacks: ["local/text"] } });
    standIn.reply(json({ fee: 0, "</pdf-reply>": 1 }), "It is 420.", json({ fee: 420 }));
    const { details } = await ask({ pdf: "a.pdf", schema: FEE });
    expect(requests.map(({ model }) => model)).toEqual(["vision", "vision", "text"]);
    expect(requests[1].text).toContain("- /fee must be >= 1");
    expect(requests[1].text.match(/<\/pdf-reply>/g)).toHaveLength(1);
    expect(details.attempts).toMatchObject([{ error: "the answer does not fit the schema: it is not JSON" }]);
    expect(details).toMatchObject({ data: { fee: 420 }, usage: { outputTokens: 15 } });
  });

  it("fails when it is cut off, even if it parses", async () => {
    const { ask, standIn, requests } = await setUp();
    standIn.reply({ text: "[]", stop: "length" });
    const schema = { type: "array", items: ROW };
    expect(await failureOf(ask({ pdf: "a.pdf", schema }))).toMatchObject({ code: "answer_cut_off", category: "model" });
    expect(requests).toHaveLength(1);
  });

  it("chooses pages by the schema's fields", async () => {
    const files = { "long.pdf": prosePdf(40, { 27: "The mooring charge is 12 euros." }) };
    const { ask, standIn } = await setUp({ files });
    standIn.reply(json({ mooringCharge: 12 }));
    const schema = object({ mooringCharge: { type: "number" } });
    expect((await ask({ pdf: "long.pdf", schema, maxPages: 1 })).details.coverage[0].pagesRead).toEqual([27]);
  });

  it.each([
    [
      "draft 7",
      { $schema: "http://json-schema.org/draft-07/schema#", type: "array", items: [{ type: "number" }] },
      [1],
      ["1"],
    ],
    ["draft 2020", { type: "array", prefixItems: [{ type: "number" }] }, [1], ["1"]],
    ["a format", object({ on: { type: "string", format: "date" } }), { on: "2024-02-29" }, { on: "2023-02-29" }],
    ["cents", object({ sum: { type: "number", multipleOf: 0.01 } }), { sum: 19.99 }, { sum: 19.999 }],
    ["a loose escape", object({ id: { type: "string", pattern: "^\\d\\-\\d$" } }), { id: "1-2" }, { id: "12" }],
    ["$async", { ...FEE, $async: true }, { fee: 1 }, { fee: 0 }],
    [
      "recursion",
      object({ parts: { type: "array", items: { $ref: "#" } } }),
      { parts: [{ parts: [] }] },
      { parts: [1] },
    ],
    [
      "a pattern that never ends",
      object({ id: { type: "string", pattern: "^(a+)+$" } }),
      { id: "a" },
      { id: `${"a".repeat(60)}!` },
    ],
  ])("is validated against %s", async (_, schema, right, wrong) => {
    const { ask, standIn } = await setUp({ model: "ollama/text" });
    standIn.reply(json(wrong), json(right));
    expect((await ask({ pdf: "a.pdf", schema })).details.data).toEqual(right);
  });
});

describe("a bad schema", () => {
  const circle = { type: "object" };
  circle.properties = { circle };

  it.each([
    ["{type: object}", /^schema: not valid JSON/],
    [[FEE], /^schema: expected object/],
    [{ total: "number" }, /^schema: it has no "type"/],
    [object({ fee: { type: "money" } }), /^schema: \/properties\/fee\/type must be equal to one of .*"number"/],
    [object({ fee: { $ref: "other.json" } }), /^schema: can't resolve reference other.json/],
    [object({ id: { type: "string", pattern: "(" } }), /^schema: Invalid regular expression/],
    [{ ...FEE, description: "x".repeat(64_000) }, /the limit is 64000/],
    [circle, /nested more than 40 levels/],
  ])("is refused before any file is read (%#)", async (schema, message) => {
    const { ask } = await setUp();
    const refusal = { code: "invalid_parameter", parameter: "schema", message: expect.stringMatching(message) };
    expect(await failureOf(ask({ pdf: "missing.pdf", schema }))).toMatchObject(refusal);
    expect(await failureOf(checkSchema(schema))).toMatchObject(refusal);
  });

  it("is unset when it is empty", async () => {
    expect((await (await setUp()).ask({ pdf: "a.pdf", schema: {} })).text).toBe("ok");
  });
});

describe("answers from several parts", () => {
  const wordsIn = (text) => text.match(/w\d+x\d+z/g) ?? [];
  const ALL = range(1, 6).flatMap((page) => range(1, 48).map((line) => ({ word: `w${page}x${line}z` })));
  const rowsIn = ({ text }) => wordsIn(text).map((word) => ({ word }));
  const inParts = (model = "local/small") => setUp({ model, files: { "b.pdf": densePdf(6) } });

  it("join their lists with no request, and lose no row", async () => {
    const { ask, standIn, requests } = await inParts();
    standIn.respond((request) => json({ rows: rowsIn(request) }));
    const schema = object(
      { rows: { $ref: "#/$defs/rows" } },
      { $defs: { rows: { type: "array", items: ROW, minItems: 200 } } },
    );
    const { text, details } = await ask({ pdf: "b.pdf", schema });
    expect([JSON.parse(text), details.data]).toEqual([{ rows: ALL }, { rows: ALL }]);
    expect(requests.length).toBeGreaterThan(2);
    expect(requests.filter(isJoin)).toEqual([]);
  });

  it("ask the model for the other values, whatever it makes of the lists", async () => {
    const { ask, standIn, requests } = await inParts();
    standIn.respond((request) =>
      json(
        isJoin(request)
          ? { title: "Minutes", body: { rows: [ALL[0]] } }
          : { title: "Part", body: { rows: rowsIn(request) } },
      ),
    );
    const rows = { anyOf: [{ type: "array", items: ROW }, { type: "null" }] };
    const title = { $ref: "#/properties/body/properties/rows/anyOf/0/items/properties/word" };
    const schema = object({ title, body: object({ rows }) });
    const { details } = await ask({
      pdf: "b.pdf",
      schema,
    });
    expect(details.data).toEqual({ title: "Minutes", body: { rows: ALL } });
    expect(requests.filter(isJoin).map(({ text }) => text)).toEqual([
      expect.stringContaining('"/body/rows" has 288 rows'),
    ]);
  });

  it("keep equal rows unless uniqueItems is set, and let the model choose within maxItems", async () => {
    const { ask, standIn, requests } = await inParts();
    standIn.respond((request) =>
      json(isJoin(request) ? { all: [], unique: [], top: ["b"] } : { all: ["a"], unique: ["a"], top: ["a"] }),
    );
    const list = { type: "array", items: { type: "string" } };
    const schema = object({ all: list, unique: { ...list, uniqueItems: true }, top: { ...list, maxItems: 1 } });
    const { details } = await ask({ pdf: "b.pdf", schema });
    expect(details.data).toEqual({ all: requests.slice(1).map(() => "a"), unique: ["a"], top: ["b"] });
  });

  it("are notes when the schema has no list, and fail if those are cut off", async () => {
    const { ask, standIn, requests } = await inParts();
    standIn.respond((request) => (isJoin(request) ? json({ fee: 5 }) : "The fee is 5."));
    expect((await ask({ pdf: "b.pdf", schema: FEE })).details.data).toEqual({ fee: 5 });
    expect(requests.filter(({ output }) => output)).toEqual([requests.at(-1)]);
    expect(requests[0].text).toContain('"fee"');
    standIn.reply({ text: "The fee", stop: "length" });
    expect(await failureOf(ask({ pdf: "b.pdf", schema: FEE }))).toMatchObject({ code: "answer_cut_off" });
  });

  it("are made smaller when a list outgrows the output cap", async () => {
    const { ask, standIn } = await inParts("local/text");
    standIn.respond((request) =>
      pagesIn(request.text).length > 3 ? { text: "[", stop: "length" } : json(rowsIn(request)),
    );
    expect((await ask({ pdf: "b.pdf", schema: { type: "array", items: ROW } })).details.data).toEqual(ALL);
  });
});

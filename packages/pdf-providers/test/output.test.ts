import { APIS } from "@openclaw/provider-stand-in";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pdf, screen, setUp, text } from "./set-up.ts";

const string = { type: "string" };
const object = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });
const fields = (count, schema) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`f${i}`, schema]));
const output = (schema, name = "answer") => ({ name, schema });

const INVOICE = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  ...object(
    {
      number: { ...string, pattern: "^(?!0)\\d+\\b", minLength: 3, description: "As printed" },
      status: { enum: ["paid", "Due", null] },
      due: { type: ["string", "null"], format: "date" },
      rows: {
        type: "array",
        minItems: 2,
        uniqueItems: true,
        items: { $ref: "#/definitions/row", description: "One line" },
      },
      payer: {
        oneOf: [object({ kind: { const: "firm" }, vat: string }, ["kind"]), object({ kind: { const: "person" } })],
      },
      note: { allOf: [object({ by: string }), object({ signed: { const: true } }, [])] },
    },
    ["number", "rows"],
  ),
  definitions: { row: object({ amount: { type: "number", minimum: 0 }, unit: string }, ["amount"]) },
};
const TREE = object({ title: string, sections: { type: "array", items: { $ref: "#" } } });

describe.each(APIS)("%s", (api) => {
  test("takes a schema outside its subset at the first try, and tells the model what was left out", async () => {
    const { server, ask } = await setUp(api);
    const before = structuredClone(INVOICE);
    await ask({ output: output(INVOICE, "reading_plan") });
    const [request, second] = server.requests;
    expect([second, INVOICE]).toEqual([undefined, before]);
    expect(request.output.name).toBe(api.startsWith("openai") ? "reading_plan" : undefined);
    expect(request.output.schema.properties.number.description).toBe(
      'As printed (pattern: "^(?!0)\\\\d+\\\\b", minLength: 3)',
    );
    expect(request.text).toContain(JSON.stringify(request.output.schema));
  });

  test("gives the value in the caller's shape, in one piece", async () => {
    const { server, ask } = await setUp(api);
    const payer = { kind: "firm", vat: null };
    const reply = { number: "123", status: "due", due: null, rows: [{ amount: 1, unit: null }], payer, note: null };
    server.reply(`Here it is:\n\`\`\`json\n${JSON.stringify(reply, null, 1)}\n\`\`\``);
    const { view, handlers } = screen();
    const answer = await ask({ output: output(INVOICE), ...handlers });
    expect(JSON.parse(answer.text)).toEqual({
      number: "123",
      status: "Due",
      due: null,
      rows: [{ amount: 1 }],
      payer: { kind: "firm" },
    });
    expect(view).toEqual({ text: answer.text, voided: [] });
  });

  test("takes a list at the root", async () => {
    const { server, ask } = await setUp(api);
    server.respond((request) => (request.output.schema.type === "array" ? '["a"]' : '{"value":["a"]}'));
    expect((await ask({ output: output({ type: "array", items: string }) })).text).toBe('["a"]');
  });

  test("leaves a reply that is cut off, or is not JSON, as it came", async () => {
    const { server, ask } = await setUp(api);
    server.reply({ text: '{"title": "A', stop: "length" }, "```\n1\n```\n```\n2\n```");
    expect(await ask({ output: output(TREE) })).toMatchObject({ text: '{"title": "A', truncated: true });
    expect((await ask({ output: output(TREE) })).text).toBe("```\n1\n```\n```\n2\n```");
  });

  test("falls back to the prompt when the schema is refused, once for each model", async () => {
    const { server, ask } = await setUp(api, { refusesSchemas: true });
    await ask({ output: output(INVOICE), maxRetries: 0 });
    await ask({ output: output(INVOICE), maxRetries: 0 });
    expect(server.requests.map((request) => request.output !== undefined)).toEqual([true, false, false]);
    expect(server.requests[1].text).toContain('"rows"');
  });

  test("never sends a schema that the provider refuses", async () => {
    const { schema } = fc.letrec((tie) => ({
      schema: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(string, {}, { type: ["integer", "null"], maximum: 3 }, { enum: [1, "a", true] }, { $ref: "#" }),
        tie("schema").map((items) => ({ type: "array", items, maxItems: 4 })),
        fc
          .tuple(tie("schema"), tie("schema"), fc.subarray(["a", "b"]))
          .map(([a, b, required]) => object({ a, b }, required)),
        fc
          .tuple(fc.constantFrom("anyOf", "oneOf"), tie("schema"), tie("schema"))
          .map(([union, ...all]) => ({ [union]: all })),
      ),
    }));
    const { server, ask } = await setUp(api);
    const isTakenAtOnce = async (inner) => {
      server.requests.length = 0;
      await ask({ model: {}, output: output(object({ inner }, [])) });
      expect(server.requests).toHaveLength(1);
    };
    await fc.assert(fc.asyncProperty(schema, isTakenAtOnce), { seed: 1, numRuns: 40 });
  });
});

test.each(["anthropic-messages", "google-generative-ai"])(
  "%s takes a schema beside a PDF, or does without",
  async (api) => {
    const { server, ask } = await setUp(api, { refusesSchemas: true });
    await ask({ parts: [pdf(), text("Total?")], output: output(INVOICE) });
    expect(server.requests.map((request) => [request.parts[0].type, request.output !== undefined])).toEqual([
      ["pdf", true],
      ["pdf", false],
    ]);
  },
);

test.each([
  ["anthropic-messages", "30 optional fields", object(fields(30, string), []), true],
  ["anthropic-messages", "17 unions", object(fields(17, { type: ["string", "null"] })), undefined],
  ["anthropic-messages", "a tree", TREE, undefined],
  ["anthropic-messages", "a map", { type: "object", additionalProperties: string }, undefined],
  ["google-generative-ai", "a tree", TREE, undefined],
  ["google-generative-ai", "a map", { type: "object", additionalProperties: string }, true],
  ["openai-responses", "a tree", TREE, true],
  ["openai-responses", "a map", { type: "object", additionalProperties: string }, false],
  ["openai-completions", "1,001 enum values", object({ code: { enum: Object.keys(fields(1001)) } }), false],
])("%s with %s", async (api, _what, schema, isEnforced) => {
  const { server, ask } = await setUp(api);
  await ask({ output: output(schema) });
  expect(server.requests.map((request) => request.output && (request.output.strict ?? true))).toEqual([isEnforced]);
});

test("references that double at each level are not written out", async () => {
  const pair = (level) => object(fields(2, { $ref: `#/$defs/${level + 1}` }));
  const $defs = { ...Array.from({ length: 40 }, (_, level) => pair(level)), 40: string };
  const { server, ask } = await setUp("ollama");
  await ask({ output: output({ $ref: "#/$defs/0", $defs }) });
  expect(server.requests[0].output.schema.$defs).toEqual($defs);
});

test("DeepSeek is asked for JSON without a schema", async () => {
  const { server, ask } = await setUp("openai-completions");
  await ask({ model: { provider: "deepseek" }, output: output(INVOICE) });
  expect(server.requests[0].body.response_format).toEqual({ type: "json_object" });
});

test("a local server's 500 about its grammar drops the schema, and a passing fault does not", async () => {
  const { server, ask } = await setUp("ollama");
  server.reply({ error: "server" }, { status: 500, body: { error: "invalid JSON schema in format" } });
  await ask({ output: output(INVOICE) });
  expect(server.requests.map((request) => request.output !== undefined)).toEqual([true, true, false]);
});

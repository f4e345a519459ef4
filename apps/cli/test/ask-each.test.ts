import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lockPdf } from "@openclaw/pdf-fixtures";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { startStandIn } from "@openclaw/provider-stand-in";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { pdfSaying, REPORT, startCli } from "./run-cli.ts";

const invoice = (total) => pdfSaying(`The total is ${total} dollars.`);
const totalIn = ({ text }) => text.match(/total is (\d+)/)?.[1];

async function setUp(files) {
  const provider = await startStandIn();
  onTestFinished(() => provider.close());
  provider.respond((request) => `It is ${totalIn(request)} (p. 1).`);
  const local = provider.providerConfig("openai-completions", [{ id: "reader" }]);
  const config = { agents: { defaults: { pdfModel: "local/reader" } }, models: { providers: { local } } };
  const home = folderWith({ ".openclaw/openclaw.json": JSON.stringify(config), ...files });
  const start = (args, options = undefined) => startCli(home, ["ask", ...args], options);
  async function each(args = [], options = undefined) {
    provider.requests.length = 0;
    const result = await start(["in", "--each", ...args], options).finished;
    const lines = result.stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
    return { ...result, lines, asked: provider.requests.map(totalIn).sort() };
  }
  return { provider, home, start, each, kept: join(home, ".cache/pdf-tool/answers") };
}

test("each PDF gets its own question and line, in order, past a bad file and a failed request", async () => {
  const files = {
    "in/a.pdf": invoice(11),
    "in/b.pdf": "nonsense",
    "in/c.pdf": invoice(33),
    "in/sub/a.pdf": invoice(44),
  };
  const { provider, each } = await setUp(files);
  provider.respond((request) => (totalIn(request) === "33" ? { error: "auth" } : `It is ${totalIn(request)} (p. 1).`));
  const { status, lines, stderr } = await each();
  expect(lines).toMatchObject([
    { pdf: "in/a.pdf", answer: "It is 11 (p. 1).", partial: false, citations: [{ page: 1 }], reused: false },
    { pdf: "in/b.pdf", partial: true, error: { code: "not_a_pdf" } },
    { pdf: "in/c.pdf", partial: true, error: { code: "auth_failed" } },
    { pdf: "in/sub/a.pdf", answer: "It is 44 (p. 1)." },
  ]);
  expect(stderr).toMatch(/1 of 4: in\/a.pdf answered.*3 of 4: in\/c.pdf failed.*2 of 4 files failed/s);
  expect(status).toBe(3);
});

test("a rerun pays only for what failed or changed, and still writes every line", async () => {
  const { provider, home, each } = await setUp({
    "in/a.pdf": invoice(11),
    "in/b.pdf": invoice(22),
    "in/c.pdf": invoice(33),
  });
  provider.reply({ error: "auth" });
  await each(["--jobs", "1"]);
  writeFileSync(join(home, "in/c.pdf"), invoice(34));
  const { status, lines, asked } = await each(["--max-mb", "20"]);
  expect([status, asked]).toEqual([0, ["11", "34"]]);
  expect(lines).toMatchObject([{ reused: false }, { answer: "It is 22 (p. 1).", reused: true }, { reused: false }]);
});

test.each([[["-p", "Another question"]], [["--pages", "1"]], [["-m", "local/other"]], [["--force"]]])(
  "a rerun with %j asks again",
  async (args) => {
    const { each } = await setUp({ "in/a.pdf": invoice(11) });
    await each();
    expect((await each(args)).asked).toEqual(["11"]);
  },
);

test("three files are asked about at once, a slow one holds up no other, and Ctrl-C loses no answer", async () => {
  const totals = [10, 11, 12, 13, 14, 15, 16, 17, 18, 19];
  const { provider, start, each } = await setUp(
    Object.fromEntries(totals.map((total) => [`in/${total}.pdf`, invoice(total)])),
  );
  provider.respond((request) => (["10", "17", "18"].includes(totalIn(request)) ? { fault: "silence" } : "Done"));
  const { child, finished } = start(["in", "--each"]);
  await vi.waitUntil(() => provider.requests.length >= 9, { timeout: 30_000 });
  child.kill("SIGINT");
  await finished;
  expect(provider.requests.map(totalIn)).not.toContain("19");
  provider.respond(() => "Done");
  expect((await each()).asked).toEqual(["10", "17", "18", "19"]);
});

test("a kept answer is unreadable without the file's password, and is asked for again if damaged or old", async () => {
  const { each, kept } = await setUp({ "in/a.pdf": await lockPdf(invoice(7654321), "open") });
  const unlocked = () => each([], { env: { PDF_TOOL_PASSWORD: "open" } });
  await unlocked();
  const [path] = readdirSync(kept).map((name) => join(kept, name));
  expect(readFileSync(path, "latin1")).not.toContain("7654321");
  expect((await each()).lines).toMatchObject([{ error: { code: "password_required" } }]);
  expect((await unlocked()).asked).toEqual([]);
  writeFileSync(path, readFileSync(path).subarray(0, -1));
  expect((await unlocked()).asked).toEqual(["7654321"]);
  utimesSync(path, 0, 0);
  expect((await unlocked()).asked).toEqual(["7654321"]);
});

test("with nowhere to keep answers, the batch says so once and goes on", async () => {
  const { each } = await setUp({ "in/a.pdf": invoice(11), "in/b.pdf": invoice(22), ".cache/pdf-tool/answers": "" });
  const { status, lines, stderr } = await each();
  expect([status, lines.length, stderr.match(/cannot be kept/g).length]).toEqual([0, 2, 1]);
});

test("--answer-only and a line keep the closing lines apart, and #page= gives a file its own pages", async () => {
  const { provider, start, each } = await setUp({ "in/a.pdf": REPORT });
  provider.respond(() => "At six.");
  expect(await start(["in/a.pdf#page=2", "--answer-only"]).finished).toMatchObject({
    status: 0,
    stdout: "At six.\n",
    stderr: expect.stringContaining("Partial reading"),
  });
  expect(provider.requests[0].text).toMatch(/^(?!.*tide).*ferry/s);
  const { lines } = await each(["in/a.pdf#page=3"]);
  expect(lines).toMatchObject([
    { partial: false },
    { answer: "At six.", partial: true, notice: expect.stringContaining("page 3") },
  ]);
});

describe("--schema", () => {
  const SCHEMA = { type: "object", properties: { total: { type: "number" } }, required: ["total"] };
  const files = { "in/a.pdf": invoice(1234), "in/b.pdf": invoice(5678), "s.json": JSON.stringify(SCHEMA) };

  test("a line has the data and its sources, or the error of a model that keeps to no schema", async () => {
    const { provider, home, each } = await setUp(files);
    provider.respond((request) => (totalIn(request) === "1234" ? '{"total": 1234}' : '{"total": "much"}'));
    const { status, lines } = await each(["--schema", "s.json"]);
    expect(lines).toMatchObject([
      { data: { total: 1234 }, sources: [{ pointer: "/total", page: 1, box: {} }], partial: false },
      { error: { code: "invalid_answer" } },
    ]);
    expect(status).toBe(7);

    provider.respond((request) => `{"total": ${totalIn(request)}}`);
    writeFileSync(
      join(home, "s.json"),
      `\ufeff// As an editor saves it\r\n${JSON.stringify(SCHEMA, null, 2).replace(/\n}$/, ",\r\n}")}`,
    );
    expect((await each(["--schema", "s.json"])).asked).toEqual(["5678"]);
    writeFileSync(join(home, "s.json"), JSON.stringify({ ...SCHEMA, description: "Before tax" }));
    expect((await each(["--schema", "s.json"])).asked).toEqual(["1234", "5678"]);
  });

  test("standard output is nothing but the JSON, even of a partial reading", async () => {
    const { provider, start } = await setUp({ ...files, "long.pdf": REPORT });
    provider.respond(() => '{"total": 6}');
    const { stdout, stderr } = await start(["long.pdf", "--pages", "2", "--schema", "s.json", "--stream"]).finished;
    expect([JSON.parse(stdout), stderr]).toEqual([{ total: 6 }, expect.stringContaining("Partial reading")]);
  });

  test.each([
    [undefined, "bad.json: file not found"],
    ["", "bad.json holds no JSON Schema"],
    ['{"type": "object"', "bad.json:1:18"],
    ['{"type": "invoice"}', "type"],
  ])("%j is one error, before any file is read", async (content, words) => {
    const { each } = await setUp({ ...files, ...(content !== undefined && { "bad.json": content }) });
    const { status, stdout, stderr, asked } = await each(["--schema", "bad.json"]);
    expect([status, stdout, asked]).toEqual([2, "", []]);
    expect(stderr).toMatch(new RegExp(`^pdf-tool: --schema: .*${words}.*\n$`));
  });
});

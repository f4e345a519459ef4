import { once } from "node:events";
import { join } from "node:path";
import { lockPdf } from "@openclaw/pdf-fixtures";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { startStandIn } from "@openclaw/provider-stand-in";
import { describe, expect, onTestFinished, test } from "vitest";
import { pdfSaying, REPORT, runCli, startCli } from "./run-cli.ts";

/** A home whose config knows the providers `local` and `anthropic`, and an environment with a key for the latter. */
async function setUp(defaults = {}, files = {}) {
  const provider = await startStandIn();
  onTestFinished(() => provider.close());
  const local = { ...provider.providerConfig("openai-completions", [{ id: "reader" }]), apiKey: "${LOCAL_KEY}" };
  const home = folderWith({
    "a.pdf": REPORT,
    ".openclaw/openclaw.json": `// JSON5\n${JSON.stringify({ agents: { defaults }, models: { providers: { local, anthropic: {} } } })}`,
    ".openclaw/.env": "LOCAL_KEY=from-state",
    ...files,
  });
  const env = { ANTHROPIC_API_KEY: "sk-secret", ANTHROPIC_BASE_URL: provider.baseUrl("anthropic-messages") };
  const start = (args, options = {}) => startCli(home, args, { ...options, env: { ...env, ...options.env } });
  return { provider, start, run: (args, options = undefined) => start(args, options).finished };
}

const LOCAL = { pdfModel: { primary: "local/reader", fallbacks: ["local/spare"] } };
const partTypes = ({ parts }) => parts.map(({ type }) => type);

describe("with no model", () => {
  test("the README's first command prints the passage that answers, and says that no model was asked", async () => {
    const sample = join(import.meta.dirname, "../../../samples/harbour-report.pdf");
    const { status, stdout, stderr } = await runCli(folderWith(), [sample, "When does the east channel close?"]);
    expect(stdout).toMatch(/^No model was asked\..*\n\npage 3: .*east channel/);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  });

  test.each([[["ask", "a.pdf", "-p", "When?"]], [["models"]]])("%j says what to set", async (args) => {
    expect(await runCli(folderWith({ "a.pdf": REPORT }), args)).toMatchObject({
      status: 6,
      stderr: expect.stringContaining("Set ANTHROPIC_API_KEY"),
    });
  });
});

test("a key in the environment is enough for the short form, in native mode", async () => {
  const { provider, run } = await setUp();
  provider.reply("At six.");
  expect(await run(["a.pdf", "When does the ferry leave?"])).toMatchObject({
    status: 0,
    stdout: "At six.\n",
    stderr: "",
  });
  expect(partTypes(provider.requests[0])).toContain("pdf");
  expect(provider.requests[0].text).toContain("When does the ferry leave?");
});

test("ask reads several files and standard input with the configured model", async () => {
  const { provider, run } = await setUp(LOCAL);
  const { stdout } = await run(["ask", "a.pdf", "-", "-p", "When?", "--max-pages", "2", "--json"], {
    input: pdfSaying("Piped words"),
  });
  expect(JSON.parse(stdout)).toMatchObject({
    text: expect.stringMatching(/^ok\n\n\[Partial reading/),
    details: { model: "local/reader", pdfs: [{ pdf: "a.pdf" }, { pdf: "stdin" }] },
  });
  expect(provider.requests.at(-1)).toMatchObject({
    apiKey: "from-state",
    text: expect.stringContaining("Piped words"),
  });
});

test("pages and passwords switch a native model to extraction, but an unneeded password does not", async () => {
  const { provider, run } = await setUp({}, { "locked.pdf": await lockPdf(REPORT, "open") });
  const env = { PDF_TOOL_PASSWORD: "open" };
  for (const args of [["a.pdf", "--pages", "2"], ["locked.pdf"], ["a.pdf"]]) await run(["ask", ...args], { env });
  expect(provider.requests.map((request) => partTypes(request).includes("pdf"))).toEqual([false, false, true]);
  expect(provider.requests.map(({ text }) => text.includes("tide"))).toEqual([false, true, false]);
});

test("a --model that fails or is mistyped sends the document to no other provider", async () => {
  const { provider, run } = await setUp();
  provider.reply({ error: "auth" });
  expect((await run(["ask", "a.pdf", "--model", "LOCAL/reader"])).status).toBe(7);
  expect((await run(["a.pdf", "When?", "--model", "locl/reader"])).status).toBe(6);
  expect(provider.requests.map(({ api }) => api)).toEqual(["openai-completions"]);
});

test("a pipe gets no text from a failed attempt, and a stream marks it", async () => {
  const { provider, run } = await setUp(LOCAL);
  const replies = [{ text: "Wrong", stop: "refusal" }, "Right"];
  provider.reply(...replies, ...replies);
  expect(await run(["ask", "a.pdf"])).toMatchObject({
    stdout: "Right\n",
    stderr: expect.stringContaining("the answer is from local/spare"),
  });
  expect((await run(["ask", "a.pdf", "--stream"])).stdout).toMatch(/^Wrong\n\n\[.*Disregard.*\]\n\nRight\n$/);
});

test("an answer streams before it ends, and Ctrl-C hangs up", async () => {
  const { provider, start } = await setUp(LOCAL);
  provider.reply({ text: "So far", fault: "stall" });
  const { child, finished } = start(["ask", "a.pdf", "--stream"]);
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await finished).toMatchObject({ signal: "SIGINT", stdout: expect.stringMatching(/^So/), stderr: "" });
  await provider.requests[0].closed;
});

test("a model cannot steer the terminal, and a cut-off answer is not a success", async () => {
  const { provider, run } = await setUp(LOCAL);
  provider.reply({ text: ["A\x1b", "]52;c;eA==\x07\x9b2J\rB"], stop: "length" });
  const { status, stdout } = await run(["ask", "a.pdf", "--stream"]);
  expect(stdout).toMatch(/^A\ufffd\]52;c;eA==\ufffd\ufffd2JB\n\n\[The answer was cut off/);
  expect(status).toBe(8);
});

test("the size limit is the config's, and its error names the flag", async () => {
  const { run } = await setUp({ ...LOCAL, pdfMaxMb: 0.0001 });
  const { status, stderr } = await run(["ask", "a.pdf"]);
  expect([status, stderr]).toEqual([3, expect.stringMatching(/the limit is \d+ bytes; --max-mb raises the limit\n$/)]);
  expect((await run(["ask", "a.pdf", "--max-mb", "500"])).status).toBe(0);
});

test("models shows the order, the reasons and no key", async () => {
  const { run } = await setUp({ pdfModel: { primary: "groq/fast", fallbacks: ["anthropic/big", "local/reader"] } });
  const { stdout } = await run(["models"]);
  expect(stdout).toMatch(
    /Would use:\s+anthropic\/big.*ANTHROPIC_API_KEY.*If that fails:\s+local\/reader.*Passed over:\s+groq\/fast: no key/s,
  );
  const json = (await run(["models", "--json", "-m", "local/reader"])).stdout;
  expect(JSON.parse(json).candidates[0]).toMatchObject({
    model: { id: "reader" },
    reason: expect.stringContaining("--model"),
  });
  expect(stdout + json).not.toMatch(/sk-secret|from-state/);
});

test("says so when the configured model is passed over for another", async () => {
  const { run } = await setUp({ pdfModel: "xai/grok" });
  expect((await run(["ask", "a.pdf"])).stderr.match(/xai\/grok.*?no key for xai/g)).toHaveLength(1);
});

test("a partial reading ends with the flags that read more, also past the config's pdfMaxPages", async () => {
  const { run } = await setUp({ ...LOCAL, pdfMaxPages: 1 }, { "it's.pdf": pdfSaying("One", "Two", "Three") });
  const closing = async (...args) => (await run(["ask", ...args])).stdout;
  expect(await closing("a.pdf", "--pages", "1-3")).toContain("ask again with --pages 2-3 --max-pages 2.");
  expect(await closing("a.pdf", "-p", "The ferry?")).toMatch(/every page, ask again with --max-pages 3; .* --pages \d/);
  expect(await closing("a.pdf", "it's.pdf", "--pages", "1")).toContain(
    String.raw`'a.pdf#page=2' 'it'\''s.pdf#page=2'.`,
  );
});

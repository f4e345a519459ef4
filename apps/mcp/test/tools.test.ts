import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { buildPdf, text } from "@openclaw/pdf-fixtures";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { startStandIn } from "@openclaw/provider-stand-in";
import { expect, onTestFinished, test, vi } from "vitest";
import { connect, PROGRAM } from "./connect.ts";

const report = buildPdf([text(72, 100, "The tide turns at noon."), text(72, 100, "The ferry leaves at six.")]);
const WAIT = { timeout: 30_000 };

async function withModel() {
  const provider = await startStandIn();
  onTestFinished(() => provider.close());
  const local = { ...provider.providerConfig("openai-completions", [{ id: "reader" }]), apiKey: "${LOCAL_KEY}" };
  const home = folderWith({
    "report.pdf": report,
    ".openclaw/openclaw.json": JSON.stringify({ models: { providers: { local } } }),
    ".openclaw/.env": "LOCAL_KEY=from-state",
  });
  const env = { ANTHROPIC_API_KEY: "key", ANTHROPIC_BASE_URL: provider.baseUrl("anthropic-messages") };
  return { provider, ...(await connect(home, { args: ["--model", "Local/reader", "."], env })) };
}

test("with no model, offers pdf_read alone, which searches, reads and shows pages", async () => {
  const { client, call } = await connect(folderWith({ "report.pdf": report }), { args: ["."] });
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["pdf_read"]);

  const found = await call("pdf_read", { pdf: "report.pdf", query: "ferry", pages: null, offset: "0" });
  expect(found.details).toMatchObject({ pageCount: 2, pages: [2] });
  expect(found.structuredContent).toBeUndefined();

  const { content } = await call("pdf_read", { pdf: "report.pdf", pages: "2", image: true });
  const image = content.find(({ type }) => type === "image");
  expect(Buffer.from(image.data, "base64").toString("latin1", 1, 4)).toBe("PNG");

  expect(await call("pdf_read", { pdf: "gone.pdf" })).toMatchObject({
    isError: true,
    text: expect.stringContaining("gone.pdf: file not found"),
  });
  expect(await call("pdf_read", { pdf: "s3://bucket/a.pdf" })).toMatchObject({ isError: true });
});

test("with a model, offers pdf too, with flat schemas, and reports progress", async () => {
  const { provider, client, call } = await withModel();
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(["pdf_read", "pdf"]);
  for (const { inputSchema } of tools) {
    expect(inputSchema.properties.pdf.type).toBe("string");
    expect(JSON.stringify(inputSchema.properties)).not.toMatch(/"(?:anyOf|oneOf|allOf|\$ref|const)"|"properties":\{"/);
  }

  provider.reply("At six (p. 2).");
  const reports = [];
  const answer = await call(
    "pdf",
    { pdf: "report.pdf", prompt: "When?" },
    { onprogress: (each) => reports.push(each) },
  );
  expect(answer).toMatchObject({ isError: false, text: "At six (p. 2).", details: { model: "local/reader" } });
  expect(provider.requests[0]).toMatchObject({ apiKey: "from-state", text: expect.stringContaining("ferry leaves") });
  expect(reports[0]).toEqual({ progress: 1, message: "Loading" });
  expect(reports.map(({ progress }) => progress)).toEqual(reports.map((_report, index) => index + 1));

  provider.reply({ error: "auth" });
  expect((await call("pdf", { pdf: "report.pdf" })).details.error).toBe("auth_failed");
  expect(provider.requests.map(({ api }) => api)).not.toContain("anthropic-messages");
});

test("an answer in a schema is JSON alone, with its notice apart and its sources in the details", async () => {
  const { provider, call } = await withModel();
  provider.reply('{"leaves": "six"}');
  const schema = { type: "object", properties: { leaves: { type: "string" } } };
  const { content, details } = await call("pdf", { pdf: "report.pdf#page=2", schema, maxPages: 5 });
  expect([JSON.parse(content[0].text), content[1].text]).toEqual([{ leaves: "six" }, details.notice]);
  expect(details).toMatchObject({ partial: true, sources: [{ pointer: "/leaves", page: 2 }] });
});

test("a cancelled call hangs up on the provider, and the next call works", async () => {
  const { provider, call } = await withModel();
  provider.reply({ text: "Half", fault: "stall" }, "Whole");
  const cancel = new AbortController();
  const pending = call("pdf", { pdf: "report.pdf" }, { signal: cancel.signal });
  await vi.waitFor(() => expect(provider.requests).toHaveLength(1), WAIT);
  cancel.abort();
  await expect(pending).rejects.toThrow();
  await provider.requests[0].closed;
  expect((await call("pdf", { pdf: "report.pdf" })).text).toBe("Whole");
});

test("writes only protocol to stdout while repairing a file, and ends when stdin does", async () => {
  const broken = Buffer.from(
    Buffer.from(report)
      .toString("latin1")
      .replace(/startxref\s+\d+/, "startxref\n7"),
    "latin1",
  );
  const home = folderWith({ "broken.pdf": broken });
  const server = spawn(process.execPath, [PROGRAM, home], { env: { HOME: home } });
  const closed = once(server, "close");
  const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const clientInfo = { name: "test", version: "1" };
  send({ id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } });
  send({ method: "notifications/initialized" });
  send({ id: 2, method: "tools/call", params: { name: "pdf_read", arguments: { pdf: "broken.pdf", image: true } } });

  const messages = [];
  for await (const line of createInterface({ input: server.stdout })) {
    if (messages.push(JSON.parse(line)) === 2) server.stdin.end();
  }
  expect(messages).toMatchObject([{ id: 1 }, { id: 2, result: { isError: false } }]);
  expect(await closed).toEqual([0, null]);
});

test.each([
  [["missing"], "missing: no such folder"],
  [["--config", "gone.json"], "config file not found"],
  [["--model", "olama/reader"], "olama/reader cannot be used"],
])("refuses to start with %j", (args, message) => {
  const home = folderWith();
  const result = spawnSync(process.execPath, [PROGRAM, ...args], { cwd: home, env: { HOME: home }, encoding: "utf8" });
  expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});

import { once } from "node:events";
import { createServer } from "node:http";
import { deflateSync } from "node:zlib";
import { extractPdf } from "@openclaw/document-extract";
import { buildPdf, lockPdf, picture, text } from "@openclaw/pdf-fixtures";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { describe, expect, onTestFinished, test } from "vitest";
import { pdfSaying, REPORT, runCli, startCli } from "./run-cli.ts";

const extract = (bytes, args = [], options = undefined) =>
  runCli(folderWith({ "a.pdf": bytes }), ["extract", "a.pdf", ...args], options);
const hello = text(72, 300, "Hello");
const scan = picture(0, 0, 612, 792);
const bomb = { entries: "/Filter /FlateDecode", data: deflateSync(Buffer.alloc(129 * 1024 * 1024, " "), { level: 1 }) };

describe("formats", () => {
  test("Markdown is the library's", async () => {
    const { text: markdown } = await extractPdf(REPORT, { isolation: "none" });
    expect(await extract(REPORT)).toMatchObject({ status: 0, stdout: `${markdown}\n`, stderr: "" });
  });

  test("text has a form feed between pages, and takes a page list as typed", async () => {
    const { stdout, stderr } = await extract(REPORT, ["--format", "TEXT", "--pages", " ２–３，9 "]);
    expect(stdout).toBe("The ferry leaves at six.\n\fThe gates shut at dusk.\n");
    expect(stderr).toContain("a.pdf: The file ends before page 9.");
  });

  test("chunks are JSON lines of the size asked for", async () => {
    const { stdout } = await extract(REPORT, ["--format", "chunks", "--chunk-size", "30", "--pages", "2-3"]);
    expect(
      stdout
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { pdf: "a.pdf", text: "The ferry leaves at six.", headings: [], pages: [2], boxes: [{ page: 2 }] },
      { text: "The gates shut at dusk.", pages: [3] },
    ]);
    expect((await extract(REPORT, ["--chunk-size", "30"])).stderr).toContain("--chunk-size needs --format chunks");
  });

  test("JSON has the pages with their blocks", async () => {
    expect(JSON.parse((await extract(REPORT, ["--json", "--pages", "1", "--pages", "3"])).stdout)).toMatchObject({
      pdf: "a.pdf",
      pageCount: 3,
      pages: [{ number: 1, blocks: [{ type: "paragraph" }] }, { text: "The gates shut at dusk." }],
      partial: true,
      incomplete: false,
    });
  });
});

describe("inputs", () => {
  test("standard input, which may be past the tool's 10 MB", async () => {
    const input = buildPdf([hello], { objects: { padding: { data: " ".repeat(11 * 1024 * 1024) } } });
    expect((await runCli(folderWith(), ["extract", "-"], { input })).stdout).toContain("Hello");
    expect((await extract(input)).stdout).toContain("Hello");
    expect(await runCli(folderWith(), ["extract", "-", "--max-mb", "1"], { input })).toMatchObject({
      status: 3,
      stderr: "pdf-tool: stdin: too large; the limit is 1 MB; --max-mb raises the limit\n",
    });
  });

  test("a quoted path from the home folder", async () => {
    const { stdout } = await runCli(folderWith({ "my files/a.pdf": REPORT }), ["extract", '"~/my files/a.pdf"']);
    expect(stdout).toContain("tide");
  });

  test("a URL on a private network, whose name cannot lead out of --out", async () => {
    const server = createServer((_request, response) => response.end(REPORT)).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}/..%2Fup.pdf`;
    expect(await runCli(folderWith(), ["extract", url, "-o", "out/"])).toMatchObject({
      status: 0,
      stdout: "out/.._up.md\n",
    });
  });

  test("a locked file, with the password from the environment", async () => {
    const locked = await lockPdf(REPORT, "sésame");
    const withPassword = (password) => extract(locked, [], { env: { PDF_TOOL_PASSWORD: password } });
    expect((await withPassword("sésame\r")).stdout).toContain("tide");
    expect(await withPassword("")).toMatchObject({
      status: 5,
      stderr: expect.stringContaining("set PDF_TOOL_PASSWORD"),
    });
    expect(await withPassword("hunter2")).toMatchObject({ status: 5, stderr: expect.not.stringContaining("hunter2") });
    expect(await extract(locked, ["--password=hunter2"])).toMatchObject({
      status: 2,
      stderr: expect.not.stringContaining("hunter2"),
    });
  });
});

test.each([
  ["not_a_pdf", 3, "<html>", []],
  ["damaged_pdf", 4, "%PDF-1.7 and no more", []],
  ["limit_exceeded", 4, buildPdf([{ content: bomb }]), []],
  ["page_out_of_range", 2, REPORT, ["--pages", "4-"]],
])("%s exits with %i and names the file", async (code, exitCode, bytes, args) => {
  const { status, stdout, stderr } = await extract(bytes, ["--json", ...args]);
  const { error } = JSON.parse(stdout);
  expect({ status, error }).toMatchObject({
    status: exitCode,
    error: { code, message: expect.stringMatching(/^a\.pdf: /) },
  });
  expect(stderr).toBe(`pdf-tool: ${error.message}\n`);
});

test.each([
  ["a damaged page", buildPdf([{ content: bomb }, hello]), 8, "Damaged and not read in full: page 1."],
  [
    "a scan among pages of text",
    buildPdf([hello, scan, scan]),
    0,
    "A scan or picture with little or no text: pages 2-3.",
  ],
  ["nothing but a scan", buildPdf([scan]), 8, "A scan or picture with little or no text: page 1."],
  [
    "an XFA form",
    buildPdf([hello], {
      catalog: "/NeedsRendering true /AcroForm << /Fields [] /XFA @xfa >>",
      objects: { xfa: { data: "<xdp/>" } },
    }),
    8,
    "The file is an XFA form",
  ],
])("%s is announced", async (_name, bytes, status, warning) => {
  expect(await extract(bytes)).toMatchObject({ status, stderr: expect.stringContaining(`a.pdf: ${warning}`) });
});

describe("a long file", () => {
  const long = pdfSaying(...Array.from({ length: 3000 }, (_, index) => `Entry ${index + 1} of the harbour log.`));
  const start = async () => {
    const run = startCli(folderWith({ "a.pdf": long }), ["extract", "a.pdf", "--json"]);
    await once(run.child.stdout, "data");
    return run;
  };

  test("ends quietly when the pipe is closed", async () => {
    const { child, finished } = await start();
    child.stdout.destroy();
    expect(await finished).toMatchObject({ status: 0, stderr: "" });
  });

  test("ends quietly on Ctrl-C", async () => {
    const { child, finished } = await start();
    child.kill("SIGINT");
    expect(await finished).toMatchObject({
      signal: "SIGINT",
      stderr: "",
      stdout: expect.not.stringContaining("Entry 3000"),
    });
  });
});

test("reads an attachment that OpenClaw received", async () => {
  const home = folderWith({ ".openclaw/media/inbound/id-1": REPORT });
  expect((await runCli(home, ["extract", "media://inbound/id-1"])).stdout).toContain("The tide turns at noon.");
});

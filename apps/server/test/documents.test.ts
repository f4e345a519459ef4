import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPdf } from "@openclaw/document-extract";
import { buildPdf, lockPdf, picture } from "@openclaw/pdf-fixtures";
import { Value } from "@sinclair/typebox/value";
import { afterAll, describe, expect, test, vi } from "vitest";
import { extraction, status } from "../src/schemas.ts";
import { failureOf, PATIENTLY, REPORT, startServer, upload } from "./start-server.ts";

const server = await startServer();
afterAll(server.close);
const file = upload();

describe("extract", () => {
  test("gives the library's figures, and links them", async () => {
    const bytes = buildPdf([picture(72, 300, 200, 100)]);
    const result = await (
      await server.form("extract", { file: upload(bytes), figureFolder: "img", ocr: "never" })
    ).json();
    const { text, figures } = await extractPdf(bytes, { figureFolder: "img", isolation: "none" });
    const data = Buffer.from(figures[0].image.data).toString("base64");
    expect(result).toMatchObject({ text, figures: [{ page: 1, id: "p1-1", path: "img/p1-1.png", data }] });
  });

  test("gives the library's Markdown, in the documented shape, for a form and for JSON", async () => {
    const result = await (await server.form("extract", { file: upload(REPORT, "報告 2026.pdf") })).json();
    expect(result).toMatchObject({ pdf: "報告 2026.pdf", pageCount: 3, partial: false });
    expect(result.text).toBe((await extractPdf(REPORT, { isolation: "none" })).text);
    expect(Value.Parse(["Clone", "Clean", "Assert"], extraction, result)).toEqual(result);

    const files = [{ name: "報告 2026.pdf", data: Buffer.from(REPORT).toString("base64") }];
    const withByteOrderMark = `\ufeff${JSON.stringify({ files, pages: null })}`;
    expect(await (await server.json("extract", withByteOrderMark)).json()).toEqual(result);
  });

  test.each([
    ["2–", [2, 3]],
    ["3-999999999", [3]],
    ["", [1, 2, 3]],
  ])("reads pages %j", async (pages, numbers) => {
    const result = await (await server.form("extract", { file, pages })).json();
    expect(result.pages.map(({ number }) => number)).toEqual(numbers);
  });

  test("a choice of pages is partial, and pages past the end get a warning", async () => {
    expect(await (await server.form("extract", { file, pages: "2-3,9" })).json()).toMatchObject({
      partial: true,
      pagesRead: [2, 3],
      warnings: ["The file ends before page 9."],
    });
  });

  test("marks the reading of a scan as partial", async () => {
    const result = await (await server.form("extract", { file: upload(buildPdf([picture(0, 0, 612, 792)])) })).json();
    expect(result).toMatchObject({ partial: true, pages: [{ imageNeed: { reason: "scan" } }] });
  });

  test("takes a choice such as ocr from a form", async () => {
    const statusOf = async (ocr) => (await server.form("extract", { file, ocr })).status;
    expect([await statusOf("never"), await statusOf("sometimes")]).toEqual([200, 400]);
  });

  test("opens a locked file, and keeps passwords out of errors and the log", async () => {
    const locked = upload(await lockPdf(REPORT, " open sesame"));
    expect((await server.form("extract", { file: locked, password: " open sesame" })).status).toBe(200);
    const failures = await Promise.all(
      [
        server.form("extract", { file: locked }),
        server.form("extract", { file: locked, password: "sesame" }),
        server.form("extract?password=sesame", { file: locked }),
        server.json("extract", '{"password": sesame}'),
        server.json("extract", { password: ["sesame"] }),
      ].map(failureOf),
    );
    const codes = ["password_required", "password_incorrect", "invalid_parameter", "invalid_body", "invalid_parameter"];
    expect(failures.map(({ code }) => code)).toEqual(codes);
    await vi.waitFor(() => codes.forEach((code) => expect(server.log()).toContain(code)), PATIENTLY);
    expect(JSON.stringify(failures) + server.log()).not.toContain("sesame");
  });
});

test("extract and render say that a file is cut short", async () => {
  const cut = upload(Buffer.concat([REPORT, Buffer.from("\n90 0 obj\n<< /Length 80 >>\nstream\nBT")]));
  expect(await (await server.form("extract", { file: cut })).json()).toMatchObject({ partial: true, cutShort: true });
  const headerOf = async (file) => (await server.form("render", { file, page: 1 })).headers.get("pdf-cut-short");
  expect([await headerOf(cut), await headerOf(file)]).toEqual(["true", null]);
});

test("render draws a page at the size asked for", async () => {
  const response = await server.form("render", { file, page: 2, pixels: 100_000 });
  const png = Buffer.from(await response.arrayBuffer());
  expect(response.headers.get("content-type")).toBe("image/png");
  expect((png.readUInt32BE(16) * png.readUInt32BE(20)) / 100_000).toBeCloseTo(1, 1);
  const other = await server.form("render", { file, page: 1, pixels: 100_000 });
  expect(png.equals(Buffer.from(await other.arrayBuffer()))).toBe(false);
});

test.each([
  ["extract", {}, 400, "pdf_required", "Upload"],
  ["extract", { file: [file, file] }, 400, "too_many_pdfs", "one PDF"],
  ["extract", { file: "report.pdf" }, 400, "invalid_parameter", "file=@"],
  ["extract", { file, page: 2 }, 400, "invalid_parameter", "page: unknown field"],
  ["extract", { file, constructor: 2 }, 400, "invalid_parameter", "unknown field"],
  ["extract", { file, pages: [1, 2] }, 400, "invalid_parameter", "more than once"],
  ["extract", { pages: Array(101).fill("") }, 400, "invalid_body", "at most 100 parts"],
  ["extract", { file, pages: "5-2" }, 400, "invalid_pages", "5-2"],
  ["extract", { file, pages: "9-" }, 400, "page_out_of_range", 'report.pdf: pages "9-" is past the end'],
  ["extract", { file: upload(Buffer.from("<html>")) }, 422, "not_a_pdf", "report.pdf"],
  ["extract", { file: upload(REPORT.subarray(0, 20)) }, 422, "damaged_pdf", "report.pdf"],
  ["extract", { pdf: import.meta.filename }, 403, "path_not_allowed", "local files are not allowed"],
  ["extract", { pdf: "media://inbound/a.pdf" }, 403, "path_not_allowed", "local files are not allowed"],
  ["extract", { pdf: `${server.url}/health` }, 403, "url_not_allowed", "127.0.0.1"],
  ["render", { file }, 400, "invalid_parameter", "page: is required"],
  ["render", { file, page: 1.5 }, 400, "invalid_parameter", "page: expected integer"],
  ["render", { file, page: 1, pixels: 1e9 }, 400, "invalid_parameter", "pixels"],
  ["ask", { file }, 501, "no_model", "ANTHROPIC_API_KEY"],
  ["ask", { file, stream: true }, 501, "no_model", "ANTHROPIC_API_KEY"],
  ["nothing", {}, 404, "no_such_endpoint", "openapi.json"],
])("%s with %j is refused with %i %s", async (endpoint, fields, status, code, words) => {
  const message = expect.stringContaining(words);
  expect(await failureOf(server.form(endpoint, fields))).toMatchObject({ status, code, message });
});

test.each([
  ["POST", "text/plain", "{}", 415],
  ["POST", "application/json", "[]", 400],
  ["POST", "application/json", '{"files": ["a"]}', 400],
  ["POST", "multipart/form-data", "no boundary", 400],
  ["POST", "multipart/form-data; boundary=x", '--x\r\nContent-Disposition: form-data; name="file"\r\n\r\ncut', 400],
  ["PUT", "application/json", "{}", 405],
])("%s of %s %j gets %i", async (method, type, body, status) => {
  const reply = fetch(`${server.url}/v1/extract`, { method, body, headers: { "Content-Type": type } });
  expect(await failureOf(reply)).toMatchObject({ status });
});

test("a root opens its own files and no others", async ({ onTestFinished }) => {
  const folder = await mkdtemp(join(tmpdir(), "pdf-roots-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const root = join(folder, "root");
  await mkdir(root);
  await writeFile(join(root, "in.pdf"), REPORT);
  await writeFile(join(folder, "out.pdf"), REPORT);
  await symlink(join(folder, "out.pdf"), join(root, "link.pdf"));
  await using rooted = await startServer({ flags: ["--root", root] });
  const names = ["in.pdf", "none.pdf", "../out.pdf", "link.pdf"];
  const replies = await Promise.all(names.map((pdf) => rooted.json("extract", { pdf })));
  expect(replies.map(({ status }) => status)).toEqual([200, 404, 403, 403]);
});

test("the OpenAPI document describes what is served", async () => {
  const { paths } = await (await fetch(`${server.url}/openapi.json`)).json();
  expect(Object.keys(paths)).toEqual(["/v1/ask", "/v1/extract", "/v1/render", "/v1/status", "/health"]);
  const { schema } = paths["/v1/render"].post.requestBody.content["multipart/form-data"];
  expect(schema).toMatchObject({ required: ["page"], properties: { file: { items: { format: "binary" } } } });
  expect(await (await fetch(`${server.url}/health`)).json()).toEqual({ status: "ok" });
  expect(Value.Check(status, await (await fetch(`${server.url}/v1/status`)).json())).toBe(true);
});

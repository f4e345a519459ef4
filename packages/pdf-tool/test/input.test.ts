import { lockPdf } from "@openclaw/pdf-fixtures";
import { Value } from "@sinclair/typebox/value";
import { describe, expect, it } from "vitest";
import { askPdf, pdfDetails } from "../src/index.ts";
import { failureOf, pagesIn, prosePdf, range, setUp } from "./harness.ts";

const padded = (megabytes) => Buffer.concat([prosePdf(1), Buffer.alloc(megabytes * 1024 * 1024, " ")]);

describe("pdf and pdfs", () => {
  it("answers with exactly the model's text, and details that match their schema", async () => {
    const { ask, standIn, requests } = await setUp();
    standIn.reply({ text: "420 euros (p. 2).", usage: { input: 90, output: 7, cached: 30 } });
    const { content, details } = await ask({ pdf: "a.pdf", prompt: "What is the fee?" });

    expect(content).toEqual([{ type: "text", text: "420 euros (p. 2)." }]);
    expect(details).toEqual({
      model: "local/vision",
      native: false,
      attempts: [],
      pdf: "a.pdf",
      coverage: [{ pdf: "a.pdf", pageCount: 2, pagesRead: [1, 2] }],
      partial: false,
      truncated: false,
      citations: [{ pdf: "a.pdf", page: 2, values: [{ text: "420", found: true, box: expect.any(Object) }] }],
      usage: { inputTokens: 90, outputTokens: 7, cachedInputTokens: 30 },
    });
    expect(Value.Check(pdfDetails, details)).toBe(true);
    expect(requests[0].text).toContain("The fee is 420 euros.");
    expect(requests[0].text).toMatch(/<\/pdf-document>\s+What is the fee\?$/);
  });

  it("merges and deduplicates references, and reports several as pdfs", async () => {
    const { ask, requests } = await setUp({ files: { "b.pdf": prosePdf(1) } });
    const { details } = await ask({
      pdf: "a.pdf",
      pdfs: [" a.pdf", "b.pdf", "./a.pdf", "", ...Array(12).fill("b.pdf")],
    });
    expect(details.pdfs).toEqual([{ pdf: "a.pdf" }, { pdf: "b.pdf" }]);
    expect(details).not.toHaveProperty("pdf");
    expect(pagesIn(requests[0].text)).toEqual([1, 2, 1]);
  });

  it("takes ten and turns down eleven without loading any", async () => {
    const names = range(1, 10).map((number) => `${number}.pdf`);
    const { ask } = await setUp({ files: Object.fromEntries(names.map((name) => [name, prosePdf(1)])) });
    expect((await ask({ pdfs: names })).details.pdfs).toHaveLength(10);
    expect((await ask({ pdf: "missing.pdf", pdfs: names })).details).toEqual({ error: "too_many_pdfs" });
  });

  it.each([{}, { pdf: " " }, { pdfs: [] }, null])("needs a PDF: %j", async (params) => {
    const { ask } = await setUp();
    await expect(ask(params)).rejects.toMatchObject({
      code: "pdf_required",
      message: "pdf required: provide a path or URL to a PDF document",
    });
  });

  it("tells apart files that share a name", async () => {
    const { ask, standIn, requests } = await setUp({ files: { "old/a.pdf": prosePdf(2), "new/a.pdf": prosePdf(2) } });
    standIn.reply("See (new/a.pdf, p. 2).");
    const { details } = await ask({ pdfs: ["old/a.pdf", "new/a.pdf"] });
    expect(requests[0].text).toContain('name="old/a.pdf"');
    expect(details.citations).toEqual([{ pdf: "new/a.pdf", page: 2 }]);
  });

  it("reads bytes that the host holds, but never bytes in the parameters", async () => {
    const { options, requests, ask } = await setUp({ roots: [] });
    const files = [{ name: "upload.pdf", bytes: prosePdf(1, { 1: "Sent by form." }) }];
    expect((await askPdf({}, options, { files })).details.pdf).toBe("upload.pdf");
    expect(requests[0].text).toContain("Sent by form.");
    await expect(ask({ files })).rejects.toMatchObject({ code: "pdf_required" });
  });
});

describe("the other parameters", () => {
  it("treats null and blank as unset, and uses the default prompt", async () => {
    const { ask, requests } = await setUp({ model: "anthropic/claude-opus-4-6" });
    const blanks = { pdfs: null, prompt: " ", pages: "", password: "", model: "", mode: null, maxBytesMb: null };
    expect((await ask({ pdf: "a.pdf", ...blanks })).details).toMatchObject({ native: true, attempts: [] });
    expect(requests[0].parts.at(-1).text).toBe("Analyze this PDF document.");
  });

  it.each([
    ["9,1-2, 2", [1, 2, 9]],
    ["７–", [7, 8, 9]],
    [3, [3]],
    [
      [4, 2],
      [2, 4],
    ],
    ["8-999999999", [8, 9]],
  ])("reads pages %j", async (pages, expected) => {
    const { ask, requests } = await setUp({ files: { "b.pdf": prosePdf(9) } });
    const { details } = await ask({ pdf: "b.pdf", pages });
    expect(pagesIn(requests[0].text)).toEqual(expected);
    expect(details.coverage[0].pagesRead).toEqual(expected);
  });

  it.each([
    [{ pages: "0" }, "invalid_pages", '"0"'],
    [{ pages: "1,5-2" }, "invalid_pages", '"5-2"'],
    [{ pages: 1.5 }, "invalid_pages", '"1.5"'],
    [{ pages: "3abc" }, "invalid_pages", '"3abc"'],
    [{ pages: "5" }, "page_out_of_range", 'a.pdf: pages "5" is past the end: the file has 2 pages'],
    [{ mode: "ocr" }, "invalid_parameter", 'mode: expected "auto" or "extract"'],
    [{ maxBytesMb: -1 }, "invalid_parameter", "maxBytesMb"],
    [{ maxBytesMb: "lots" }, "invalid_parameter", "maxBytesMb"],
    [{ prompt: { text: "hi" } }, "invalid_parameter", "prompt: expected string"],
  ])("refuses %j", async (params, code, words) => {
    const { ask, requests } = await setUp();
    await expect(ask({ pdf: "a.pdf", ...params })).rejects.toMatchObject({
      code,
      message: expect.stringContaining(words),
    });
    expect(requests).toEqual([]);
  });

  it("applies the password, spaces and all, to every PDF", async () => {
    const lock = (fact) => lockPdf(prosePdf(1, { 1: fact }), " open up ");
    const { ask, requests } = await setUp({
      files: { "b.pdf": await lock("First secret."), "c.pdf": await lock("Second secret.") },
    });
    await ask({ pdfs: ["a.pdf", "b.pdf", "c.pdf"], password: " open up " });
    expect(requests[0].text).toMatch(/420 euros[^]*First secret[^]*Second secret/);
  });

  it("caps each PDF at 10 MB unless maxBytesMb says otherwise", async () => {
    const { ask } = await setUp({ files: { "big.pdf": padded(10) } });
    const error = await failureOf(ask({ pdf: "big.pdf" }));
    expect(error).toMatchObject({
      code: "too_large",
      message: expect.stringMatching(/^big\.pdf: .* 10 MB; maxBytesMb/),
    });
    expect((await ask({ pdf: "big.pdf", maxBytesMb: "11" })).text).toBe("ok");
  });

  it.each(["pdfMaxBytesMb", "pdfMaxMb"])("takes the cap from %s", async (setting) => {
    const { ask } = await setUp({ files: { "big.pdf": padded(1) }, defaults: { [setting]: 1 } });
    await expect(ask({ pdf: "big.pdf" })).rejects.toMatchObject({ code: "too_large" });
  });
});

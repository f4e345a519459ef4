import { buildPdf, lockPdf, text } from "@openclaw/pdf-fixtures";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { prosePage, prosePdf, range, scanPage, setUp } from "./harness.ts";

/** Extraction reports progress every 50 pages, so a 50-page file reports once each time it is extracted. */
async function extractions(tool, params) {
  let count = 0;
  await tool(params, undefined, ({ progress }) => {
    if (progress?.text.startsWith("Extracted")) count++;
  });
  return count;
}

describe("follow-up questions", () => {
  it("extracts the same bytes once for both tools, and changed bytes again", async () => {
    const bytes = prosePdf(50, { 1: "Version one." });
    const { ask, read, write, requests } = await setUp({ files: { "b.pdf": bytes, "copy.pdf": bytes } });
    expect(await extractions(ask, { pdf: "b.pdf" })).toBe(1);
    expect(await extractions(ask, { pdf: "copy.pdf", prompt: "And?" })).toBe(0);
    expect(await extractions(read, { pdf: "b.pdf", query: "version" })).toBe(0);
    expect(requests[1].text).toContain('name="copy.pdf"');
    write("b.pdf", prosePdf(50, { 1: "Version two." }));
    await ask({ pdf: "b.pdf" });
    expect(requests.at(-1).text).toContain("Version two.");
  });

  it("with the cache off, extracts once a call however many models are tried", async () => {
    const model = { primary: "local/vision", fallbacks: ["local/text"] };
    const { ask, standIn } = await setUp({ model, cache: false, files: { "b.pdf": prosePdf(50) } });
    standIn.reply({ error: "auth" });
    expect(await extractions(ask, { pdf: "b.pdf" })).toBe(1);
    expect(await extractions(ask, { pdf: "b.pdf" })).toBe(1);
  });

  it("gives the same results with the cache as without, whatever was asked before", async () => {
    const pageOf = (page) =>
      text(72, 40, "Harbour Board Annual Report", { font: "Bold", size: 14 }) +
      text(72, 150, `Topic ${"ABCDEFGH"[page - 1]}`, { font: "Bold", size: 24 - 2 * (page % 4) }) +
      prosePage(`Berth ${page * 11} was dredged.`) +
      text(300, 760, `${page}`);
    const pages = fc.constantFrom("1", "2", "3", "2-3", "1-", "3-6", "2,5", "7-");
    const call = fc.oneof(
      fc.record({ tool: fc.constantFrom("read", "ask"), pages }),
      fc.record({ tool: fc.constant("read"), query: fc.constantFrom("", "berth 33", "harbour") }),
      fc.record({ tool: fc.constant("ask"), prompt: fc.constantFrom("Berth 55?", "Summarize") }),
    );
    const { ask, read, write, options, requests } = await setUp({
      defaults: { pdfMaxPages: 5 },
      extraction: { ocr: "never" },
    });
    const resultOf = async (cache, { tool, ...params }) => {
      options.cache = cache;
      const { content, details } = await { ask, read }[tool]({ pdf: "b.pdf", ...params });
      return { content, details, sent: requests.splice(0).map(({ parts }) => parts) };
    };
    let version = 0;
    const property = fc.asyncProperty(fc.array(call, { minLength: 3, maxLength: 5 }), async (calls) => {
      write("b.pdf", buildPdf([...range(1, 7).map(pageOf), scanPage()], { catalog: `/Version${version++} true` }));
      for (const each of calls) expect(await resultOf(true, each)).toEqual(await resultOf(false, each));
    });
    const reported = ["3", "2", "1-"].map((pages) => ({ tool: "read", pages }));
    await fc.assert(property, { seed: 10, numRuns: 12, examples: [[reported]] });
  });

  it("gives nothing from the cache without the password, or against policy", async () => {
    const { ask, read, options } = await setUp({ files: { "b.pdf": await lockPdf(prosePdf(1), "key") } });
    await ask({ pdf: "b.pdf", password: "key" });
    await expect(read({ pdf: "b.pdf", pages: "1" })).rejects.toMatchObject({ code: "password_required" });
    await expect(ask({ pdf: "b.pdf", password: "other" })).rejects.toMatchObject({ code: "password_incorrect" });
    options.roots = [];
    await expect(ask({ pdf: "b.pdf", password: "key" })).rejects.toMatchObject({ code: "path_not_allowed" });
  });

  it("forgets the oldest file once 64 others have been read", async () => {
    const { read, write } = await setUp({ files: { "b.pdf": prosePdf(50, { 1: "Oldest." }) } });
    await read({ pdf: "b.pdf" });
    for (let index = 0; index < 64; index++) await read({ pdf: write("c.pdf", prosePdf(1, { 1: `File ${index}.` })) });
    expect(await extractions(read, { pdf: "b.pdf" })).toBe(1);
  });
});

import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { failureOf, pagesIn, prosePdf, range, serve, setUp } from "./harness.ts";

const files = { "long.pdf": prosePdf(60, { 37: "The lighthouse is red." }), "b.pdf": prosePdf(30) };
const pagesRead = ({ details }) => details.coverage.map((coverage) => coverage.pagesRead);

describe("maxPages", () => {
  it("raises the count to the whole document, or lowers it", async () => {
    const { ask, requests } = await setUp({ files });
    expect(await ask({ pdf: "long.pdf", maxPages: "99999" })).toMatchObject({
      text: "ok",
      details: { partial: false },
    });
    expect(pagesIn(requests[0].text)).toEqual(range(1, 60));
    expect(pagesRead(await ask({ pdf: "long.pdf", prompt: "lighthouse", maxPages: 1 }))).toEqual([[37]]);
  });

  it("stops at the host's pdfMaxPages, and is then not suggested", async () => {
    const result = await (await setUp({ files, defaults: { pdfMaxPages: 25 } })).ask({ pdf: "long.pdf", maxPages: 60 });
    expect(pagesRead(result)[0]).toHaveLength(25);
    expect(result.text).not.toContain("maxPages");
  });

  it.each([0, -1, "many"])("refuses %j", async (maxPages) => {
    const { ask } = await setUp();
    expect(await failureOf(ask({ pdf: "a.pdf", maxPages }))).toMatchObject({ parameter: "maxPages" });
  });
});

describe("the closing line", () => {
  it("offers the whole document and the next likeliest pages", async () => {
    const { ask } = await setUp({ files });
    const { text, details } = await ask({ pdf: "long.pdf", prompt: "lighthouse", maxPages: 3 });
    expect(text).toBe(`ok\n\n${details.notice}`);
    expect(text).toMatch(
      /To read every page, ask again with maxPages 60; or, for the next likeliest, with pages "\d+,35,39"/,
    );
  });

  it("offers all the rest of what was asked for", async () => {
    const { text } = await (await setUp({ files })).ask({ pdf: "long.pdf", pages: "1-" });
    expect(text).toContain('To read more, ask again with pages "21-60" and maxPages 40.');
  });

  it("gives each file its own pages", async () => {
    const { ask } = await setUp({ files });
    const { text } = await ask({ pdfs: ["long.pdf#page=31-50", "a.pdf", "b.pdf#page=1-28"] });
    const pdfs = JSON.parse(/ask again with pdfs (\[.*?\])/.exec(text)[1]);
    expect(pagesRead(await ask({ pdfs }))).toEqual([range(51, 60), range(21, 28)]);
  });
});

describe("#page=", () => {
  it("replaces pages for its file alone, also on a native model", async () => {
    const { ask } = await setUp({ files, model: "anthropic/claude-opus-4-6" });
    const result = await ask({ pdfs: ["long.pdf#page=3-5,9", "b.pdf"], pages: "2" });
    expect(pagesRead(result)).toEqual([[3, 4, 5, 9], [2]]);
    expect(result.details).toMatchObject({
      native: false,
      attempts: [],
      pdfs: [{ pdf: "long.pdf" }, { pdf: "b.pdf" }],
    });
  });

  it("works as people and viewers write it", async () => {
    const { ask, write } = await setUp({ files, allowPrivateNetwork: true });
    const origin = await serve((_, response) => response.end(files["b.pdf"]));
    const fileUrl = pathToFileURL(write("c d.pdf", files["b.pdf"]));
    const pdfs = [
      `${origin}/b?v=1#zoom=80&page=3%2C4&view=Fit`,
      `${fileUrl}#PAGE=3–4`,
      '"b.pdf#page=3-4"',
      '"long.pdf"#page=3, 4',
    ];
    expect(pagesRead(await ask({ pdfs }))).toEqual(pdfs.map(() => [3, 4]));
    expect(pagesRead(await ask({ pdf: write("scan #page=2.pdf", prosePdf(1)) }))).toEqual([[1]]);
  });

  it("reads a file that is named twice once, for both lists", async () => {
    const { ask } = await setUp({ files });
    expect(pagesRead(await ask({ pdfs: ["b.pdf#page=29-", "./b.pdf#page=2"] }))).toEqual([[2, 29, 30]]);
  });

  it("is checked before any file is read", async () => {
    const { ask } = await setUp();
    expect(await failureOf(ask({ pdf: "missing.pdf#page=5-2" }))).toMatchObject({ code: "invalid_pages" });
  });

  it("lets pdf_read continue", async () => {
    const { read } = await setUp({ files });
    const params = { pdf: "long.pdf#page=31-", pages: "1" };
    const { details } = await read(params);
    expect(details.pages).toEqual(range(31, 50));
    expect((await read({ ...params, ...details.next })).details.pages).toEqual(range(51, 60));
  });
});

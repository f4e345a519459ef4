import { extractPdf } from "@openclaw/document-extract";
import { buildPdf, lines, pdfOfPictures } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { failureOf, imagesIn, pagesIn, setUp } from "./harness.ts";

const FACTS = ["The harbour opened in spring.", "Ferries leave every morning.", "The mooring fee is 420 euros."];
const typed = buildPdf(FACTS.map((fact) => lines(72, 200, [fact, "Please keep this notice."], { size: 16 })));
const { pages } = await extractPdf(typed, { images: "always" });
const scan = pdfOfPictures(pages.map((page) => page.image.data));
/** The cache is one for the process, and goes by the bytes. */
const copyOf = (name) => ({ "scan.pdf": Buffer.concat([scan, Buffer.from(`\n%${name}\n`)]) });
const QUESTION = { pdf: "scan.pdf", prompt: "What is the mooring fee?" };

test("a short scan goes to a vision model as images, with no OCR", async () => {
  const { ask, requests } = await setUp({ files: copyOf("short") });
  const { details } = await ask(QUESTION);
  expect(imagesIn(requests[0])).toHaveLength(3);
  expect(requests[0].text).not.toMatch(/OCR|420/);
  expect(details.partial).toBe(false);
});

test("a text-only model gets a scan's words, and is told where they came from", async () => {
  const { ask, requests } = await setUp({ files: copyOf("text"), model: "local/text" });
  const updates = [];
  const { details } = await ask(QUESTION, undefined, (update) => updates.push(update.content[0].text));
  expect(requests[0].text).toMatch(
    /<!-- page 3 -->\n.*Text read by OCR.*confidence 9\d%.*\nThe mooring fee is 420 euros\./,
  );
  expect(details.coverage[0]).toMatchObject({ pagesRead: [1, 2, 3], ocr: { pages: [1, 2, 3] } });
  expect(updates).toContain("Read page 2 of 3 by OCR");
});

test("a model that refuses the images gets the scan's words instead", async () => {
  const { ask, requests } = await setUp({
    files: copyOf("text"),
    model: "local/unlisted",
    provider: { textOnly: true },
  });
  await ask(QUESTION);
  expect(requests.map((request) => imagesIn(request).length)).toEqual([3, 0]);
  expect(requests[1].text).toContain("The mooring fee is 420 euros.");
});

test("with OCR off, a text-only model and a scan fail", async () => {
  const { ask } = await setUp({ files: copyOf("text"), model: "local/text", extraction: { ocr: "never" } });
  expect((await failureOf(ask(QUESTION))).message).toContain("has no text to read");
});

test("a long scan is searched, and a vision model still gets the image", async () => {
  const extraction = { ocrBudgetMs: Infinity };
  const { ask, requests } = await setUp({ files: copyOf("long"), defaults: { pdfMaxPages: 1 }, extraction });
  await ask(QUESTION);
  expect(pagesIn(requests[0].text)).toEqual([3]);
  expect(imagesIn(requests[0])).toHaveLength(1);
});

test("a search that runs out of time says so, and the next goes on to the same text", async () => {
  // So little time that each call reads exactly one more page.
  const { read, write } = await setUp({ files: copyOf("budget"), extraction: { ocrBudgetMs: Number.MIN_VALUE } });
  const search = () => read({ pdf: "scan.pdf", query: "mooring" });
  expect((await search()).text).toMatch(/Not reached in the time allowed for OCR: pages 2-3\..*same call again/);
  expect((await search()).text).toContain("Not reached in the time allowed for OCR: page 3.");
  const last = await search();
  expect(last.details.pages).toEqual([3]);
  expect(last.text).not.toContain("Not reached");

  const resumed = await read({ pdf: "scan.pdf", pages: "1-3" });
  write("scan.pdf", copyOf("fresh")["scan.pdf"]);
  expect(resumed.text).toBe((await read({ pdf: "scan.pdf", pages: "1-3" })).text);
});

test("a page that the prompt names is read for a text-only model, though the search did not reach it", async () => {
  const limits = { defaults: { pdfMaxPages: 1 }, extraction: { ocrBudgetMs: Number.MIN_VALUE } };
  const { ask, requests } = await setUp({ files: copyOf("named"), model: "local/text", ...limits });
  const { text, details } = await ask({ pdf: "scan.pdf", prompt: "What does page 3 say?" });
  expect(requests[0].text).toContain("420 euros");
  expect(details.coverage[0].gaps).toContainEqual({ cause: "ocr-no-time", pages: [2] });
  expect(text).toContain("The same call again goes on with OCR");
});

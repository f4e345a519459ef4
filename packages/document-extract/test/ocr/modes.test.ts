import { cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildPdf, lines, pdfOfPictures, text } from "@openclaw/pdf-fixtures";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { expect, test } from "vitest";
import { extractPdf, plainText } from "../../dist/index.js";
import { pictureOf, readByOcr, SENTENCES, scanOf } from "./scans.ts";

const PROSE = SENTENCES.join(" ");
const content = lines(72, 200, SENTENCES);
const picture = await pictureOf(content);
const scan = pdfOfPictures([picture]);

test("is off unless asked for, and gives the same in the pool as in this process", async () => {
  expect((await extractPdf(scan)).pages[0].text).toBe("");
  expect(await readByOcr(scan, { isolation: "process" })).toEqual(await readByOcr(scan));
});

test("keeps a typed stamp on a scan, once", async () => {
  const page = await readByOcr(await scanOf(content, text(72, 120, "Received Il1-O0")));
  expect(page.blocks.map((block) => plainText([block]))).toEqual(["Received Il1-O0", PROSE]);
});

test("replaces garbled text", async () => {
  const toUnicode = {
    data: "1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <61> <7a> <00e0> endbfrange",
  };
  const fonts = "/Broken << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /ToUnicode @toUnicode >>";
  const pdf = buildPdf([{ content: content.replaceAll("/Regular", "/Broken"), fonts }], { objects: { toUnicode } });
  expect(await readByOcr(pdf)).toMatchObject({ text: PROSE, imageNeed: { reason: "garbled" } });
});

test("only always replaces a scan's own text layer", async () => {
  const layer = lines(72, 200, Array(5).fill("Tbe harbonr autbority rnet on l4 Marcb and apprcved"));
  const pdf = pdfOfPictures([picture], { over: `3 Tr ${layer}` });
  expect((await readByOcr(pdf)).text).toContain("harbonr");
  expect((await readByOcr(pdf, { ocr: "always" })).text).toBe(PROSE);
});

test("only always reads the words in a figure", async () => {
  const chart = await pictureOf(lines(72, 300, ["Tonnage by quarter", "Container traffic"], { size: 26 }));
  const typed = lines(72, 100, [...SENTENCES, ...SENTENCES]);
  const pdf = pdfOfPictures([chart], { over: typed, place: [150, 200, 230, 298] });
  expect((await readByOcr(pdf)).text).not.toContain("Tonnage");
  const { blocks, ocr } = await readByOcr(pdf, { ocr: "always" });
  expect(blocks.map(({ type }) => type)).toEqual(["paragraph", "figure"]);
  expect(blocks[1].rows.flat().join(" ")).toBe("Tonnage by quarter Container traffic");
  expect(ocr.unread).toBe(0);
});

test("a signal stops it between pages", async () => {
  const stop = new AbortController();
  const ocrCache = new Map();
  const options = { ocr: "auto", ocrCache, signal: stop.signal, onProgress: () => stop.abort(new Error("enough")) };
  await expect(extractPdf(pdfOfPictures(Array(200).fill(picture)), options)).rejects.toThrow("enough");
  expect(ocrCache.size).toBeLessThan(200);
});

test("without its package, a typed file is read and a scan says what to add", async () => {
  const [home, copy] = [join(import.meta.dirname, "../.."), folderWith()];
  for (const name of ["dist", "package.json"]) cpSync(join(home, name), join(copy, name), { recursive: true });
  mkdirSync(join(copy, "node_modules"));
  for (const name of readdirSync(join(home, "node_modules")).filter((name) => name !== "@openclaw")) {
    symlinkSync(join(home, "node_modules", name), join(copy, "node_modules", name), "junction");
  }
  const alone = await import(pathToFileURL(join(copy, "dist/index.js")).href);
  expect((await alone.extractPdf(buildPdf([content]), { ocr: "auto" })).pages[0].text).toBe(PROSE);
  const failure = { code: "ocr_unavailable", message: expect.stringContaining("@openclaw/ocr is not installed") };
  await expect(alone.extractPdf(scan, { ocr: "auto" })).rejects.toMatchObject(failure);
});

import { createPageIndex, openPdf } from "@openclaw/document-extract";
import { buildPdf, lines, picture, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { choosePages } from "../src/choose-pages/choose-pages.ts";

const ROUTINE = "This document gives a summary and an analysis of the main points, 3 or 100 of them, in a report.";
const prose = (...more) => lines(72, 200, [ROUTINE, ROUTINE, ROUTINE, ...more]);
const chapter = (title) => text(72, 150, title, { font: "Bold", size: 18 }) + prose();
const scan = picture(0, 0, 612, 792);
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

async function chooser(count, contentOf, spec) {
  await using document = await openPdf(buildPdf(range(1, count).map(contentOf), spec), { isolation: "none" });
  const info = await document.info();
  const index = await createPageIndex(await Array.fromAsync(document.pages()), info);
  return (prompt, maxPages) => choosePages({ index, info, prompt, maxPages });
}

const special = {
  2: "",
  15: chapter("Tides"),
  30: chapter("Cargo"),
  37: prose("The lighthouse is painted red by the manager."),
  45: chapter("Weather"),
  52: prose() + lines(72, 300, ["灯塔的高度是四十米。", "本文档的内容总结。", "เอกสารนี้สรุปเนื้อหา"]),
};
const plain = await chooser(60, (page) => special[page] ?? prose());
const labelled = await chooser(60, () => prose(), {
  catalog: "/PageLabels << /Nums [0 << /S /r >> 4 << /S /D >> 50 << /S /D /P (A-) >>] >>",
});

test("sends the match with its neighbours, in document order", () => {
  expect(plain("What colour is the lighthouse?", 3)).toEqual([36, 37, 38]);
  expect(plain("灯塔有多高？", 1)).toEqual([52]);
});

test("sends the slides after a divider that matches, before weaker matches", async () => {
  const divider = text(72, 300, "Harbour dues", { font: "Bold", size: 30 });
  const contentOf = (page) =>
    page === 40 ? divider : page < 30 ? prose("The harbour is calm.") : chapter(`Topic ${page}`);
  expect((await chooser(60, contentOf))("What are the harbour dues?", 20)).toEqual(
    expect.arrayContaining(range(40, 44)),
  );
});

test.each([
  "Analyze this PDF document.",
  "summarize",
  "Give me the main points in 3 sentences, or 100 words",
  "请总结一下这个文档的内容",
  "ช่วยสรุปเอกสารนี้หน่อย",
  "この文書を要約してください",
  "Tolong ringkas dokumen ini",
  "Fasse das Dokument zusammen",
  "Tee tiivistelmä",
  "zebra",
  "",
])("%j gets the opening and the starts of the sections", (prompt) => {
  expect(plain(prompt, 5)).toEqual([1, 3, 15, 30, 45]);
});

test("a chance match does not displace the overview", () => {
  expect(plain("Summarize this report for my manager", 10)).toEqual(expect.arrayContaining([1, 15, 30, 37, 45]));
});

describe("a page named in the prompt", () => {
  test.each([
    ["What is on page 41?", [41]],
    ["p. 12-14", [12, 13, 14]],
    ["pp. 12–13, 40 and 50", [12, 13, 40, 50]],
    ["from page 7 to page 9", [7, 8, 9]],
    ["compare page 7 and page 55", [7, 55]],
    ["Page fourteen", [14]],
    ["the third page and the 22nd page", [3, 22]],
    ["the last page", [60]],
    ["第12页说了什么", [12]],
    ["第二十三页到第二十五页", [23, 24, 25]],
    ["１２ページ", [12]],
    ["12쪽", [12]],
    ["สรุปหน้า 12", [12]],
    ["หน้าที่ ๑๒", [12]],
    ["halaman 12 sampai 13", [12, 13]],
    ["Seite 12", [12]],
    ["на странице 12", [12]],
    ["page 2", [2]],
    ["pages 59-999999", [59, 60]],
  ])("%s", (prompt, pages) => {
    expect(plain(prompt, pages.length)).toEqual(pages);
  });

  test("is sent by its place and by its printed label", () => {
    expect(labelled("page 12", 2)).toEqual([12, 16]);
    expect(labelled("page iii", 1)).toEqual([3]);
    expect(labelled("page A-2", 1)).toEqual([52]);
    expect(labelled("pages 20-21", 4)).toEqual([20, 21, 24, 25]);
  });

  test("is not crowded out by a range, and leaves room for the search", () => {
    expect(plain("pages 1-50 and page 58", 3)).toEqual([1, 2, 58]);
    expect(plain("Does page 9 agree about the lighthouse?", 2)).toEqual([9, 37]);
  });

  test.each(["page 0", "page 900", "homepage 12", "the U.S. 12", "step. 12"])("%s names none", (prompt) => {
    expect(plain(prompt, 1)).toEqual([1]);
  });
});

describe("scans", () => {
  test("get their share beside the matches", async () => {
    const choose = await chooser(40, (page) => (page > 30 ? scan : prose(page === 9 ? "The lighthouse." : "")));
    const pages = choose("lighthouse", 9);
    expect(pages).toContain(9);
    expect(pages.filter((page) => page > 30)).toEqual([31, 32]);
  });

  test("are read from the start when there is nothing else", async () => {
    expect((await chooser(30, () => scan))("lighthouse", 5)).toEqual(range(1, 5));
  });

  test("are found through their bookmarks", async () => {
    const choose = await chooser(30, () => scan, {
      catalog: "/Outlines @outline",
      objects: {
        outline: "<< /First @tides /Last @cargo >>",
        tides: "<< /Title (Tides) /Parent @outline /Dest [@page3 /Fit] /Next @lights >>",
        lights: "<< /Title (Lighthouses) /Parent @outline /Dest [@page14 /Fit] /Next @cargo >>",
        cargo: "<< /Title (Cargo) /Parent @outline /Dest [@page18 /Fit] >>",
      },
    });
    expect(choose("lighthouse", 5)).toEqual(range(14, 18));
  });
});

import { parsePages } from "@openclaw/page-spec";
import { buildPdf, picture, text } from "@openclaw/pdf-fixtures";
import { expect, it } from "vitest";
import { isIncomplete, isPartial, omissionSentences, PdfReader, TextReading } from "../src/index.ts";

const TYPED = text(72, 200, "The harbour is deep.");
const SCAN = picture(0, 0, 612, 792);
const NO_TEXT = "A scan or picture with little or no text";

const open = (pages) =>
  new PdfReader(
    { bytes: buildPdf(pages), display: "a.pdf", name: "a.pdf" },
    { cache: false, ocr: "never", isolation: "none" },
  );

it.each([
  ["a whole file", [TYPED, ""], "", [false, false]],
  ["some of its pages", [TYPED, TYPED], "2", [true, false]],
  ["pages past the end", [TYPED], "1-3", [false, false, "The file ends before page 2."]],
  ["a scan among typed pages", [TYPED, SCAN], "", [true, false, `${NO_TEXT}: page 2.`]],
  ["a scan and a blank page", [SCAN, ""], "", [true, true, `${NO_TEXT}: page 1.`]],
])("says whether %s is partial or incomplete, streamed or held", async (_, pages, list, expected) => {
  for (const take of [(reading) => Array.fromAsync(reading.pages()), (reading) => reading.all()]) {
    await using reader = open(pages);
    const selection = await reader.select(parsePages(list));
    const reading = new TextReading(reader, selection);
    await take(reading);
    const coverage = await reading.coverage();
    expect([isPartial(coverage), isIncomplete(coverage), ...omissionSentences(coverage, selection)]).toEqual(expected);
  }
});

it("names the file in its errors", async () => {
  await using reader = open([TYPED]);
  await expect(reader.select(parsePages("2"))).rejects.toThrow('a.pdf: pages "2" is past the end');
  await expect(reader.stream([2]).next()).rejects.toThrow(/^a\.pdf: /);
  await expect(reader.draw(2)).rejects.toThrow(/^a\.pdf: /);
});

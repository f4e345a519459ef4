import { lines, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { paragraph, readPages, whole } from "./pages.ts";

const LOG = paragraph(72, 300, "Log");
const stamp = (x, y) => `BT /Regular 11 Tf 0 1 -1 0 ${x} ${y} Tm (Office copy) Tj ET\n`;
const readThree = (margin) => readPages([0, 1, 2].map((at) => LOG + margin(at)));

test.each([
  ["a count that carries into the tens", (at) => text(72, 760, `Sheet ${19 + at}`)],
  ["a count in Devanagari digits", (at) => text(72, 760, `Sheet ${["१९", "२०", "२१"][at]}`)],
  ["a stamp up the side, at any height", (at) => stamp(20, 300 + 90 * at)],
  ["a high page number in bold", (at) => text(72, 760, `Page ${1203 + at}`, { font: "Bold" })],
  ["a high page number that wanders", (at) => text(72, 40 + 20 * at, `${1203 + at}`)],
])("%s leaves the body", async (_, margin) => {
  expect((await readThree(margin)).map((page) => page.text)).toEqual(Array(3).fill(whole("Log")));
});

test.each([
  ["a year at different heights", (at) => text(72, 720 + 20 * at, "1998"), "1998"],
  [
    "a paragraph of six lines at the top",
    () => lines(72, 40, Array(6).fill("and the tide came in by the pier"), { size: 8 }),
    "tide came in",
  ],
  ["a level letter at the side", () => text(20, 500, "J"), "J"],
  [
    "the line before a closing page number",
    (at) =>
      text(72, 380, ["Tug", "Barge", "Ferry"][at]) + text(72, 405, "Paid in full") + text(300, 430, `- ${71 + at} -`),
    "Paid in full",
  ],
  [
    "rows that count up at different heights",
    (at) => text(72, 720 + 20 * at, `${7 + at}`) + text(110, 720 + 20 * at, ["Tug", "Barge", "Ferry"][at]),
    "Barge",
  ],
])("%s stays in the body", async (_, margin, expected) => {
  expect((await readThree(margin))[1].text).toContain(expected);
});

test("a number before a running head of one word is its page counter", async () => {
  const pages = await readThree((at) => text(72, 40, `${at + 1}`) + text(95, 40, "Harbours"));
  expect(pages[1].runningText.headers).toEqual(["Harbours"]);
});

test("a page counter may be in Devanagari digits", async () => {
  const pages = await readThree((at) => text(72, 760, `Harbours | ${"१२३"[at]}`));
  expect(pages[1].runningText.footers).toEqual(["Harbours"]);
});

test("a stamp up the side leaves the body, however close it stands", async () => {
  const pages = await readPages(Array(3).fill(paragraph(46, 300, "Log") + stamp(40, 420)));
  expect(pages[1].text).toBe(whole("Log"));
});

test("a running head leaves the body beside a title that changes", async () => {
  const pages = await readThree(
    (at) =>
      text(72, 40, "Harbour report") + lines(400, 43, [["Tugs", "Dues", "Salt"][at], "and their crews"], { size: 14 }),
  );
  expect(pages[1].headers).toEqual(["Harbour report"]);
});

test("a closing page number makes no running head of a line at the top", async () => {
  const pages = await readThree((at) => text(72, 40 + 20 * at, "Paid in full") + text(300, 430, `- ${71 + at} -`));
  expect(pages[1].text).toContain("Paid in full");
});

test("a number with three lines after it does not close the page", async () => {
  const after = ["Tug.", "Barge.", "Ferry."].map((line, row) => text(72, 430 + 30 * row, line)).join("");
  expect((await readThree((at) => text(72, 400, `${71 + at}`) + after))[1].text).toContain("Ferry.");
});

test("a page number of three digits is known on a page that is read alone", async () => {
  expect((await readPages([LOG + text(300, 760, "871")]))[0].text).toBe(whole("Log"));
});

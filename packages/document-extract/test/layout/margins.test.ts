import { lines, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { paragraph, readPages, whole } from "./pages.ts";

const LOG = paragraph(72, 300, "Log");
const readThree = (margin) => readPages([0, 1, 2].map((at) => LOG + margin(at)));

test.each([
  ["a count that carries into the tens", (at) => text(72, 760, `Sheet ${19 + at}`)],
  ["a count in Devanagari digits", (at) => text(72, 760, `Sheet ${["१९", "२०", "२१"][at]}`)],
  ["a high page number in bold", (at) => text(72, 760, `Page ${1203 + at}`, { font: "Bold" })],
  ["a high page number that wanders", (at) => text(72, 720 + 20 * at, `${1203 + at}`)],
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
    (at) => text(72, 400, "Paid in full") + text(300, 430, `- ${71 + at} -`),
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

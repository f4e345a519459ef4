import { lines, picture, rule, shade, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { evenOutSizes } from "../../src/layout/flow/body-style.ts";
import { hasTabAfterFirst, listMarker } from "../../src/layout/flow/list-markers.ts";
import { groupLines, shareLine } from "../../src/layout/runs/group-lines.ts";
import { closeStretchedSpaces } from "../../src/layout/runs/justified-lines.ts";
import { lineSpans } from "../../src/layout/runs/line-spans.ts";
import { splitRun } from "../../src/layout/runs/run.ts";
import { indexRuns } from "../../src/layout/runs/run-index.ts";
import { turnStackedGlyphs } from "../../src/layout/runs/stacked-glyphs.ts";
import { startsWithMark } from "../../src/layout/text/scripts.ts";
import { turned } from "../figures/scenes.ts";
import { contrast } from "./contrast.ts";
import { annotated, markdown, rect } from "./pages.ts";

const run = (text, left, right, more = {}) => ({
  text,
  left,
  right,
  baseline: 100,
  size: 10,
  angle: 0,
  font: {},
  spaces: [],
  ...more,
});
const holds = contrast((answer) => answer);
const says = (pattern) => contrast(async (page) => pattern.test(await markdown(page)));
const TEN = { size: 10 };

describe("runs", () => {
  holds(
    "are found by their baselines",
    { yes: [100.5, 102.5], no: [100.1, 103.5] },
    (baseline) => indexRuns([run("a", 0, 5, { baseline })])({ left: 0, right: 5, top: 100.3, bottom: 103 }).length,
  );
  holds("share a line with a subscript, whichever comes first", { yes: [false, true] }, (swaps) => {
    const pair = [run("H", 0, 7), run("2", 7, 10, { size: 6, baseline: 104 })];
    return shareLine(...(swaps ? pair.toReversed() : pair));
  });
  holds(
    "give a line their size unless they are a long aside in small type",
    { yes: 7, no: 9 },
    (size) => groupLines([run("Tide", 0, 20), run("an aside", 25, 225, { size })])[0].main.text === "Tide",
  );
  holds(
    "are stacked glyphs unless one is the other's shadow",
    { yes: 4.5, no: 2 },
    (step) => turnStackedGlyphs([run("港", 0, 10), run("港", 0, 10, { baseline: 100 + step })])[0].angle === 90,
  );
  holds("start with a mark only if it combines", { yes: "\u0301", no: ["あ", "ж"] }, startsWithMark);
  holds("are superscripts unless they are a formula", { yes: false, no: true }, (isFormula) => {
    const raised = run("x", 0, 4, {
      size: 7,
      baseline: 96,
      formula: isFormula ? { text: "x", latex: "x" } : undefined,
    });
    return lineSpans([raised], { baseline: 100, size: 10 }, false, { plain: true })[0].script === "super";
  });

  test("of a justified line keep gaps that show it is loose, and are no gutter", () => {
    const words = [run("The", 0, 15), run("harbour", 27, 67), run("is", 79, 87)].map((word) => ({
      ...word,
      spaceAfter: true,
    }));
    const [first, second] = closeStretchedSpaces(words);
    expect(second.left - first.right).toBeGreaterThan(6);
    expect(second.left - first.right).toBeLessThan(7);
  });
});

test.each([
  ["after its first ideograph", 6, ["港", "口税 船舶费"]],
  ["before a word, from inside its first ideograph", 39.5, ["港口税", "船舶费"]],
  ["after a word, from inside its last ideograph", 25.5, ["港口税", "船舶费"]],
])("a run is cut %s", (_, x, parts) => {
  expect(splitRun(run("港口税 船舶费", 0, 65, { spaces: [30, 35] }), x).map((part) => part?.text)).toEqual(parts);
});

describe("a line of OCR gets the body's size", () => {
  const isEvened = (length, size) =>
    evenOutSizes([run("a".repeat(400), 0, 1), run("a".repeat(length), 0, 1, { size })])[1].size === 10;
  holds("if it is near that", { yes: 11.5, no: 14 }, (size) => isEvened(20, size));
  holds("from further off, if it is too long for a heading", { yes: 70, no: 35 }, (length) => isEvened(length, 14));
});

describe("a clause's number", () => {
  holds("has a tab after it, unless the next gap is as wide", { yes: 10, no: 13 }, (gap) =>
    hasTabAfterFirst([run("1.1", 0, 14), run("Dues", 30, 50), run("are", 50 + gap, 90)]),
  );
  holds("starts its line as that is read", { yes: "1.1 נמל חיפה", no: "נמל חיפה 1.1" }, (line) =>
    listMarker({ text: line, runs: [run("1.1", 0, 14), run("הפיח למנ", 30, 80)] }),
  );
});

describe("a drawn dot is a bullet", () => {
  const isItem = says(/^- Ropes/);
  const dot = (middle, side) => shade(72, middle - side / 2, side, side, 0);
  isItem(
    "if it is small and high on its line",
    { yes: 195, no: 193 },
    (middle) =>
      `q ${72 + 1.1} ${792 - middle + 1.1} m 74.2 ${792 - middle} l 73.1 ${792 - middle - 1.1} l 72 ${792 - middle} l f Q\n${text(82, 200, "Ropes", TEN)}`,
  );
  isItem(
    "whatever stands two lines under it",
    { yes: 220 },
    (baseline) => dot(197, 4.5) + text(84, 200, "Ropes", TEN) + text(72, baseline, "The rest is sold.", TEN),
  );
});

describe("a picture between two words is an icon", () => {
  const isIcon = says(/\[icon]/);
  const between = (width, gap) =>
    picture(100, 191, width, 10) +
    text(100 - gap - 24, 200, "Push", { font: "Mono", size: 10 }) +
    text(103 + width, 200, "to start", TEN);
  isIcon("unless it is long", { yes: 36, no: 60 }, (width) => between(width, 3));
  isIcon("unless it lies over one", { yes: -1.8, no: -4 }, (gap) => between(12, gap));
});

describe("a rule through a word strikes it out", () => {
  const isStruck = says(/~~/);
  const struck = (size, length) =>
    text(100, 200, "Berth", { font: "Mono", size }) + rule(100, 200 - 0.3 * size, 100 + length, 200 - 0.3 * size);
  isStruck("unless it runs on past it", { yes: 38, no: 41 }, (length) => struck(10, length));
  isStruck("unless it adorns a large title", { yes: 20, no: 48 }, (size) => struck(size, 3 * size));
});

says(/\[Tides]/)("a link may stop just above the baseline", { yes: 198.5, no: 196 }, (bottom) =>
  annotated(
    text(100, 200, "Tides", TEN),
    `/Subtype /Link ${rect(100, 190, 126, bottom)} /A << /S /URI /URI (https://example.org/) >>`,
  ),
);

says(/quay\.\s+\S* ?Comment/)(
  "a note in the margin follows the block level with it, unless another is close",
  { yes: 35, no: 18 },
  (gap) =>
    annotated(
      text(72, 200, "They met on the quay.", TEN) +
        text(72, 211.5 + gap, `The rest ${"of the long day ".repeat(4)}passed.`, TEN),
      `/Subtype /Text ${rect(270, 190, 284, 204)} /Contents (Which?)`,
    ),
);

describe("numbers beside lines count them", () => {
  const SENTENCES = [
    "The master came to the office. He said that the",
    "Harbour Board had sent him. He had no papers.",
    "The clerk asked for his name. He gave it at once.",
    "The ship lay at the quay. She had a heavy list.",
    "The tide was on the turn. Nobody went aboard.",
  ];
  const runningOn = (count) =>
    SENTENCES.map((line, at) => (at < count ? `${line.replace(/\.$/, "")} and` : line)).map((line, at) =>
      at > 0 && at <= count ? line[0].toLowerCase() + line.slice(1) : line,
    );
  const NUMBERS = ["1", "2", "3", "4", "5"];
  const areDropped = contrast(async (page) => !/\d/.test(await markdown(page)));
  areDropped(
    "if sentences run on more than once",
    { yes: 2, no: 1 },
    (count) => lines(50, 200, NUMBERS) + lines(90, 200, runningOn(count)),
  );
  areDropped(
    "unless they are turned",
    { no: 90 },
    (degrees) =>
      NUMBERS.map((number, at) => turned(200 + at * 13.75, 500, number, 11, degrees)).join("") +
      lines(90, 200, runningOn(4)),
  );
});

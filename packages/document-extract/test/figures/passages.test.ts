import { describe, expect, test } from "vitest";
import { readWording } from "../../src/layout/figures/wording.ts";
import { contrast } from "../layout/contrast.ts";
import { readPage } from "../read/reading.ts";
import { each } from "./drawings.ts";
import { bold, letters, stack, turned, word } from "./scenes.ts";

async function wordingOf(content) {
  const { upright = [], others = [] } = Object.groupBy((await readPage(content)).runs, ({ angle }) =>
    angle ? "others" : "upright",
  );
  return readWording(upright, others, 0, 10);
}
const ofPassages = (question) => contrast(async (content) => question((await wordingOf(content)).passages));
const hasRole = (role) => ofPassages((passages) => passages[0].role === role);
const line = (left, top, length = 20, size = 10) => word(left, top, letters(length), size);

describe("two lines are one passage", () => {
  const areOne = ofPassages((passages) => passages.length === 1);
  areOne("if they are a line apart", { yes: [9, 16], no: [6, 20] }, (pitch) => line(100, 200) + line(100, 200 + pitch));
  areOne("if they are of one size", { yes: 10.6, no: 11.3 }, (size) => line(100, 200) + line(100, 212, 20, size));
  areOne("if they are indented alike", { yes: 16, no: 28 }, (indent) => line(100, 200) + line(100 + indent, 212));
  areOne("if one is under the other", { yes: 6, no: 14 }, (indent) => line(100, 200, 2) + line(100 + indent, 212, 2));
  areOne(
    "if they hang from a long caption's label",
    { yes: `Figure 1: ${letters(30)}`, no: [`Figure 1: ${letters(20)}`, letters(40)] },
    (first) => word(100, 200, first, 10) + line(130, 212, 5),
  );
  areOne(
    "unless a caption starts under a label",
    { yes: 26, no: 18 },
    (length) => line(100, 200, length) + word(100, 212, "Figure 1: Quay", 10),
  );

  test("but a line has only one under it", async () => {
    const { passages } = await wordingOf(line(100, 200) + line(100, 212, 4) + line(196, 212, 4));
    expect(passages.map(({ phrases }) => phrases.length)).toEqual([2, 1]);
  });
});

describe("a passage is prose", () => {
  const isProse = hasRole("prose");
  const column = (lengths, size = 10) => stack(100, 200, lengths.map(letters), size);
  isProse("with one long line", { yes: 40, no: 30 }, (length) => column([length]));
  isProse("with two shorter ones", { yes: 24, no: 18 }, (length) => column([length, length]));
  isProse("with three of a narrow column", { yes: 13, no: 10 }, (length) => column([length, length, length]));
  isProse("unless most of its lines are short", { yes: 7, no: 11 }, (count) =>
    column([13, 13, 13, ...Array(count).fill(4)]),
  );
  isProse("if it has words", { yes: "tide ", no: "1990 " }, (part) => word(100, 200, part.repeat(9), 10));
  isProse("unless its type is small", { yes: 9.5, no: 8.5 }, (size) => column([40], size));
});

hasRole("caption")(
  "a label starts a caption, unless a sentence goes on from it",
  { yes: ["Figure 2 Tides", "Figure 2:tides"], no: "Figure 2 shows tides" },
  (value) => word(100, 200, value),
);

ofPassages(([{ phrases }]) => phrases[0].text === "7 Tides")(
  "a gap between two runs is a space",
  { yes: 1.8, no: 0.9 },
  (gap) => word(100, 200, "7", 10) + bold(106 + gap, 200, "Tides"),
);

test("a turned phrase has its foot for a baseline", async () => {
  const { phrases } = await wordingOf(each([word, turned], (set, at) => set(100 + at * 100, 200 + at * 100, "Tide")));
  expect(phrases.map(({ baseline }) => Math.round(baseline))).toEqual([206, 300]);
});

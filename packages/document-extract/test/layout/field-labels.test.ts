import { describe, expect, test } from "vitest";
import { placeFormValues } from "../../src/layout/runs/form-values.ts";
import { word } from "../figures/scenes.ts";
import { readPage as readContent } from "../read/reading.ts";
import { contrast } from "./contrast.ts";
import { annotated, field, readPage } from "./pages.ts";

const labelIsBerth = (box, type) =>
  contrast(
    async (content) =>
      (await readPage(annotated(content, field(box, `/FT /${type} /T (f)`)))).fields[0].label === "Berth",
  );

/** Sets a word, 30 by 9.5 points, at a gap from one side of a box. */
const sidesOf = ([left, top, right, bottom]) => ({
  before: (gap, value = "Berth") => word(left - gap - 30, top + 2, value, 10),
  after: (gap, value = "Berth") => word(right + gap, top + 2, value, 10),
  above: (gap) => word(left, top - gap - 9.5, "Berth", 10),
  below: (gap) => word(left, bottom + gap, "Berth", 10),
});

describe("against a word far before it, a text field takes its label", () => {
  const BOX = [200, 188, 300, 204];
  const { before, after, above, below } = sidesOf(BOX);
  const wins = labelIsBerth(BOX, "Tx");
  const RIVAL = before(120, "Other");
  wins("from a line above", { yes: 11, no: 19 }, (gap) => RIVAL + above(gap));
  wins("from close below", { yes: 5.5, no: 10 }, (gap) => RIVAL + below(gap));
  wins("from right after", { yes: 3, no: 5 }, (gap) => RIVAL + after(gap));
  wins(
    "from above, unless that starts far to its left",
    { yes: 14, no: 28 },
    (out) => before(56, "Other") + word(200 - out, 176.5, "Berth", 10),
  );
});

describe("against a word some way after it, a tick box takes its label", () => {
  const BOX = [200, 188, 212, 200];
  const { before, after, above, below } = sidesOf(BOX);
  const wins = labelIsBerth(BOX, "Btn");
  const RIVAL = after(24, "Other");
  wins("from close before", { yes: 4.5, no: 8 }, (gap) => RIVAL + before(gap));
  wins("from right above", { yes: 2.2, no: 4 }, (gap) => RIVAL + above(gap));
  wins("from right below", { yes: 2.2, no: 4 }, (gap) => RIVAL + below(gap));
});

labelIsBerth([200, 188, 300, 260], "Tx")(
  "a tall field's label is level with its first line",
  { yes: [196, 206], no: [193, 215] },
  (baseline) => word(100, baseline - 7.5, "Berth", 10),
);

describe("a value", () => {
  const filled = (content, box = [200, 188, 300, 204]) => annotated(content, field(box, "/FT /Tx /T (Ship) /V (Tern)"));
  const boxOfValue = async (page) =>
    (await readPage(page)).blocks.find(({ spans }) => spans.at(-1).text.endsWith("Tern")).box;

  test("with no label is set in 10-point type, in the middle of its field", async () => {
    const { top, bottom } = await boxOfValue(filled(""));
    expect(bottom - top).toBeCloseTo(9.5);
    expect(Math.abs((top + bottom) / 2 - 196)).toBeLessThan(1);
  });

  test("beside a large label is set no larger than 12 points", async () => {
    const { right } = await boxOfValue(filled(word(100, 185, "Ship", 20)));
    expect(right).toBe(200 + 4 * 6);
  });

  test("does not cut the label that stands above it", async () => {
    const { runs, fields } = await readContent(filled(word(150, 175, "Name of the ship", 10, "Regular")));
    expect(placeFormValues(runs, fields).map(({ text }) => text)).toEqual(["Name of the ship", "Tern"]);
  });

  test("does not go on the line that only grazes its field", async () => {
    const { bottom } = await boxOfValue(filled(word(100, 184.5, "Ship", 10, "Regular")));
    expect(bottom).toBeGreaterThan(198);
  });
});

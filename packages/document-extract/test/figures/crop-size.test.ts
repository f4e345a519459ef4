import { expect, test } from "vitest";
import { cropPixels } from "../../src/layout/figures/crop-size.ts";

const square = (side) => ({ left: 0, top: 0, right: side, bottom: side });
const stored = (side, scale) => [{ ...square(side), pixels: (side * scale) ** 2 }];
const labels = (tiny) => [...Array(tiny).fill(2.75), ...Array(101 - tiny).fill(5.5)];

test.each([
  ["its smallest label has an em of 11 pixels", [5.5], [], 2],
  ["a few specks of type do not count", labels(3), [], 2],
  ["more of them do", labels(5), [], 4],
  ["large labels do not make it coarse", [20], [], 1.3],
  ["unreadable labels do not make it huge", [1], [], 5],
  ["a drawing with no text may have outlined letters", [], [], 1.8],
  ["a picture keeps its resolution", [], stored(200, 1.5), 1.5],
  ["up to a point", [], stored(200, 9), 2.2],
  ["even if it is a small part", [20], stored(55, 2), 2],
  ["but not if it is an icon", [20], stored(38, 2), 1.3],
])("the scale of a crop: %s", (_, sizes, pictures, scale) => {
  expect(Math.sqrt(cropPixels(square(200), sizes, pictures)) / 200).toBeCloseTo(scale);
});

test("a crop has from 40,000 to 2,500,000 pixels", () => {
  expect([cropPixels(square(30), [], []), cropPixels(square(2000), [], [])]).toEqual([40_000, 2_500_000]);
});

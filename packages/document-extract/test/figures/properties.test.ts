import { picture, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { figuresOf, plainText } from "../../src/index.ts";
import { clusterBoxes } from "../../src/layout/figures/clusters.ts";
import { readPages } from "../layout/pages.ts";
import { arrow, axes, curve, disc, levelBars, prose, rounded, ruledTable, uprightBars } from "./drawings.ts";

function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

test("whatever is piled on a page, each word is read once, and figures lie on the page", async () => {
  const random = seeded(12);
  const parts = [
    prose,
    levelBars,
    uprightBars,
    axes,
    ruledTable,
    (y) => curve(random(500), y),
    (y) => picture(random(600) - 50, y, random(400), random(300)),
    (y) => disc(random(600), y, random(60)),
    (y) => rounded(random(400), y, 80, 40) + arrow(random(400), y),
    (y) => text(random(400), y, `Figure ${random(9)}: Quay`),
  ];
  const words = Array.from({ length: 12 }, (_, index) => `zq${"abcdefghijkl"[index]}x`);
  const pages = Array.from({ length: 60 }, () => {
    const pile = Array.from({ length: 2 + random(7) }, () => parts[random(parts.length)](130 + random(550)));
    return (
      pile.join("") +
      words.map((word, index) => text(72 + random(400), 150 + index * 40.3, word, { size: 5 + random(8) })).join("")
    );
  });
  const read = await readPages(pages);
  expect(read.filter((page) => figuresOf(page).length > 0).length).toBeGreaterThan(30);
  for (const page of read) {
    expect(page.error).toBeUndefined();
    const all = [plainText(page.blocks), ...page.headers, ...page.footers].join(" ");
    expect(all.match(/zq.x/g).toSorted()).toEqual(words);
    for (const { box, pixels } of figuresOf(page)) {
      expect([
        box.left >= 0,
        box.top >= 0,
        box.right <= 612,
        box.bottom <= 792,
        box.left < box.right,
        box.top < box.bottom,
        pixels > 0,
      ]).not.toContain(false);
    }
    expect(new Set(figuresOf(page).map(({ id }) => id)).size).toBe(figuresOf(page).length);
  }
});

test.each([4, 400])("%i boxes in each of three heaps are three clusters", (count) => {
  const random = seeded(count);
  const heap = (left) =>
    Array.from({ length: count }, () => ({
      left: left + random(20),
      top: random(20),
      right: left + 20 + random(20),
      bottom: 20 + random(20),
    }));
  expect(clusterBoxes([0, 100, 200].flatMap(heap), 10).map(({ items }) => items.length)).toEqual([count, count, count]);
});

test("hundreds of boxes are one cluster around a bend, and those inside the bend are another", () => {
  const dot = (x, y) => ({ left: x, top: y, right: x + 2, bottom: y + 2 });
  const bend = Array.from({ length: 100 }, (_, at) => [dot(0, at * 2), dot(at * 2, 200), dot(200, at * 2)]).flat();
  expect(clusterBoxes([...bend, dot(100, 50), dot(100, 100)], 4).map(({ items }) => items.length)).toEqual([300, 1, 1]);
});

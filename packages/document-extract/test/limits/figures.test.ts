// Limits that bound the search for figures on an extreme page. An em is 10 points.

import { picture } from "@openclaw/pdf-fixtures";
import { describe } from "vitest";
import { figuresOf } from "../../src/index.ts";
import { findFlowCharts } from "../../src/layout/figures/arrows.ts";
import { findAxes } from "../../src/layout/figures/axes.ts";
import { isBarChart } from "../../src/layout/figures/bar-charts.ts";
import { gatherAtCaption } from "../../src/layout/figures/captions.ts";
import { clusterBoxes } from "../../src/layout/figures/clusters.ts";
import { barColumns, barGroups, pointColumns, slices } from "../../src/layout/figures/columns.ts";
import { grow } from "../../src/layout/figures/grow.ts";
import { sortMarks } from "../../src/layout/figures/marks.ts";
import { readScene } from "../../src/layout/figures/read-scene.ts";
import { surroundingsOf } from "../../src/layout/figures/surroundings.ts";
import { findTrees } from "../../src/layout/figures/trees.ts";
import { readWording } from "../../src/layout/figures/wording.ts";
import { caption } from "../figures/scenes.ts";
import { readPage } from "../layout/pages.ts";
import { runAt } from "../tables/runs.ts";
import { bounds, box, times } from "./bounds.ts";

const EM = 10;
const SHEET = box(-5000, -5000, 50_000, 50_000);
const NO_GRAPHICS = { rules: [], shades: [], drawings: [] };
const EMPTY = { em: EM, networks: [], tables: [], labels: [], barriers: [] };
const phrase = (text, left, top) => ({ ...box(left, top, 10, 8), text, size: 8, passage: { role: "label" } });
const label = (text, left, top) => ({ ...box(left, top, 10, 8), phrases: [phrase(text, left, top)] });

function sceneOf({ runs = [], graphics = {}, ...content }) {
  const unclaimed = { runs, turned: [], angle: 0, graphics: { ...NO_GRAPHICS, ...graphics }, inFrame: (all) => all };
  const page = { width: 50_000, height: 50_000, images: [], ocrCharacters: 0, ...content };
  return readScene(unclaimed, { content: page, body: { characters: 0 } });
}

describe("ink", () => {
  const marksOf = (top, size = 10) => times(3, (at) => runAt(0, "1", { size, baseline: top + 100 * at + size / 4 }));
  const ticksOf = (top, left = 8) => times(3, (at) => box(left, top + 100 * at, 4, 0));

  bounds([
    [
      "rules that are compared with 400 shapes that may be arrowheads",
      500,
      (count) => {
        const shafts = times(count, (at) => (at < 2 ? box(46 * at, 3, 40, 0) : box(0, 900, 40, 0)));
        const shapes = times(400, (at) => (at < 2 ? box(40 + 46 * at, 0, 6, 6) : box(0, 500, 6, 6)));
        return findFlowCharts({ shapes, plain: shafts }, EM).length === 1;
      },
    ],
    [
      "axes",
      30,
      (count) => {
        const runs = times(count, (at) =>
          marksOf(300 * at).map((run) => ({ ...run, left: 50 * at, right: 50 * at + 5 })),
        );
        const rules = times(count, (at) => ticksOf(300 * at, 50 * at + 8));
        return findAxes(runs, rules).length === 3 * count;
      },
    ],
    [
      "rules at the level of a tick",
      40,
      (count) => findAxes(marksOf(0), [...times(count - 1, () => ticksOf(0, 500)), ...ticksOf(0)]).length > 0,
    ],
    ["points in the type of an axis", 72, (size) => findAxes(marksOf(0, size), ticksOf(0, 40)).length > 0],
    [
      "rules on a page with a tree",
      600,
      (count) => {
        const shades = times(3, (at) => box(0, 50 * at, 60, 30));
        const rules = times(count, (at) => (at < 2 ? box(30, 30 + 50 * at, 0, 20) : box(500, 0, 40, 0)));
        return findTrees({ ...NO_GRAPHICS, rules, shades }, EM).length === 1;
      },
    ],
    [
      "bars that are each checked against their number",
      40,
      (count) => {
        const boxes = times(count, (at) => box(0, 20 * at, 50 + at, 10));
        const phrases = times(count, (at) => [
          phrase("Oban", 5, 20 * at),
          phrase(`${at === count - 1 ? 999 : 50 + at}`, 52 + at, 20 * at),
        ]);
        return !isBarChart({ boxes, upright: false }, phrases, NO_GRAPHICS, EM);
      },
    ],
    [
      "sets of bars",
      100,
      (count) => {
        const shades = times(count, (set) =>
          [20, 40].map((width) => ({ ...box(200 * set, width, width, 10), color: 0 })),
        );
        const runs = shades.map(({ right, top, bottom }) => runAt(right + 2, `${top}`, { baseline: bottom }));
        return sceneOf({ runs, graphics: { shades } }).bars.length === count;
      },
    ],
    [
      "pieces of artwork whose tags are read",
      50,
      (count) => {
        const markedArtwork = times(count, (at) => ({ ...box(100 * at, 0, 50, 50), markedId: at }));
        const tagsOf = () => [{ role: "Figure", alt: "A quay" }];
        return sceneOf({ graphics: { rules: [box(0, 0, 9, 0)] }, markedArtwork, tagsOf }).described.length === count;
      },
    ],
    [
      "grounds of prose",
      200,
      (count) => {
        const panels = times(count, (at) => box(0, 30 * at, 100, 20));
        return sortMarks(NO_GRAPHICS, panels, panels, SHEET, EM).grounds.length === count;
      },
    ],
    [
      "boxes that are grouped by their exact distance",
      250,
      (count) => clusterBoxes([box(15, 0, 1, 1), ...times(count - 1, () => box(0, 0, 1, 1))], EM).length === 2,
    ],
    [
      "points across more boxes than that, among which a gap of 10 shows",
      800,
      (width) =>
        clusterBoxes([box(10, 0, 0, 0), box(width, 0, 0, 0), ...times(300, () => box(0, 0, 0, 0))], 1).length === 3,
    ],
  ]);
});

describe("growing", () => {
  const CAPTION = box(0, 110, 9000, 10);
  const gather = (gathering, around = EMPTY) =>
    gatherAtCaption({ caption: CAPTION, side: "above", rivals: [], panels: [], ...gathering }, around);
  /** Each is in reach of the next alone, and the furthest comes first. */
  const chain = (count, step) => times(count, (at) => box(step * (at + 1), 0, 100, 100)).reverse();
  const FIRST = box(0, 0, 100, 100);

  bounds([
    ["rounds", 30, (count) => grow(FIRST, { ...EMPTY, networks: chain(count, 120) }).right === 120 * count + 100],
    [
      "rounds of panels at a caption",
      10,
      (count) => gather({ starts: [FIRST], panels: chain(count, 200) }).right === 200 * count + 100,
    ],
    [
      "things near a caption that are tried as its figure",
      10,
      (count) => {
        const barriers = [{ ...box(200, 101, 8000, 8), size: 8 }];
        return gather({ starts: [...chain(count - 1, 200), FIRST] }, { ...EMPTY, barriers }) !== undefined;
      },
    ],
    [
      "groups of marks that a figure may take in",
      1000,
      (count) => {
        const plain = times(count, (at) => box(40 * (at % 40), 40 * Math.floor(at / 40), 2, 2));
        const scene = { sheet: SHEET, em: EM, phrases: [], passages: [] };
        return surroundingsOf({ plain, shapes: [], pictures: [] }, [], scene).networks.length === count;
      },
    ],
  ]);
});

describe("words", () => {
  const names = (count, top) => times(count, (at) => label("Oban", 20 * at, top));
  const values = (count) => times(count, (at) => label("12", 20 * at, 0));

  bounds([
    [
      "phrases of a line that are searched for the one above",
      60,
      (count) => {
        const runs = [...times(count, (at) => runAt(50 * at, "Oban")), runAt(0, "bay", { baseline: 112 })];
        return readWording(runs, [], 0, EM).passages.length === count;
      },
    ],
    [
      "names under bars",
      100,
      (count) => {
        const bars = times(count, (at) => box(20 * at, 10, 10, 50));
        return barColumns(bars, [], [...values(count), ...names(count, 62)], EM).length > 0;
      },
    ],
    [
      "names under the points of a line",
      100,
      (count) => {
        const rows = [...values(count).map((value) => ({ labels: [value] })), { labels: names(count, 62) }];
        return pointColumns(rows).length > 0;
      },
    ],
    [
      "labels of a pie",
      100,
      (count) => slices([label("40%", 0, 0), label("60%", 20, 0), ...names(count - 2, 10)]).length > 0,
    ],
    [
      "level bars that share names",
      100,
      (count) => {
        const bars = times(count, (at) => box(20, 10 * at, 50, 10));
        return barGroups(bars, [label("Oban", 0, 20)]).length > 0;
      },
    ],
  ]);
});

describe("a page", () => {
  const figuresAmong = async (count, under) => {
    const content = times(count, (at) => {
      const [left, top] = [20 + 250 * (at % 26), 100 + 150 * Math.floor(at / 26)];
      return picture(left, top, 80, 40) + under(left, top + 45, at + 1);
    });
    return figuresOf(await readPage({ content: content.join(""), size: [6600, 792] }));
  };

  bounds([
    ["pictures", 100, async (count) => (await figuresAmong(count, () => "")).length === count],
    [
      "captions",
      30,
      async (count) => (await figuresAmong(count, caption)).filter((figure) => figure.caption).length === count,
    ],
  ]);
});

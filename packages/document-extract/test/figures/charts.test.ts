import { rule, shade } from "@openclaw/pdf-fixtures";
import { describe } from "vitest";
import { namesBars } from "../../src/layout/figures/bar-charts.ts";
import { contrast } from "../layout/contrast.ts";
import { each, polygon, rounded } from "./drawings.ts";
import { caption, grey, hasFigure, isOneFigure, letters, ofFigures, rowsIn, stack, word } from "./scenes.ts";

/** Numbers that say nothing of the lengths. */
const RANKS = ["1", "9", "4"];
const LENGTHS = [40, 70, 55];

/** Bars that start at 250 across, from 200 down, each with its number at its end. */
const level = ({ lengths = LENGTHS, numbers = RANKS, pitch = 24, thickness = 12, gap = 4, paint = grey }) =>
  each(lengths, (length, row) => paint(250, 200 + row * pitch, length, thickness, row)) +
  each(numbers, (number, row) => word(250 + lengths[row] + gap, 202 + row * pitch, `${number}`));
/** Bars that stand at 400 down, from 150 across. */
const upright = ({ lengths = LENGTHS, numbers = RANKS, pitch = 40 }) =>
  each(lengths, (length, at) => grey(150 + at * pitch, 400 - length, 20, length)) +
  each(numbers, (number, at) => word(152 + at * pitch, 389 - lengths[at], `${number}`));

describe("rectangles are bars", () => {
  hasFigure("if they start from one base", { yes: 1.1, no: 2.2 }, (off) =>
    level({ paint: (x, y, width, height, row) => grey(x + (row % 2) * off, y, width, height) }),
  );
  hasFigure("unless they are as thick as panels", { yes: 80, no: 105 }, (thickness) =>
    level({ thickness, pitch: 110 }),
  );
  hasFigure("unless they are far apart", { yes: 110, no: 150 }, (pitch) => level({ pitch }));
  hasFigure("unless they stand far apart", { yes: 120, no: 160 }, (pitch) => upright({ pitch }));
  hasFigure("if three have three lengths", { yes: 55, no: 70 }, (last) => level({ lengths: [40, 70, last] }));
  hasFigure("if most have a length of their own", { yes: 5, no: 4 }, (kinds) =>
    level({ lengths: Array.from({ length: 8 }, (_, row) => 40 + (row % kinds) * 9) }),
  );
  hasFigure("if many have several lengths", { yes: 7, no: 6 }, (kinds) =>
    level({ pitch: 18, lengths: Array.from({ length: 16 }, (_, row) => 40 + (row % kinds) * 9) }),
  );
  hasFigure("unless they are white", { yes: 0.5, no: 1 }, (tone) =>
    level({ paint: (x, y, width, height) => shade(x, y, width, height, tone) }),
  );
  hasFigure("with rounded corners too", { yes: 3 }, (radius) =>
    level({ paint: (x, y, width, height) => rounded(x, y, width, height, radius, "f") }),
  );
  hasFigure(
    "but letters drawn as outlines are not",
    { yes: grey, no: (x, y, width, height) => polygon([x, y + height], [x + width / 2, y], [x + width, y + height]) },
    (paint) =>
      each([6, 9, 12], (height, at) => paint(150 + at * 9, 300 - height, 6, height)) +
      word(120, 292, "1") +
      word(200, 292, "2"),
  );
  hasFigure("if there are numbers", { yes: 2, no: 1 }, (count) => level({ numbers: RANKS.slice(0, count) }));
  hasFigure("if the numbers are near", { yes: 75, no: 120 }, (gap) => level({ gap }));
});

describe("two rectangles are bars", () => {
  const two = (second, number = second, gap = 4) => level({ lengths: [100, second], numbers: [100, number], gap });
  hasFigure("if they are as long as their numbers say", { yes: 207, no: 216 }, (number) => two(200, number));
  hasFigure("if they differ enough for that to tell", { yes: 120, no: 110 }, (second) => two(second));
  hasFigure("if the numbers are at their ends", { yes: 6, no: 16 }, (gap) => two(200, 200, gap));
  hasFigure("upright as well", { yes: 80, no: 20 }, (number) => upright({ lengths: [40, 80], numbers: [40, number] }));
  for (const row of [0, 1])
    hasFigure(
      `unless number ${row + 1} is a shaded row of numbers`,
      { yes: 1, no: 2 },
      (count) => two(200) + each(count, (at) => word(260 + at * 40, 202 + row * 24, "7")),
    );
});

describe("bars are a chart, and no table's,", () => {
  const rules = (left, right, top = 218) => each(3, (row) => rule(left, top + row * 24, right, top + row * 24));
  hasFigure("if the rules between them start near them", { yes: 220, no: 200 }, (left) => level({}) + rules(left, 400));
  hasFigure("if the rules end far from them", { yes: 180, no: 230 }, (right) => level({}) + rules(72, right));
  hasFigure("if the rules are further down", { yes: 400, no: 218 }, (top) => level({}) + rules(72, 400, top));
  hasFigure("if they stand across the rules", { yes: 72 }, (left) => upright({}) + rules(left, 400, 340));
});

describe("bars are a chart, and no shaded cells,", () => {
  const twins = (gap, longer = 0) =>
    level({}) + each(LENGTHS, (length, row) => grey(250, 212 + gap + row * 24, length + longer, 5));
  hasFigure("if others of their length do not touch them", { yes: 3.5, no: 2 }, (gap) => twins(gap));
  hasFigure("if those that touch them have other lengths", { yes: 3, no: 0 }, (longer) => twins(1, longer));
  hasFigure(
    "upright as well",
    { yes: 4, no: 1 },
    (gap) => upright({}) + each(LENGTHS, (length, at) => grey(170 + gap + at * 40, 400 - length, 8, length)),
  );
  hasFigure(
    "in tracks that run on past their ends",
    { yes: 1 },
    () => each(3, (row) => shade(250, 199 + row * 24, 150, 14, 0.9)) + level({}),
  );
  hasFigure("in tracks that run on past their starts", { yes: 1 }, () =>
    each(
      LENGTHS,
      (length, row) =>
        shade(250, 199 + row * 24, 150, 14, 0.9) +
        grey(400 - length, 200 + row * 24, length, 12) +
        word(410, 202 + row * 24, RANKS[row]),
    ),
  );
});

describe("bars are a chart, and no highlights,", () => {
  const names = (left, length, size = 8) => each(3, (row) => word(left, 202 + row * 24, letters(length), size));
  hasFigure("if the words are beside them", { yes: 220, no: 251 }, (left) => level({}) + names(left, 3));
  hasFigure(
    "unless they mark the ends of long words",
    { yes: 15, no: 30 },
    (length) => level({ gap: 40 }) + names(160, length),
  );

  const amid = ({ count = 6, gap = 4, thickness = 11, length = 24 }) =>
    level({ pitch: count > 3 ? 25 : 12.5, thickness }) +
    stack(250 - gap - 6 * length, count > 3 ? 175 : 201, Array(count).fill(letters(length)), 10);
  hasFigure("if the lines beside them are their names", { yes: 3, no: 7 }, (count) => amid({ count }));
  hasFigure("if the lines beside them are not prose", { yes: 8, no: 24 }, (length) => amid({ count: 7, length }));
  hasFigure("if the prose stands apart", { yes: 16, no: 6 }, (gap) => amid({ count: 7, gap }));
  hasFigure("if they are thicker than its lines", { yes: 18, no: 12 }, (thickness) => amid({ count: 7, thickness }));
});

describe("long lines name level bars", () => {
  const box = (left, top, width, height) => ({ left, top, right: left + width, bottom: top + height });
  const BARS = [0, 1, 2].map((row) => box(300, 200 + row * 30, 50, 12));
  const areNames = contrast(({ gap = 5, tops = [200, 230, 260] }) => {
    const phrases = tops.map((top) => box(150 - gap, top, 150, 10));
    return namesBars({ ...box(150 - gap, tops[0], 150, tops.at(-1) + 10 - tops[0]), phrases }, BARS, 10);
  });
  areNames("from close beside them", { yes: 30, no: [50, -20] }, (gap) => ({ gap }));
  areNames("if they start with the bars", { yes: 195, no: 180 }, (top) => ({ tops: [top, 200, 230, 260] }));
  areNames("if they end with the bars", { yes: 265, no: 280 }, (top) => ({ tops: [200, 230, 260, top] }));
  areNames("if each is level with a bar", { yes: 230, no: 215 }, (top) => ({ tops: [200, top, 260] }));

  const takesLines = ofFigures((figures) => rowsIn(figures).join().includes(letters(24)));
  const LINES = Array(3).fill(letters(24));
  takesLines(
    "and not those further down",
    { yes: 201, no: 225 },
    (top) => level({ pitch: 12.5, thickness: 11, numbers: LENGTHS }) + stack(100, top, LINES, 10),
  );
  takesLines("and not upright ones", { no: 350 }, (top) => upright({ numbers: LENGTHS }) + stack(265, top, LINES, 10));
  ofFigures(([figure]) => figure.caption)(
    "but a caption there is still one",
    { yes: 201 },
    (top) => level({}) + caption(150, top),
  );
});

describe("an axis makes a chart", () => {
  const scale = ({
    marks = ["30", "20", "10"],
    places = [0, 30, 60],
    tick = 4,
    gap = 4,
    off = 0,
    size = 8,
    x = 200,
    y = 200,
  }) =>
    rule(x, y - 10, x, y + 90) +
    rule(x, y + 90, x + 100, y + 90) +
    each(
      marks,
      (mark, at) =>
        rule(x - tick, y + places[at], x, y + places[at]) +
        word(x - tick - gap - 0.6 * size * mark.length, y + places[at] - 0.475 * size + off, mark, size),
    );
  const PORTS = ["Aden", "Bari", "Cork"];
  hasFigure("with three ticks", { yes: 3, no: 2 }, (count) => scale({ marks: PORTS.slice(0, count) }));
  hasFigure("if its ticks start near their labels", { yes: 8, no: [14, -3] }, (gap) => scale({ gap }));
  hasFigure("if its ticks point at the middle of their labels", { yes: 1.4, no: 2.6 }, (off) => scale({ off, y: 201 }));
  hasFigure("if the ticks at its names are short", { yes: 6, no: 11 }, (tick) => scale({ marks: PORTS, tick }));
  hasFigure("if its names are short", { yes: 16, no: 26 }, (length) =>
    scale({ marks: Array(3).fill(letters(length)) }),
  );
  hasFigure("if its ticks are evenly spaced", { yes: 61, no: 62 }, (last) => scale({ places: [0, 30, last] }));
  hasFigure("unless its ticks are a hatching", { yes: 6, no: 4 }, (step) =>
    scale({ places: [0, step, 2 * step], size: 3, gap: 2 }),
  );
  hasFigure(
    "along the foot too",
    { yes: 4, no: 14 },
    (gap) =>
      rule(100, 200, 100, 300) +
      rule(100, 300, 300, 300) +
      each(PORTS, (port, at) => rule(150 + at * 50, 300, 150 + at * 50, 304) + word(140.4 + at * 50, 304 + gap, port)),
  );
  hasFigure("with grid lines alone, but not with dashes", { yes: 60, no: 15 }, (length) =>
    each(
      3,
      (at) => word(100, 196.2 + at * 30, `${30 - at * 10}`) + rule(114, 200 + at * 30, 114 + length, 200 + at * 30),
    ),
  );
  hasFigure(
    "but the walls of cells do not",
    { no: 1 },
    () =>
      each(3, (at) => word(100, 206.2 + at * 20, `${30 - at * 10}`) + rule(114, 200 + at * 20, 114, 220 + at * 20)) +
      each(4, (at) => rule(72, 200 + at * 20, 300, 200 + at * 20)),
  );
  hasFigure(
    "nor do the tops of cells",
    { no: 1 },
    () =>
      each(3, (at) => word(120.2 + at * 50, 205, `${30 - at * 10}`) + rule(100 + at * 50, 200, 150 + at * 50, 200)) +
      rule(100, 200, 100, 300),
  );

  const areTwo = ofFigures((figures) => figures.length === 2);
  areTwo("for each of two plots side by side", { yes: 420 }, (x) => scale({}) + scale({ x }));
  areTwo(
    "for each of two plots one over another",
    { yes: [4, 40] },
    (tick) => scale({ tick }) + scale({ tick, y: 400 }),
  );
  isOneFigure("and one plot with its grid lines", { yes: 40 }, (tick) => scale({ tick }));
});

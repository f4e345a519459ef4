import { picture, rule, shade } from "@openclaw/pdf-fixtures";
import { describe } from "vitest";
import { curve, disc, each, outline, rounded } from "./drawings.ts";
import {
  CURVE,
  caption,
  grey,
  isOneFigure,
  ofFigures,
  PICTURE,
  sentence,
  stack,
  takesTide,
  turned,
  word,
} from "./scenes.ts";

/** Whether the figure is larger than a curve of 200 by 100 points with its margin. */
const grows = ofFigures(([{ box }]) => box.right - box.left > 208 || box.bottom - box.top > 108);

describe("a drawing takes a label", () => {
  const NOTE = ["Tide tables of the port,", "as they were last issued"];
  takesTide("close under it", { yes: 10, no: 17 }, (gap) => CURVE + word(150, 300 + gap, "Tide"));
  takesTide("close beside it", { yes: 25, no: 40 }, (gap) => CURVE + word(300 + gap, 240, "Tide"));
  takesTide("under its corner", { yes: 3, no: 12 }, (gap) => CURVE + word(300 + gap, 305, "Tide"));
  takesTide("level with its corner", { yes: 298, no: 303 }, (top) => CURVE + word(320, top, "Tide"));
  takesTide("unless it is large", { yes: 12, no: 15 }, (size) => CURVE + word(310, 240, "Tide", size));
  takesTide("that is large but turned", { yes: turned, no: word }, (set) => CURVE + set(320, 260, "Tide", 14));
  grows("that is large but mostly in it", { yes: 275, no: 295 }, (left) => CURVE + word(left, 240, "Tide", 14));
  takesTide(
    "over it, unless it is as large as the text before",
    { yes: 8, no: 10 },
    (size) => CURVE + word(150, 191 - size, "Tide", size),
  );
  takesTide(
    "as large as the text, if it is very close over it",
    { yes: 3.5, no: 8 },
    (gap) => CURVE + word(150, 190 - gap, "Tide", 10),
  );
  grows(
    "as large as the text, if it is a number",
    { yes: "1999", no: "Tide" },
    (label) => CURVE + word(150, 181, label, 10),
  );
  takesTide(
    "of small prose beside it, but not a note under it",
    { yes: 240, no: 305 },
    (top) => CURVE + stack(top < 300 ? 310 : 110, top, NOTE, 6),
  );
  grows("but not a typed rule", { yes: "___", no: "____________" }, (label) => CURVE + word(150, 305, label));

  const chain = (count, place) => each(count, (at) => word(...place(at), at === count - 1 ? "Tide" : "Aden"));
  takesTide(
    "under other labels, up to a point",
    { yes: 3, no: 4 },
    (count) => CURVE + chain(count, (at) => [150, 310 + at * 18]),
  );
  takesTide(
    "over other labels, up to a point",
    { yes: 3, no: 4 },
    (count) => CURVE + chain(count, (at) => [150, 182 - at * 18]),
  );
  takesTide(
    "beside other labels, up to a point",
    { yes: 2, no: 3 },
    (count) => CURVE + chain(count, (at) => [315 + at * 34, 240]),
  );
  takesTide(
    "under a box that it has taken",
    { yes: 200, no: 100 },
    (height) => CURVE + grey(310, 200, 40, height) + word(310, 405, "Tide"),
  );
});

describe("a drawing takes in", () => {
  grows("a rule that is close", { yes: 304.6, no: 308 }, (y) => CURVE + rule(100, y, 300, y));
  grows("a rule at its side that is close", { yes: 304.6, no: 315 }, (x) => CURVE + rule(x, 200, x, 300));
  grows("a band further off than a rule", { yes: 4.5, no: 2 }, (height) => CURVE + grey(100, 309, 100, height));
  grows(
    "an axis, but not a rule across the page",
    { yes: 345, no: 390 },
    (length) => CURVE + rule(100, 304.6, 100 + length, 304.6),
  );
  grows("a band of any length", { yes: 10, no: 1 }, (height) => CURVE + grey(100, 304.6, 390, height));
  grows(
    "its frame, but not the page's",
    { yes: 220, no: 330 },
    (side) => curve(100, 200, 80, 40) + outline(90, 190, side, 200),
  );
  grows("a box at its side", { yes: 25, no: 40 }, (gap) => CURVE + grey(300 + gap, 220, 40, 40));
  grows("a box under it", { yes: 10, no: 20 }, (gap) => CURVE + grey(150, 300 + gap, 60, 40));
  grows("a rounded box", { yes: 10, no: 20 }, (gap) => CURVE + rounded(150, 300 + gap, 60, 40, 6, "f"));
  grows("a box that is not white", { yes: 0.5, no: 1 }, (tone) => CURVE + shade(150, 310, 60, 40, tone));
  grows("a swatch further off", { yes: 20, no: 28 }, (gap) => CURVE + grey(150, 300 + gap, 8, 8));
  grows("a swatch that is low", { yes: 10, no: 16 }, (height) => CURVE + grey(150, 320, 8, height));
  grows("a swatch that is short", { yes: 30, no: 50 }, (width) => CURVE + grey(150, 320, width, 8));

  const TALL = CURVE + grey(310, 200, 40, 200);
  grows(
    "a box, unless it would then cover the end of a line",
    { yes: [347, 400], no: 338 },
    (left) => TALL + sentence(left, 380),
  );
  grows(
    "a box, unless it would then cover the height of a line",
    { yes: 397, no: 392 },
    (top) => TALL + sentence(60, top),
  );
  grows(
    "a box, though it covers more of a line that was in it",
    { yes: 216, no: 257 },
    (left) => CURVE + grey(310, 200, 40, 40) + sentence(left, 270),
  );
});

describe("a drawing keeps out of the margins:", () => {
  grows("a label in the head", { yes: 75, no: 50 }, (top) => curve(100, top) + word(150, top - 14, "Tide"));
  grows("a swatch in the head", { yes: 75, no: 50 }, (top) => curve(100, top) + grey(150, top - 14, 8, 8));
  grows("a swatch in the foot", { yes: 610, no: 640 }, (top) => curve(100, top) + grey(150, top + 108, 8, 8));
  const headed = (width, height) => word(150, 80, "Tide") + grey(20, 90, width, height) + curve(100, 100);
  takesTide("a label over the head's long rule", { yes: 300, no: 400 }, (width) => headed(width, 1));
  takesTide("but not over a band", { yes: 6, no: 1 }, (height) => headed(400, height));
  takesTide(
    "a label under the foot's long rule",
    { yes: 300, no: 400 },
    (width) => curve(100, 600) + grey(20, 707, width, 1) + word(150, 710, "Tide"),
  );
});

describe("a drawing takes in a legend's grid, but not a table:", () => {
  const cells = (columns, rows, top = 310) =>
    each(columns * rows, (at) => word(105 + (at % columns) * 60, top + 4 + Math.floor(at / columns) * 16, "Aden"));
  const grid = ({ columns = 3, rows = 3, across = [1, 2], down = [1, 2], top = 310 }) =>
    outline(100, top, 180, rows * 16) +
    each(across, (row) => rule(100, top + row * 16, 280, top + row * 16)) +
    each(down, (column) => rule(100 + column * 60, top, 100 + column * 60, top + rows * 16)) +
    cells(columns, rows, top);
  grows("a table has many cells", { yes: 2, no: 3 }, (columns) => CURVE + grid({ columns }));
  grows(
    "a table has several rules",
    { yes: 0, no: 1 },
    (count) => CURVE + grid({ across: [1], down: [1].slice(0, count) }),
  );
  grows(
    "a table has a rule between its rows",
    { yes: 0, no: 1 },
    (count) => CURVE + grid({ across: [1].slice(0, count) }),
  );
  grows("a table has more than one cell to a row", { yes: 1, no: 2 }, (columns) => CURVE + grid({ columns, rows: 9 }));
  grows(
    "a table's rules may be drawn a cell at a time, and not quite meet",
    { no: 2.2 },
    (gap) =>
      CURVE +
      grey(100, 306, 4, 4) +
      each(4, (at) => rule(100 + at * 60, 310, 100 + at * 60, 358)) +
      each(12, (at) =>
        rule(
          100 + (at % 3) * 60 + gap,
          310 + Math.floor(at / 3) * 16,
          160 + (at % 3) * 60 - gap,
          310 + Math.floor(at / 3) * 16,
        ),
      ) +
      cells(3, 3),
  );
  grows(
    "a table's rows may be shaded from side to side",
    { yes: 110, no: 180 },
    (width) =>
      CURVE +
      each(6, (row) => shade(100 + (row % 2) * (180 - width), 310 + row * 16, width, 16, 0.9 - (row % 2) / 10)) +
      cells(3, 6),
  );
  grows(
    "a grid that the curve runs into is the chart's",
    { yes: 290, no: 310 },
    (top) => CURVE + grid({ top, rows: 9 }),
  );
  grows(
    "a box is not taken across a table",
    { yes: "", no: grid({ top: 340 }) },
    (table) => CURVE + grey(310, 200, 40, 200) + table,
  );

  const SMALL = CURVE + grid({ columns: 2, rows: 2, across: [1], down: [1] });
  const named = (left, top) => word(left, top, "Table 1: Fees", 10);
  grows("a small table has a caption close by", { yes: 35, no: 18 }, (gap) => SMALL + named(100, 342 + gap));
  grows("the caption is under it", { yes: 350, no: 100 }, (left) => SMALL + named(left, 350));
  grows(
    "no figure's caption is as close",
    { yes: caption(200, 350), no: "" },
    (other) => SMALL + named(100, 350) + other,
  );
  grows(
    "a strip of colours is no table",
    { yes: 8, no: 24 },
    (height) => CURVE + each(6, (at) => shade(100 + at * 30, 310, 30, height, at / 7)) + named(100, 315 + height),
  );
});

describe("panels with no caption are one figure:", () => {
  const EMBLEM = disc(130, 230, 30);
  isOneFigure(
    "pictures close together in a row",
    { yes: 30, no: 50 },
    (gap) => PICTURE + picture(300 + gap, 200, 100, 100),
  );
  isOneFigure(
    "pictures close together in a column",
    { yes: 6, no: 11 },
    (gap) => PICTURE + picture(100, 300 + gap, 200, 80),
  );
  isOneFigure("but not corner to corner", { yes: 150, no: 290 }, (left) => PICTURE + picture(left, 305, 100, 80));
  isOneFigure(
    "unless they overlap much",
    { yes: 29, no: 23 },
    (overlap) => EMBLEM + picture(160 - overlap, 260 - overlap, 100, 80),
  );
  isOneFigure("charts close together in a column", { yes: 20, no: 32 }, (gap) => CURVE + curve(100, 300 + gap));
  isOneFigure(
    "a chart and pictures",
    { yes: 20, no: 32 },
    (gap) => CURVE + picture(100, 320, 200, 60) + picture(100, 380 + gap, 200, 50),
  );
  isOneFigure(
    "an emblem, a chart and a picture",
    { yes: 20, no: 32 },
    (gap) => EMBLEM + curve(100, 280, 80, 40) + picture(100, 320 + gap, 80, 50),
  );
  isOneFigure(
    "charts with a word at their side",
    { yes: "Tide" },
    (label) => CURVE + curve(100, 320) + word(335, 240, label),
  );
  isOneFigure(
    "but not charts with prose between them",
    { yes: "", no: sentence(90, 306) },
    (line) => CURVE + line + curve(100, 322),
  );
  isOneFigure(
    "pictures in a row, unless a word parts them",
    { yes: [150, 350, 440], no: 305 },
    (left) => PICTURE + picture(330, 200, 100, 100) + word(left, 240, "Tide"),
  );
  const table =
    outline(90, 190, 350, 200) +
    rule(90, 310, 440, 310) +
    rule(315, 190, 315, 390) +
    word(90, 175, "Table 1: Quays", 10);
  isOneFigure(
    "but not pictures in the cells of a table",
    { yes: "", no: table },
    (cells) => picture(92, 192, 200, 100) + picture(317, 192, 100, 100) + cells,
  );
});

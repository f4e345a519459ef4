import { picture } from "@openclaw/pdf-fixtures";
import { describe } from "vitest";
import { curve, each, PROSE } from "./drawings.ts";
import { bold, ofFigures, PICTURE, stack, takesTide, word } from "./scenes.ts";

const TITLE = "Calls by night";
const isTitled = ofFigures((figures) => figures.some(({ caption }) => caption?.includes("by night")));
/** From 400 down. */
const CHART = curve(100, 400) + word(150, 470, "42");
const inBodyType = (left, top, value = PROSE[0]) => word(left, top, value, 10, "Regular");

describe("a line over a chart is its title", () => {
  isTitled("if it is close", { yes: 20, no: 32 }, (gap) => bold(100, 390 - gap, TITLE) + CHART);
  isTitled("if it is in the chart's column", { yes: 250, no: 320 }, (left) => bold(left, 370, TITLE) + CHART);
  isTitled("if it is bold", { yes: "Bold", no: "Italic" }, (font) => word(100, 370, TITLE, 10, font) + CHART);
  isTitled(
    "if it is about as large as the body",
    { yes: [10, 11.5], no: [8, 13] },
    (size) => bold(100, 372, TITLE, size) + CHART,
  );
  isTitled(
    "unless it has a section's number",
    { yes: "", no: "2.1 " },
    (number) => bold(100, 370, number + TITLE) + CHART,
  );
  isTitled(
    "however long it is",
    { yes: `${TITLE}, as the masters of the ferries have logged them` },
    (title) => bold(100, 370, title) + CHART,
  );
  isTitled(
    "if the chart has numbers",
    { yes: word(150, 470, "42"), no: [word(150, 470, "Tide"), word(450, 470, "42")] },
    (label) => bold(100, 370, TITLE) + curve(100, 400) + label,
  );
  ofFigures(([{ caption }]) => caption)(
    "unless it is one word",
    { yes: TITLE, no: "Calls" },
    (title) => bold(100, 370, title) + CHART,
  );
  isTitled(
    "unless it is in another figure",
    { yes: 150, no: 340 },
    (top) => picture(100, top, 200, 32) + bold(100, 366, TITLE) + CHART,
  );
  isTitled(
    "whatever heading follows the chart",
    { yes: 455 },
    (top) => bold(100, 370, TITLE) + curve(100, 400, 200, 45) + word(150, 420, "42") + bold(100, top, "Fees", 16),
  );
  for (const label of ["Figure 1", "Table 1"])
    ofFigures((figures) => figures.at(-1).caption)(
      `unless it is the caption of ${label}, which is over it`,
      { yes: "Calls", no: label },
      (start) => picture(100, 260, 200, 100) + bold(100, 370, `${start}: by night`) + CHART,
    );
});

describe("between a chart and its title may stand", () => {
  const subtitle = (count) => stack(100, 384 - count * 10, Array(count).fill("in tons"));
  isTitled(
    "a subtitle of a few lines",
    { yes: 3, no: 6 },
    (count) => bold(100, 368 - count * 10, TITLE) + subtitle(count) + CHART,
  );
  isTitled(
    "a legend, but not a long list",
    { yes: 5, no: 9 },
    (count) => bold(100, 372 - count * 25, TITLE) + each(count, (at) => word(100, 375 - at * 25, "Aden")) + CHART,
  );
  isTitled(
    "a short line in the body's type, but no prose",
    { yes: "in tons", no: PROSE[0] },
    (line) => bold(100, 364, TITLE, 11.5) + inBodyType(100, 382, line) + CHART,
  );
  isTitled(
    "the edge of the next column",
    { yes: 290, no: 100 },
    (left) => bold(100, 366, TITLE) + inBodyType(left, 386) + CHART,
  );
});

describe("a bold text at the top of a chart is its title", () => {
  const wrapped = (count) => each(count, (row) => bold(100, 398 - (count - row) * 12.5, TITLE));
  isTitled("if it has a few lines", { yes: 3, no: 5 }, (count) => wrapped(count) + CHART);
  isTitled("unless it is below the top", { yes: 387, no: 415 }, (top) => bold(110, top, TITLE) + CHART);
  isTitled(
    "whatever large type the chart has",
    { yes: 405 },
    (top) => bold(100, 370, TITLE) + word(110, top, "77", 20) + CHART,
  );
  takesTide(
    "and the prose in the chart is then the chart's",
    { yes: bold(100, 170, TITLE), no: "" },
    (title) => title + curve(100, 200, 400, 300) + word(150, 470, "42") + inBodyType(110, 300, `Tide ${PROSE[0]}`),
  );
});

describe("a picture has a table's caption", () => {
  const named = (left, top) => word(left, top, "Table 1: Calls by night", 10);
  isTitled("that is close", { yes: 12, no: 22 }, (gap) => named(100, 190 - gap) + PICTURE);
  isTitled("that is in its column", { yes: 250, no: 320 }, (left) => named(left, 180) + PICTURE);
});

describe("large type in a figure is the page's title", () => {
  const withLarge = (value, rest = "") => PICTURE + word(110, 210, value, 20) + rest;
  takesTide("unless the figure has numbers", { yes: 2, no: 1 }, (count) =>
    withLarge(
      "Tide",
      each(count, (at) => word(110 + at * 50, 270, "42")),
    ),
  );
  ofFigures(([{ rows }]) => rows.length > 0)("unless it is a number", { yes: "42%", no: "Tide" }, (value) =>
    withLarge(value),
  );
});

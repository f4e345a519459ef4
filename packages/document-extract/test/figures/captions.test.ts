import { picture, rule, shade, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { sparingNeighbours } from "../../src/layout/figures/captions.ts";
import { contrast } from "../layout/contrast.ts";
import { curve, each, outline, ruledTable } from "./drawings.ts";
import {
  caption,
  figuresOn,
  grey,
  hasFigure,
  isOneFigure,
  letters,
  ofFigures,
  PICTURE,
  sentence,
  stack,
  takesTide,
  word,
} from "./scenes.ts";

const isCaptioned = ofFigures((figures) => figures.some((figure) => figure.caption));
/** Each figure as its caption's label and the top left corner of its ink. */
const placed = async (content) =>
  (await figuresOn(content))
    .map(({ caption = "", box }) =>
      `${caption.split(":")[0]} ${Math.round(box.left + 3)},${Math.round(box.top + 3)}`.trim(),
    )
    .sort();
const UNDER = PICTURE + caption(100, 310);

describe("a caption has the picture over it", () => {
  const labels = (left, top) => stack(left, top, ["Aden", "Bari"]);
  isCaptioned("if that is near", { yes: 50, no: 75 }, (gap) => PICTURE + caption(100, 300 + gap));
  isCaptioned(
    "further off, if labels stand between them",
    { yes: [labels(150, 320)], no: [labels(320, 320), labels(150, 170)] },
    (between) => PICTURE + between + caption(100, 372),
  );
  isCaptioned(
    "unless prose parts them",
    { yes: 330, no: 100 },
    (left) => PICTURE + sentence(left, 315) + caption(100, 345),
  );
  isCaptioned(
    "though it starts in the picture's margin",
    { yes: 294 },
    (top) => PICTURE + stack(100, top, ["Figure 1: The outer quay at night", "and by day"], 10),
  );
  isCaptioned("or around it", { yes: 280, no: 400 }, (top) => PICTURE + caption(110, top));
  takesTide(
    "with the labels between them",
    { yes: 325, no: 170 },
    (top) => PICTURE + word(150, top, "Tide") + caption(100, 350),
  );
  takesTide(
    "with the labels beside it",
    { yes: caption(100, 310), no: "" },
    (under) => PICTURE + word(310, 240, "Tide") + under,
  );
  takesTide(
    "without a list that leads on from it",
    { yes: 3, no: 5 },
    (count) => UNDER + each(count, (at) => word(150, 182 - at * 18, at === count - 1 ? "Tide" : "Aden")),
  );
  takesTide(
    "with the labels of its last panel",
    { yes: 1 },
    () =>
      picture(72, 200, 90, 100) +
      picture(200, 200, 100, 80) +
      picture(350, 200, 80, 100) +
      word(440, 240, "Tide") +
      word(72, 310, `Figure 1: ${letters(55)}`, 10),
  );
  takesTide(
    "with prose that is set on it",
    { yes: caption(100, 510), no: "" },
    (under) => picture(100, 200, 400, 300) + word(110, 300, `Tide ${letters(35)}`, 10) + under,
  );
  takesTide(
    "with its large type",
    { yes: caption(100, 310), no: "" },
    (under) => PICTURE + word(120, 240, "Tide", 20) + under,
  );
});

describe("a caption gathers", () => {
  isOneFigure("a panel higher up", { yes: 40, no: 65 }, (gap) => UNDER + picture(100, 140 - gap, 200, 60));
  isOneFigure("a panel to the side", { yes: 100, no: 140 }, (gap) => UNDER + picture(300 + gap, 200, 100, 100));
  isOneFigure("no panel from its other side", { yes: 130, no: 330 }, (top) => UNDER + picture(330, top, 100, 60));
  isOneFigure(
    "no panel that is not level with it, from the side",
    { yes: picture(40, 200, 50, 100), no: picture(100, 120, 200, 60) },
    (panel) => PICTURE + panel + caption(320, 240),
  );
  isOneFigure(
    "no panel from inside a picture",
    { yes: 310, no: 280 },
    (top) => PICTURE + picture(350, 200, 100, 100) + caption(110, top),
  );
  isOneFigure(
    "no panel beyond prose in the frame around it",
    { yes: "", no: sentence(100, 180) },
    (line) => outline(80, 100, 300, 240) + picture(100, 120, 200, 50) + line + UNDER,
  );

  const reachesUp = ofFigures(([{ box }]) => box.top < 190);
  const framed = (bottom, out = -5) =>
    outline(100, bottom - 30, 240, 30) + word(100 + out, bottom - 20, letters(38), 10);
  reachesUp("framed prose close to its picture", { yes: 180, no: 168 }, (bottom) => framed(bottom, 5) + UNDER);
  reachesUp("prose that sticks out of its frame only a little", { yes: 2, no: 4 }, (out) => framed(180, -out) + UNDER);
  reachesUp("a box, but not a rule", { yes: 15, no: 1 }, (height) => grey(100, 180 - height, 200, height) + UNDER);
  reachesUp(
    "frames one over another",
    { yes: 160, no: 130 },
    (bottom) => framed(bottom, 5) + framed(230, 5) + caption(100, 240),
  );
});

test.each([
  ["between two pictures is the upper one's", UNDER + picture(100, 325, 200, 80), ["100,325", "Figure 1 100,200"]],
  [
    "is a picture's rather than a frame's",
    outline(100, 200, 200, 100) + caption(100, 310) + picture(100, 330, 200, 80),
    ["Figure 1 100,330"],
  ],
  [
    "is the upper picture's when either would do for all",
    each(3, (at) => picture(100, 150 + at * 120, 200, 80)) + caption(100, 245) + caption(100, 365, 2),
    ["100,390", "Figure 1 100,150", "Figure 2 100,270"],
  ],
  ["does not share its picture with another", caption(100, 180, 2) + UNDER, ["Figure 1 100,200"]],
  ["keeps its picture from one that is quoted in it", caption(110, 240, 9) + UNDER, ["Figure 1 100,200"]],
  [
    "in a picture is that picture's, whatever others have",
    UNDER + picture(100, 400, 200, 100) + caption(110, 480, 2),
    ["Figure 1 100,200", "Figure 2 100,400"],
  ],
  [
    "keeps its picture from a centred one further down",
    UNDER + picture(100, 325, 200, 25) + caption(155, 355, 2),
    ["Figure 1 100,200", "Figure 2 100,325"],
  ],
  [
    "keeps a wide picture from one far down the next column",
    picture(100, 200, 400, 100) + caption(100, 310) + picture(300, 400, 200, 80) + caption(300, 490, 2),
    ["Figure 1 100,200", "Figure 2 300,400"],
  ],
  [
    "leaves a table's picture beside it",
    UNDER + picture(330, 200, 200, 100) + word(330, 310, "Table 1: Fees", 10),
    ["Figure 1 100,200", "Table 1 330,200"],
  ],
  [
    "of a table makes no figure of a frame",
    UNDER + outline(100, 400, 200, 60) + word(100, 470, "Table 1: Fees", 10),
    ["Figure 1 100,200"],
  ],
  [
    "under a picture leaves the short lines over it",
    stack(100, 150, ["Aden", "Bari", "Cork"]) + caption(100, 184) + picture(100, 200, 200, 100),
    ["Figure 1 100,200"],
  ],
  [
    "makes no figure of the labels of another's",
    picture(100, 200, 400, 100) + stack(420, 265, ["Aden", "Bari", "Cork"]) + caption(250, 310) + caption(410, 310, 2),
    ["Figure 1 100,200"],
  ],
  [
    "has its listing, whatever others have",
    UNDER + stack(100, 400, ["Aden", "Bari", "Cork"]) + caption(100, 440, 2),
    ["Figure 1 100,200", "Figure 2 100,400"],
  ],
  [
    "keeps a column of charts from the next column",
    each(6, (at) => curve(72 + (at % 2) * 225, 150 + (at >> 1) * 110, 200, 80)) +
      caption(72, 460) +
      caption(297, 460, 2),
    ["Figure 1 72,150", "Figure 2 297,150"],
  ],
])("a caption %s", async (_, content, figures) => {
  expect(await placed(content)).toEqual(figures);
});

test("a caption names one figure only", async () => {
  const figures = await figuresOn(PICTURE + picture(100, 320, 200, 100) + caption(110, 335));
  expect(figures.filter((figure) => figure.caption)).toHaveLength(1);
});

test.each([
  [
    "has the title that stands under its label",
    PICTURE + word(100, 310, "Figure 1", 10, "Regular") + word(100, 323, "The outer quay", 9, "Regular"),
    ["Figure 1 The outer quay"],
  ],
  [
    "has none of the table that it heads",
    picture(72, 200, 400, 100) + ruledTable(310).replace(text(76, 323, "Port"), caption(76, 313)),
    ["Figure 1: Quay"],
  ],
  [
    "has none of the listing that runs into it",
    stack(100, 160, ["Aden", "Bari"], 10) + word(100, 185, "Figure 1: Quay", 10) + PICTURE,
    ["Figure 1: Quay"],
  ],
  [
    "has none of a caption that runs on from it",
    picture(100, 200, 200, 100) +
      stack(100, 310, ["Figure 1: Quay", "Figure 2: Dock"], 10) +
      picture(100, 340, 200, 100),
    ["Figure 1: Quay", "Figure 2: Dock"],
  ],
  ["is itself at the top of its picture", PICTURE + word(110, 200, "Tide") + caption(170, 198), ["Figure 1: Quay"]],
])("a figure's caption %s", async (_, content, captions) => {
  expect((await figuresOn(content)).map(({ caption }) => caption)).toEqual(captions);
});

describe("a chart that has a neighbour may grow towards a label", () => {
  const box = (left, top, width, height) => ({ left, top, right: left + width, bottom: top + height });
  const CHART = box(100, 200, 200, 100);
  const mayTake = contrast(({ label = box(310, 290, 20, 10), own = box(100, 320, 200, 10), other }) =>
    sparingNeighbours(CHART, [own, other], { em: 10, networks: [], labels: [label] }).labels.includes(label),
  );
  mayTake("that is nearer to its own caption", { yes: 470, no: 390 }, (top) => ({ other: box(305, top, 200, 10) }));
  mayTake("that is over it", { yes: 290, no: 310 }, (left) => ({
    label: box(left, 190, 40, 8),
    own: box(100, 320, 90, 10),
    other: box(320, 320, 200, 10),
  }));
  mayTake("if the other caption is far down the page", { yes: 600, no: 500 }, (top) => ({
    own: box(100, 320, 90, 10),
    other: box(305, top, 200, 10),
  }));
});

describe("a caption with no picture makes a figure", () => {
  const PORTS = ["Aden", "Bari", "Cork"];
  const FOOT_RULE = rule(72, 740, 200, 740);
  const AT_300 = caption(100, 300) + FOOT_RULE;
  hasFigure(
    "of a frame that is higher than a line",
    { yes: 20, no: 12 },
    (height) => outline(100, 290 - height, 200, height) + AT_300,
  );
  hasFigure(
    "of shaded prose",
    { yes: 0.9, no: 1 },
    (tone) => shade(95, 250, 250, 40, tone) + sentence(100, 265) + AT_300,
  );
  hasFigure("of three short lines", { yes: 3, no: 2 }, (count) => stack(100, 260, PORTS.slice(0, count)) + AT_300);
  hasFigure("of short lines close over it", { yes: 24, no: 40 }, (gap) => stack(100, 272 - gap, PORTS) + AT_300);
  hasFigure("of short lines near its column", { yes: 24, no: 40 }, (gap) => stack(166 + gap, 260, PORTS) + AT_300);
  hasFigure("of short lines, not of those under it", { yes: 260, no: 320 }, (top) => stack(100, top, PORTS) + AT_300);
  hasFigure(
    "of short lines, unless prose parts them from it",
    { yes: 330, no: 100 },
    (left) => stack(100, 248, PORTS) + sentence(left, 282) + AT_300,
  );
  hasFigure(
    "of short lines, unless the page is text alone",
    { yes: FOOT_RULE, no: "" },
    (ink) => stack(100, 260, PORTS) + caption(100, 300) + ink,
  );

  const ruled = ({ gap = 10, shorter = 0, left = 100, height = 1, top = 200 }) =>
    grey(left, top - height, 250 - shorter, height) +
    stack(100, 215, Array(3).fill(letters(40)), 10) +
    grey(left, 300 - gap - height, 250, height) +
    AT_300;
  hasFigure("of prose between rules close over it", { yes: 24, no: 40 }, (gap) => ruled({ gap }));
  hasFigure("of prose between rules of one length", { yes: 6, no: 20 }, (shorter) => ruled({ shorter }));
  hasFigure("of prose between rules in its column", { yes: 100, no: 355 }, (left) => ruled({ left }));
  hasFigure("of prose between rules, not between bands", { yes: 1, no: 12 }, (height) => ruled({ height }));
  hasFigure(
    "of prose between rules, not from over another caption",
    { yes: "", no: word(100, 170, "Table 1: Fees", 10) },
    (other) => ruled({ top: 160 }) + other,
  );

  const table =
    outline(100, 200, 400, 60) +
    rule(100, 230, 500, 230) +
    rule(300, 200, 300, 260) +
    each(4, (at) => word(105 + (at % 2) * 200, 210 + (at >> 1) * 30, "Aden"));
  hasFigure(
    "of a table, unless that has its own",
    { yes: "", no: word(100, 182, "Table 1: Fees", 10) },
    (own) => own + table + AT_300,
  );
});

describe("the words in a captioned frame are the figure's", () => {
  const FRAME = outline(100, 200, 200, 60) + caption(100, 270);
  const filled = (count, value = letters(14)) =>
    word(105, 203, "Tide") + each(count, (at) => word(105 + at * 20, 218 + at * 11, value));
  takesTide("if they cover little of it", { yes: 2, no: 3 }, (count) => FRAME + filled(count));
  takesTide("if they are numbers", { yes: "1,000,000,000.0", no: letters(15) }, (value) => FRAME + filled(3, value));
  takesTide(
    "if it holds a picture",
    { yes: picture(100, 200, 200, 60), no: picture(100, 400, 200, 60) },
    (photo) => FRAME + photo + filled(3),
  );

  const grid = (top) =>
    outline(100, top, 400, 120) + each(2, (at) => rule(100, top + 40 + at * 40, 500, top + 40 + at * 40));
  const table = (top, first = "Tide") =>
    grid(top) + each(9, (at) => word(110 + (at % 3) * 130, top + 15 + Math.floor(at / 3) * 40, at ? "Aden" : first));
  takesTide("unless it is a table", { no: 140 }, (top) => table(top) + caption(100, 270));
  takesTide("though the page has a table", { yes: 400 }, (top) => FRAME + filled(2) + table(top, "Aden"));
  takesTide(
    "and so are those on a map with a grid",
    { yes: 1 },
    () =>
      picture(100, 100, 400, 120) +
      grid(100) +
      each(9, (at) => word(110 + (at % 3) * 130, 114 + Math.floor(at / 3) * 40 + (at % 3), "Tide")) +
      picture(100, 235, 400, 200) +
      caption(100, 445),
  );
  takesTide(
    "but not those of a table among its panels",
    { no: 1 },
    () => table(100) + picture(100, 235, 400, 200) + caption(100, 445),
  );
});

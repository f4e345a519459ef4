import { shade, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { backwards } from "../layout/pages.ts";
import { each, outline } from "./drawings.ts";
import { caption, figuresOn, grey, ofFigures, rowsIn, stack, turned, word } from "./scenes.ts";

/** Makes a figure of whatever stands in it. */
const FRAME = outline(60, 120, 480, 380) + caption(60, 510);
const hasRow = (row) => (name, sides, draw) =>
  ofFigures((figures) => rowsIn(figures).includes(row))(name, sides, (value) => FRAME + draw(value));
const reads = (name, content, rows) =>
  test(name, async () => expect(rowsIn(await figuresOn(FRAME + content))).toEqual(rows));
const centred = (x, top, value) => word(x - 2.4 * value.length, top, value);

describe("two lines are one label", () => {
  const areOne = (name, sides, draw) =>
    ofFigures(([{ rows }]) => rows.flat().some((label) => /^\S+[ ,/-]+\S/.test(label)))(
      name,
      sides,
      (value) => FRAME + draw(value),
    );
  const pair = (above, below, { pitch = 10, off = 0 } = {}) =>
    centred(200, 200, above) + centred(200 + off, 200 + pitch, below);
  areOne("if they are close", { yes: 11, no: 13 }, (pitch) => pair("Day", "Ferry", { pitch }));
  areOne("if they are centred on each other", { yes: 1.4, no: 3 }, (off) => pair("Day", "Ferry", { off }));
  areOne("unless they are merely as long as each other", { yes: "Day", no: "Night" }, (above) => pair(above, "Ferry"));
  areOne("unless one is a number", { yes: "Day Ferry", no: ["120 Ferry", "Day 12000"] }, (both) =>
    pair(...both.split(" ")),
  );
  areOne(
    "unless each has a number level with it",
    { yes: 1, no: 2 },
    (count) => pair("Day", "Ferry") + each(count, (row) => word(300, 200 + row * 10, "7")),
  );
  areOne("if only the first starts with a capital", { yes: "Day ferry", no: ["day ferry", "Day Ferry"] }, (both) =>
    stack(200, 200, both.split(" ")),
  );
  areOne("if the first ends in the middle", { yes: ["Day-", "Day,", "Day/"], no: "Day" }, (above) =>
    stack(200, 200, [above, "Ferry"]),
  );
  areOne("if both are bold", { yes: "Bold Bold", no: ["Bold Mono", "Mono Bold"] }, (fonts) =>
    each(fonts.split(" "), (font, row) => word(200, 200 + row * 10, ["Day", "Ferryman"][row], 8, font)),
  );
  areOne("if they are long", { yes: 24, no: 12 }, (length) =>
    stack(200, 200, ["A".repeat(length), "B".repeat(length)]),
  );
});

describe("labels are a row", () => {
  hasRow("Aden|Bari")(
    "if they are about level",
    { yes: 4.2, no: 6 },
    (drop) => word(100, 200, "Aden") + word(200, 200 + drop, "Bari"),
  );
  hasRow("Aden|Bari")(
    "when they slant, but not when they stand upright",
    { yes: 10, no: 90 },
    (degrees) => word(100, 200, "Aden") + turned(200, 208, "Bari", 8, degrees),
  );
  const hebrew = (left, top, value) => text(left, top, backwards(value), { size: 8 });
  reads("from the right, if they are written so", hebrew(100, 200, "חיפה") + hebrew(200, 200, "אילת"), ["אילת|חיפה"]);
  reads(
    "from the left, if only the text around is written so",
    word(100, 200, "Aden") + word(200, 200, "Bari") + hebrew(100, 620, "חיפה"),
    ["Aden|Bari"],
  );
});

describe("an upright bar's row is its name and its value", () => {
  const PORTS = ["Aden", "Bari", "Cork"];
  const HEIGHTS = [40, 70, 55];
  const x = (at) => 160 + at * 60;
  const BARS = each(HEIGHTS, (height, at) => grey(x(at) - 10, 400 - height, 20, height));
  const names = (gap = 4, all = PORTS) => each(all, (name, at) => centred(x(at), 400 + gap, name));
  const values = (gap = 3) => each(HEIGHTS, (height, at) => centred(x(at), 392.4 - gap - height, `${height}`));
  const CHART = BARS + names() + values();
  const ROWS = ["Aden|40", "Bari|70", "Cork|55"];
  hasRow("Aden|40")("if the name is close under it", { yes: 20, no: 32 }, (gap) => BARS + names(gap) + values());
  hasRow("Aden|40")("if the value is close over it", { yes: 7, no: 14 }, (gap) => BARS + names() + values(gap));
  reads("without the axis title under the names", CHART + centred(220, 418, "Port"), [...ROWS, "Port"]);
  reads("without a word in it", CHART + centred(220, 380, "new"), ["new", ...ROWS]);
  reads("when the names are numbers", BARS + names(1, ["2020", "2021", "2022"]) + values(), [
    "2020|40",
    "2021|70",
    "2022|55",
  ]);
  reads("but one title is no name", BARS + centred(220, 404, "Port") + values(), ["70", "55", "40", "Port"]);
  reads("and names with no values stay in line", BARS + names() + word(100, 330, "70") + word(100, 390, "0"), [
    "70",
    "0",
    "Aden|Bari|Cork",
  ]);
  hasRow("Aden|40|5")("with a number beside it", { yes: 176, no: 190 }, (at) => CHART + centred(at, 380, "5"));
  hasRow("5")("but not one outside the chart", { yes: [144, 296], no: 264 }, (at) => CHART + centred(at, 380, "5"));
  hasRow("Bari|70|100")(
    "with that of a part stacked on it, not of a panel behind it",
    { yes: 20, no: 60 },
    (width) => shade(220 - width / 2, 270, width, 40, 0.9) + CHART + centred(220, 280, "100"),
  );
  reads(
    "with the values of a group from the left",
    each(
      [40, 70, 55, 30],
      (height, at) =>
        grey(150 + at * 20 + (at >> 1) * 30, 400 - height, 18, height) +
        word(154 + at * 20 + (at >> 1) * 30, 389 - height, `${height}`),
    ) +
      centred(169, 404, "Aden") +
      centred(239, 404, "Bari"),
    ["Aden|40|70", "Bari|55|30"],
  );
  reads(
    "and bars that touch are not read as level ones",
    each(
      HEIGHTS,
      (height, at) => grey(150 + at * 20, 400 - height, 20, height) + word(155 + at * 20, 403 - height, `${height}`),
    ) + word(110, 385, "Tons"),
    ["70", "55", "40", "Tons"],
  );
});

describe("level bars share the name beside them", () => {
  const LENGTHS = [40, 70, 55];
  const bars = (gap = 0) =>
    each(
      LENGTHS,
      (length, row) =>
        grey(200, 200 + row * (12 + gap), length, 12) + word(204 + length, 202 + row * (12 + gap), `${length}`),
    );
  const name = (value = "Aden", top = 214) => word(170, top, value);
  hasRow("Aden|40|70|55")(
    "if they lie close together",
    { yes: 2, no: 4.5 },
    (gap) => bars(gap) + name("Aden", 214 + gap),
  );
  reads("though that is a number", bars() + name("2020"), ["2020|40|70|55"]);
  reads("but not a remark", bars() + name() + word(330, 226, "est."), ["Aden|40|70|55", "est."]);
  reads("unless each has its own", bars() + each(["Aden", "Bari", "Cork"], (port, row) => name(port, 202 + row * 12)), [
    "Aden|40",
    "Bari|70",
    "Cork|55",
  ]);
  reads("unless they have none", bars(), ["40", "70", "55"]);
  reads("unless they have more numbers than bars", bars() + name() + word(330, 226, "9"), ["40", "Aden|70", "55|9"]);
  reads("and a bar alone keeps its remark", bars(12) + name("Aden", 202) + word(330, 202, "est."), [
    "Aden|40|est.",
    "70",
    "55",
  ]);
});

describe("a point's value follows the name under it", () => {
  const NAMES = ["May", "June", "July"];
  const names = (count = 3) => each(NAMES.slice(0, count), (name, at) => centred(150 + at * 80, 400, name));
  const points = (tops = [300, 260, 280], off = 0) =>
    each(tops, (top, at) => centred(150 + at * 80 + off, top, `${41 + at}`));
  const isUnder = hasRow("May|41");
  isUnder("if it is in line with that", { yes: 18, no: 32 }, (off) => names() + points(undefined, off));
  isUnder(
    "if there are three names",
    { yes: 3, no: 2 },
    (count) => names(count) + points([300, 260, 280].slice(0, count)),
  );
  isUnder("if every name has one", { yes: 3, no: 2 }, (count) => names() + points([300, 260, 280].slice(0, count)));
  isUnder("unless the values are a row", { yes: 280, no: 300 }, (last) => names() + points([300, 300, last]));
  isUnder(
    "unless many numbers stand elsewhere",
    { yes: 1, no: 2 },
    (count) => names() + points() + each(count, (at) => word(420 + at * 40, 200 + at * 20, "7")),
  );
  isUnder(
    "with an axis title under the names",
    { yes: "Month" },
    (title) => names() + points() + centred(230, 420, title),
  );
});

describe("numbers in a column are a scale", () => {
  const column = (marks, top = 200) => each(marks.split(" "), (mark, row) => word(100, top + row * 30, mark));
  const isScale = (name, sides) =>
    ofFigures(([{ rows }]) => rows.length === 1)(name, sides, (marks) => FRAME + column(marks));
  isScale("if there are three", { yes: "30 20 10", no: "30 20" });
  isScale("if they fall in equal steps", { yes: "3000 2000 993", no: "3000 2000 985" });
  reads("for each of two panels", column("30 20 10 60 40 20"), ["30|20|10", "60|40|20"]);
});

describe("a pie's shares", () => {
  const SHARES = (second = "40%") => word(200, 230, "60%") + word(300, 200, second);
  const NAMES = word(170, 200, "Aden") + word(330, 230, "Bari");
  const arePaired = hasRow("Aden|60%");
  arePaired("follow their names if they make a whole", { yes: "41%", no: "30%" }, (second) => SHARES(second) + NAMES);
  arePaired(
    "follow their names whatever other numbers there are",
    { yes: ["2024", "up 5%"] },
    (other) => SHARES() + NAMES + word(250, 400, other),
  );
  reads("are one row if the names are in a legend", SHARES() + stack(420, 300, ["Aden", "Bari"]), [
    "40%|60%",
    "Aden",
    "Bari",
  ]);
  reads("are one row if there are no names", SHARES(), ["40%|60%"]);
  reads(
    "are read across if they are a list",
    word(100, 200, "Aden") + word(300, 200, "60%") + word(220, 220, "Bari") + word(300, 220, "40%"),
    ["Aden|60%", "Bari|40%"],
  );
  reads("are more than one", word(100, 200, "Full") + word(300, 200, "100%") + word(300, 220, "Aden"), [
    "Full|100%",
    "Aden",
  ]);
});

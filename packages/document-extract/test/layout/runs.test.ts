import { lines, rule, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { splitRun } from "../../src/layout/runs/run.ts";
import { annotated, field, markdown, paragraph, readPage, rect, whole } from "./pages.ts";

const MONO = { font: "Mono", size: 10 };
const grey = (content) => `q 0.2 g ${content} Q `;

describe("a run is cut", () => {
  const runOf = (value) => {
    const spaces = [...value.matchAll(/ /g)].flatMap(({ index }) => [6 * index, 6 * index + 6]);
    return { text: value, left: 0, right: 6 * value.length, size: 10, spaces };
  };

  test.each([
    ["at a space", "pay ten now", 21, ["pay", "ten now"]],
    ["at the nearer end of a word", "pay seventy now", 36, ["pay", "seventy now"]],
    ["or at its other end", "pay seventy now", 54, ["pay seventy", "now"]],
    ["inside a word at a sign", "tug:____", 24, ["tug:", "____"]],
    ["but not close to its end", "(tug) x", 3.5, [undefined, "(tug) x"]],
    ["not at all near its own end", "seventy", 36, ["seventy", undefined]],
  ])("%s", (_, value, x, expected) => {
    expect(splitRun(runOf(value), x).map((part) => part?.text)).toEqual(expected);
  });

  test("and each part keeps its own spaces", () => {
    expect(splitRun(runOf("a b c d"), 21).map((part) => part.spaces)).toEqual([
      [6, 12],
      [30, 36],
    ]);
    expect(splitRun(runOf("tug:__ x"), 24).map((part) => part.spaces)).toEqual([[], [36, 42]]);
  });
});

describe("spaces between runs", () => {
  test.each([
    ["a thin gap is none", text(72, 200, "tug", MONO) + grey(text(91, 200, "boat", MONO)), "tugboat"],
    ["a wider one is", text(72, 200, "tug", MONO) + grey(text(92, 200, "boat", MONO)), "tug boat"],
    ["a drawn space counts, however thin", text(72, 200, "tug ", MONO) + grey(text(91, 200, "boat", MONO)), "tug boat"],
    ["ideographs drift apart without one", text(72, 200, "港口") + grey(text(100, 200, "船舶")), "港口船舶"],
    ["but not by a whole em", text(72, 200, "港口") + grey(text(105, 200, "船舶")), "港口 船舶"],
    ["nor from a Latin word", text(72, 200, "港口") + text(98, 200, "tug") + text(117, 200, "船舶"), "港口 tug 船舶"],
  ])("%s", async (_, page, expected) => {
    expect(await markdown(page)).toBe(expected);
  });
});

test.each([
  ["well above the line is raised", 197.5, "2", "tug<sup>2</sup>"],
  ["barely above it is not", 198.6, "2", "tug2"],
  ["barely below it is not lowered", 200.7, "2", "tug2"],
  ["of a few words is raised", 197, "see the log of May", "tug<sup>see the log of May</sup>"],
  ["as long as a sentence is not", 197, "see the log of the month of May", "tugsee the log of the month of May"],
])("small type %s", async (_, y, value, expected) => {
  const lead = "the master and the mate and cook of the old ";
  expect(await markdown(text(72, 200, `${lead}tug`, MONO) + text(354, y, value, { size: 5 }))).toBe(lead + expected);
});

describe("text that is drawn twice", () => {
  const twice = (x, y, value = "Tug") => markdown(text(72, 200, "Tug") + grey(text(x, y, value)));

  test.each([
    ["as a shadow is read once", [73.2, 201.2], 1],
    ["a little further off is read twice", [74.5, 200], 2],
    ["or a little lower", [72, 202.5], 2],
  ])("%s", async (_, place, count) => {
    expect((await twice(...place)).match(/Tug/g)).toHaveLength(count);
  });

  test("other text in the same place is kept", async () => {
    expect(await twice(72, 200, "Tow")).toContain("Tow");
  });
});

describe("a line is no strike-out if it is", () => {
  test.each([
    ["just above the baseline", rule(96, 198.8, 114, 198.8)],
    ["at the top of the letters", rule(96, 194, 114, 194)],
    ["shorter than an em", rule(98, 197, 106, 197)],
    ["much longer than the text", rule(72, 197, 200, 197)],
  ])("%s", async (_, line) => {
    expect(await markdown(text(72, 200, "pay ten two now", MONO) + line)).toBe("pay ten two now");
  });
});

describe("a link", () => {
  const link = (box, path = "a") =>
    `/Subtype /Link ${rect(...box)} /A << /S /URI /URI (https://example.org/${path}) >>`;
  const TWO = lines(72, 200, ["tug and barge", "tar and ropes"], MONO);
  const linked = async (...links) => (await markdown(annotated(TWO, ...links))).match(/\[.*?\]\(.*?\)/g);

  test.each([
    ["may stop at the baseline", [70, 190, 92, 199], "tug"],
    ["may reach into the line above", [70, 198, 92, 215], "tar"],
    ["or into the line below", [70, 185, 92, 208], "tug"],
  ])("%s", async (_, box, word) => {
    expect(await linked(link(box))).toEqual([`[${word}](https://example.org/a)`]);
  });

  test("that lies over another is listed by its address", async () => {
    const page = annotated(TWO, link([70, 190, 92, 203]), link([70, 190, 92, 203], "b"));
    expect(await markdown(page)).toMatch(/^\[tug\]\(https:\/\/example.org\/a\).*\n\nhttps:\/\/example.org\/b/s);
  });
});

test.each([
  [3, true],
  [4, true],
  [6, false],
])("a line that leans by %i degrees is part of its paragraph: %s", async (degrees, joins) => {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  const leaning = `BT /Regular 11 Tf ${cos} ${sin} ${-sin} ${cos} 72 577 Tm (of ropes) Tj ET\n`;
  const page = text(72, 200, "The log opens with the price") + leaning + paragraph(72, 300, "Diary");
  expect((await markdown(page)).startsWith(`The log opens with the price of ropes\n\n${whole("Diary")}`)).toBe(joins);
});

describe("a form's value", () => {
  const value = (box, more = "") => field(box, `/FT /Tx /T (form.f1) /V (North) ${more}`);
  const BOX = [200, 188, 300, 204];

  test.each([
    ["under its label needs no name", text(200, 176, "Berth"), value(BOX), "Berth\n\nNorth"],
    ["a line under its label needs none either", text(200, 168, "Berth"), value(BOX), "Berth\n\nNorth"],
    ["far from any text has its name", text(200, 150, "Notes"), value(BOX), "Notes\n\nf1: North"],
    ["or its tooltip", "", value(BOX, "/TU (Berth)"), "Berth: North"],
    ["with no name stands alone", "", field(BOX, "/FT /Tx /V (North)"), "North"],
    [
      "takes the line of the label before it",
      text(130, 197, "Berth") + text(312, 205, "(optional)", { size: 5 }),
      value(BOX),
      /^Berth North/,
    ],
    [
      "in a tall box is level with its first line",
      text(150, 200, "Berth") + text(150, 225, "wanted"),
      value([200, 188, 300, 260]),
      /^Berth North/,
    ],
    [
      "that is a radio button is a tick",
      text(216, 200, "Yes"),
      field([200, 190, 212, 202], "/FT /Btn /Ff 32768 /T (r) /V /a /AS /a"),
      "[x] Yes",
    ],
  ])("%s", async (_, content, widget, expected) => {
    const { text: result } = await readPage(annotated(content, widget));
    expect(result).toEqual(typeof expected === "string" ? expected : expect.stringMatching(expected));
  });
});

test("a turned stamp is no label for a form's value", async () => {
  const stamp = "BT /Regular 11 Tf 0 1 -1 0 200 100 Tm (Copy) Tj ET ";
  expect(await markdown(annotated(stamp, field([200, 188, 300, 204], "/FT /Tx /T (f1) /V (North)")))).toContain(
    "f1: North",
  );
});

test("a value under its label does not cut the label in two", async () => {
  const page = annotated(
    text(150, 180, "Berth that is wanted"),
    field([200, 188, 300, 204], "/FT /Tx /T (f1) /V (North)"),
  );
  expect(await markdown(page)).toMatch(/^Berth that is wanted\s+North$/);
});

test("a link on the page is not put on slanted text that it does not cover", async () => {
  const slanted = "BT /Regular 11 Tf 0.7071 -0.7071 0.7071 0.7071 300 500 Tm (Copy) Tj ET ";
  const link = `/Subtype /Link ${rect(330, 200, 400, 400)} /A << /S /URI /URI (https://example.org/) >>`;
  expect(await markdown(annotated(slanted + paragraph(72, 100, "Log"), link))).not.toContain("[Copy]");
});

test("a form's value is folded on a page of plain text", async () => {
  const page = annotated(text(150, 200, "Cargo"), field([200, 188, 300, 204], "/FT /Tx /T (f1) /V <fefffb0100730068>"));
  expect(await markdown(page)).toBe("Cargo fish");
});

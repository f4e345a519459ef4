import { lines, picture, shade, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { annotated, markdown, rect } from "../layout/pages.ts";
import { form } from "./reading.ts";

// Each character is 6 points wide, so that the name reaches from 148 to 172.
const mono = (x, value, y = 100) => text(x, y, value, { font: "Mono", size: 10 });
const sentence = mono(100, "Paid to Acme. Not before.");
const MARKED = "Paid to [redacted]. Not before.";
const bar = (grey = 0) => shade(148, 90, 24, 13, grey);
const BAR = "148 689 24 13 re";
const over = (body) => annotated(sentence, `${rect(148, 90, 172, 103)} ${body}`);
const objects = {
  fill: form("0 g 0 0 612 792 re f"),
  marker: form("/M gs 0 g 0 0 612 792 re f", "/Resources << /ExtGState << /M << /BM /Multiply >> >> >>"),
};
const read = async (page) => (await markdown(page, { objects })).replaceAll("`", "").replace(/^\n|\n$/g, "");
const curve = (x, y) => `${x} ${y} ${x} ${y} ${x} ${y} c`;

test.each([
  ["a bar drawn after it", sentence + bar()],
  ["a bar drawn before it", bar() + sentence],
  ["a grey bar", sentence + bar(0.5)],
  ["a bar drawn twice", sentence + bar() + bar()],
  ["bars that overlap in one path", `${sentence} ${BAR} 150 690 20 9 re f`],
  ["a thick line", `${sentence} 12 w 148 695 m 172 695 l S`],
  [
    "a rounded bar",
    `${sentence} 150 689 m 170 689 l ${curve(172, 695)} ${curve(170, 702)} 150 702 l ${curve(148, 695)} ${curve(150, 689)} f`,
  ],
  ["a flat picture", sentence + picture(148, 90, 24, 13)],
  ["an annotation's appearance", over("/Subtype /Square /AP << /N @fill >>")],
  ["a filled square with no appearance", over("/Subtype /Square /IC [0 0 0]")],
  ["a black highlight", over("/Subtype /Highlight /AP << /N @marker >>")],
  ["a black highlight with no appearance", over("/Subtype /Highlight /C [0]")],
  [
    "a bar over a link",
    { ...over("/Subtype /Link /A << /S /URI /URI (mailto:acme@example.org) >>"), content: sentence + bar() },
  ],
  ["a bar over a scan's OCR layer", `${picture(0, 0, 612, 792)} ${bar()} 3 Tr ${sentence}`],
])("marks a name under %s, and keeps the stop after it", async (_, page) => {
  const result = await read(page);
  expect(result).toContain(MARKED);
  expect(result).not.toMatch(/acme/i);
});

test.each([
  ["a translucent annotation", over("/Subtype /Square /CA 0.4 /AP << /N @fill >>")],
  ["a note's icon", over("/Subtype /Text /AP << /N @fill >>")],
  ["a dashed line", `${sentence} 12 w [1 5] 0 d 148 695 m 172 695 l S`],
  ["a hole in a path", `${sentence} 140 680 40 30 re ${BAR} f*`],
])("keeps a name under %s", async (_, page) => {
  expect(await read(page)).toContain("Acme");
});

test("leaves no marker where words are whited out and typed over", async () => {
  expect(await read(sentence + bar(1) + mono(148, "Bolt"))).toBe("Paid to Bolt. Not before.");
});

test.each([
  ["inside a line", mono(100, "Paid to") + bar() + mono(178, "in June"), "Paid to [redacted] in June"],
  ["at the end of a line", mono(82, "We paid to") + bar(), "We paid to [redacted]"],
  ["at its start", shade(100, 90, 72, 13, 0) + mono(178, "paid in June"), "[redacted] paid in June"],
  [
    "over a whole line",
    lines(100, 86, ["The fee was paid to", "", "by the ferry line."]) + shade(100, 90, 90, 13, 0),
    "to [redacted] by",
  ],
])("marks a bar %s whose words are gone", async (_, page, expected) => {
  expect((await read(page)).replace(/\s+/g, " ")).toContain(expected);
});

test.each([
  ["a chart's bar", mono(100, "Deckhand") + bar() + mono(178, "38%")],
  ["a chart's key", bar() + mono(178, "Crossings by night")],
  ["a black label", `${mono(100, "Paid to")} ${bar()} ${mono(178, "in June")} 1 g ${mono(151, "NEW")}`],
  ["a rule in a line", mono(100, "Paid to") + shade(148, 96, 24, 4, 0) + mono(178, "in June")],
])("does not take %s for a redaction", async (_, page) => {
  expect(await read(page)).not.toContain("redacted");
});

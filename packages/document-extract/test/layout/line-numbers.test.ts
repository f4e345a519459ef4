import { rule, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { markdown, readPage } from "./pages.ts";

const LINES = [
  "The master says that the light was out when he came up",
  "to the pier. He asks the court to order that the keeper",
  "be heard, and that the book of the watch for that night",
  "be produced. The keeper replies that he lit the lamp at",
  "dusk as on any other day, and that the fog was to blame",
  "for all that followed. Neither side disputes that a ship",
  "struck the pier, or that the cargo of salt was lost then.",
];
const TWICE = [
  ...LINES.slice(0, -1),
  ...LINES.slice(0, -1).map((line) => line.replace("The m", "the m")),
  LINES.at(-1),
];
const PITCH = 22;
const body = (values, x = 110, top = 80) => values.map((value, row) => text(x, top + PITCH * row, value)).join("");
const numbers = (count, x = 80, { first = 1, step = 1, top = 80, pitch = PITCH } = {}) =>
  Array.from({ length: count }, (_, row) =>
    (first + row) % step === 0 ? text(x, top + pitch * row, `${first + row}`) : "",
  ).join("");
const numbersIn = async (page) => {
  const { text: result, headers, footers } = await readPage(page);
  return [result, ...headers, ...footers].join(" ").match(/\d+/g)?.length ?? 0;
};

test.each([
  ["in the left margin", numbers(7) + body(LINES), LINES],
  ["in the right margin", body(LINES) + numbers(7, 420, { first: 131 }), LINES],
  ["on every fifth line", numbers(13, 80, { step: 5 }) + body(TWICE), TWICE],
  [
    "of text in capitals",
    numbers(7) + body(LINES.map((line) => line.toUpperCase())),
    LINES.map((line) => line.toUpperCase()),
  ],
])("line numbers %s stay out of the sentences", async (_, page, expected) => {
  expect((await markdown(page)).replaceAll("\n\n", " ")).toBe(expected.join(" "));
});

test("pleading paper is numbered whatever is written on it", async () => {
  expect(await markdown(numbers(28) + text(110, 91, "Harbour Board v. Tern"))).toBe("Harbour Board v. Tern");
});

test("a page of short answers beside one of prose loses its numbers too", async () => {
  const small = (content) => `q 0.5 0 0 0.5 0 300 cm ${content} Q`;
  const prose = numbers(25) + body(Array.from({ length: 25 }, (_, row) => LINES[row % 6]));
  const answers = numbers(25, 680) + body(Array(25).fill("A. Yes."), 710);
  expect(await numbersIn(small(prose + answers))).toBe(0);
});

test("a tab after Q. does not hide the sentence", async () => {
  const turns = [0, 2, 4].map(
    (row) =>
      text(110, 80 + PITCH * row, "Q.") +
      text(150, 80 + PITCH * row, "Was the light out when you came up to the") +
      text(110, 80 + PITCH * (row + 1), "pier that night? Tell the court."),
  );
  expect(await numbersIn(numbers(7) + turns.join(""))).toBe(0);
});

const JOBS = Array.from({ length: 7 }, () => "check the ropes and the fenders along the north quay");
test.each([
  [
    "paragraphs",
    numbers(7, 80, { pitch: 2 * PITCH }) +
      body(
        Array(7)
          .fill([LINES[0], `${LINES[1]}.`])
          .flat(),
      ),
    7,
  ],
  ["a list of jobs", numbers(7) + body(JOBS), 7],
  ["a list of sentences", numbers(7) + body(Array(7).fill("tow the barge in. Then make it fast at the pier.")), 7],
  ["a table under prose", body(LINES, 72, 400) + numbers(7) + body(LINES), 7],
  ["a table beside prose", numbers(7) + body(Array(7).fill("tug")) + body(LINES, 250), 7],
  [
    "the ruled rows of an empty form",
    numbers(28) + Array.from({ length: 28 }, (_, row) => rule(72, 85 + PITCH * row, 500, 85 + PITCH * row)).join(""),
    28,
  ],
  ["a full list", numbers(28) + body(Array(28).fill("Tug")), 28],
  ["a chart's axis", numbers(28, 80, { pitch: 14 }), 28],
  ["a few blank lines", numbers(12, 80, { pitch: 50 }), 12],
  ["figures that go up in fives", text(80, 102, "35") + text(80, 124, "40") + text(80, 146, "45") + body(LINES), 3],
  ["a staircase", LINES.map((_, row) => text(20 + 12 * row, 80 + PITCH * row, `${row + 1}`)).join("") + body(LINES), 7],
  ["years five apart", text(70, 102, "2021") + text(70, 212, "2026") + body(TWICE), 2],
  ["short lines in small letters", numbers(7) + body(["tug. Then", ...Array(6).fill("barge")]), 7],
  ["a list with one stray small letter", numbers(7) + body([LINES[1], LINES[2], ...Array(5).fill("Done.")]), 7],
  [
    "rows in capitals that end in a figure",
    numbers(7) + body(Array(7).fill("PAID TO ST. MARY CHANDLERY LTD REF 4417")),
    7 * 2,
  ],
  [
    "rows in capitals of uneven length",
    numbers(7) +
      body(["PAID TO ST. MARY CHANDLERY OF THE NORTH QUAY", ...Array(6).fill("PAID TO THE SAIL LOFT BY CARD")]),
    7,
  ],
  ["a full list with two gaps", numbers(28) + body(Array(26).fill("Tug")), 28],
  ["items with a dot", LINES.map((_, row) => text(80, 80 + PITCH * row, `${row + 1}.`)).join("") + body(LINES), 7],
  ["serial numbers", numbers(7, 60, { first: 10001 }) + body(LINES), 7],
  ["a list of jobs under prose", body(LINES) + numbers(7, 80, { top: 400 }) + body(JOBS, 110, 400), 7],
  ["a list of jobs over prose", numbers(7) + body(JOBS) + body(LINES, 110, 400), 7],
  [
    "a list of jobs under a note",
    text(110, 80, "Read this. Then sign.") + numbers(7, 80, { top: 130 }) + body(JOBS, 110, 130),
    7,
  ],
  ["a blank list beside numbered prose", numbers(7) + body(["Tug"]) + numbers(7, 200) + body(LINES, 230), 7],
  ["rows with two notes in their margin", numbers(7) + body(LINES) + body(["Note", "Note"], 72, 400), 7],
  [
    "steps of under an em",
    LINES.map((_, row) => text(30 + 8 * row, 80 + PITCH * row, `${row + 1}`)).join("") + body(LINES),
    7,
  ],
  ["a list of half lines", numbers(7) + body(Array(7).fill("tow it in. Then moor")), 7],
  ["rows whose first cell is two ems from prose", numbers(7) + body(Array(7).fill("tug")) + body(LINES, 150), 7],
  [
    "a long list with two stray small letters",
    numbers(17) + body([...LINES.slice(0, 3), ...Array(14).fill("Done.")]),
    17,
  ],
  ["one fifth line", text(80, 168, "5") + body(LINES), 1],
  ["four lines", numbers(4) + body(LINES.slice(0, 4)), 4],
])("the numbers of %s stay", async (_, page, count) => {
  expect(await numbersIn(page)).toBe(count);
});

test("only the text nearest to the numbers is judged", async () => {
  const aside = (x) => body(Array(7).fill("Aside."), x);
  expect(await numbersIn(numbers(7) + body(LINES) + aside(500))).toBe(0);
  expect(await numbersIn(aside(20) + body(LINES) + numbers(7, 420))).toBe(0);
  expect(await numbersIn(numbers(7) + body(Array(7).fill("Tug")) + body(LINES, 110, 400))).toBe(7);
});

test("a short list beside numbered prose keeps its numbers", async () => {
  expect(await numbersIn(numbers(7) + body(LINES) + numbers(7, 470) + body(Array(7).fill("Tug"), 490))).toBe(7);
});

test.each([
  [
    "lines whose first word is in another font",
    numbers(7) + body(Array(7).fill("so"), 110).replaceAll("/Regular", "/Italic") + body(LINES, 132),
  ],
  ["prose with a word in its margin", numbers(7) + body(LINES) + text(72, 400, "Note")],
  [
    "figures that stray by a third of an em",
    LINES.map((_, row) => text(80 + 4 * (row % 2), 80 + PITCH * row, `${row + 1}`)).join("") + body(LINES),
  ],
  [
    "short answers with a few sentences among them",
    numbers(10) + body([...LINES.slice(0, 3), ...Array(7).fill("Yes.")]),
  ],
  ["pleading paper with four blank lines", numbers(28) + body(Array(24).fill("Tug"))],
  [
    "prose before two columns of notes",
    numbers(7) + body(LINES) + body(Array(7).fill("Aside."), 440) + body(Array(7).fill("Seen."), 520),
  ],
  [
    "prose after two columns of notes",
    body(Array(7).fill("Aside."), 20) + body(Array(7).fill("Seen."), 90) + body(LINES, 160) + numbers(7, 470),
  ],
])("the numbers beside %s go", async (_, page) => {
  expect(await numbersIn(page)).toBe(0);
});

test("a long list beside numbered prose of another length keeps its numbers", async () => {
  const prose = numbers(25) + body(Array.from({ length: 25 }, (_, row) => LINES[row % 6]));
  expect(await numbersIn(prose + numbers(21, 470) + body(Array(21).fill("Tug"), 495))).toBe(21);
});

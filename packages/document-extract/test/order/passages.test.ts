import { describe, expect, test } from "vitest";
import { findGutters, splitBands, topOf } from "../../src/layout/order/gutters.ts";
import { readingOrder } from "../../src/layout/order/reading-order.ts";
import { EM, repeat } from "../layout/plan.ts";
import { linesOf, piecesOf, textOf } from "./pieces.ts";

const letters = (value) => value.toLowerCase().replaceAll(" ", "");

/** The letters of the plan are read in alphabetical order. They are also drawn so, unless the options say otherwise. */
function inOrder(name, plan, options) {
  test(name, async () => {
    const pieces = await piecesOf(plan, { drawn: [..."abcdefgh"], ...options });
    const expected = [...letters(textOf(pieces))].sort().join("");
    expect(letters(readingOrder(pieces, { em: EM, rtl: false }).flatMap(linesOf).join(""))).toBe(expected);
  });
}

/** Two lines of two columns. */
const pair = (left, right, width = 18) => repeat(2, () => `${left.repeat(width)}     ${right.repeat(width)}`);

test("a page with no text has no passage", () => {
  expect(readingOrder([], { em: EM, rtl: false })).toEqual([]);
});

test("the margin beside a short line is no gutter", async () => {
  const bands = splitBands(await piecesOf("aaaaaa   bbbbbb\naaaaaa   bbbbbb"));
  expect(findGutters(bands, EM)).toMatchObject([{ first: 0, last: 1 }]);
});

describe("bands", () => {
  test.each([
    ["lines that are staggered", "aaaa\n      bbbb  @0.6\naaaa  @0.6", {}],
    ["lines beside large type", "      bbbb\n      bbbb\na  @0.6\n      bbbb  @0.6", { a: { size: 30 } }],
  ])("hold %s together", async (_, plan, styles) => {
    expect(splitBands(await piecesOf(plan, styles))).toHaveLength(1);
  });

  // The short line ends before the long one that it overlaps in height.
  const NESTED = "aaaaaaaaaaaa  cccc\n  bb  @0.7";

  test("have no gutter in a narrow gap, or behind a longer line", async () => {
    expect(findGutters(splitBands(await piecesOf(NESTED)), 2 * EM)).toEqual([]);
  });

  test("close a gutter below them with their longest line", async () => {
    const bands = splitBands(await piecesOf(`${NESTED}\ndddddd                eeee`));
    expect(
      topOf(findGutters(bands.slice(1), 2 * EM).map((gutter) => ({ ...gutter, first: 1 }))[0], bands, 2 * EM),
    ).toBe(1);
  });
});

test("at most 64 gutters are followed at once", async () => {
  expect(findGutters(splitBands(await piecesOf("a  ".repeat(100))), EM)).toHaveLength(64);
});

describe("where columns start and end", () => {
  inOrder(
    "a column that starts four lines early is still the second",
    `
${repeat(4, () => "            bbbbbbbb")}
aaaaaaaa    bbbbbbbb  @3
aaaaaaaa    bbbbbbbb`,
  );
  inOrder(
    "so is one that starts a paragraph early",
    `
            bbbbbbbb
            bbbbbbbb
aaaaaaaa    bbbbbbbb  @2
aaaaaaaa    bbbbbbbb`,
  );
  inOrder(
    "a short line that is as near to the text below as to the columns comes after them",
    `
${pair("a", "b", 8)}
cccccccc
dddddddddddddddddddd  @1.27`,
  );
  inOrder(
    "one that is nearer to its column ends that",
    `
${pair("a", "b", 8)}
aaaaaaaa
cccccccccccccccccccc  @1.35`,
  );
  inOrder(
    "wide columns do not reach up into narrow ones",
    `
aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
${pair("b", "c", 8)}

${pair("b", "c", 8)}
dddddddddddddddddddddd    eeeeeeee
dddddddddddddddddddddd    eeeeeeee`,
  );
  inOrder(
    "nor down into them",
    `
aaaaaaaaaaaaaaaaaaaaaa    bbbbbbbb
aaaaaaaaaaaaaaaaaaaaaa    bbbbbbbb
cccccccc   dddddddd
cccccccc   dddddddd

${repeat(4, () => "cccccccc   ddddddddddddddddddddddd")}`,
  );
});

describe("a gap across all columns", () => {
  inOrder("ends them if they were drawn pair by pair", `${pair("a", "b")}\n\n${pair("c", "d")}`);
  inOrder("ends them above one more line", `${pair("a", "b", 8)}\n\ncccccccc     dddddddd`);
  inOrder(
    "does not if only the end of the first was drawn downwards",
    `${pair("a", "b")}\n\n${pair("a", "b")}\n${repeat(3, () => "a".repeat(18))}`,
    { drawn: "across" },
  );
  inOrder("does not if they were drawn line by line", `${pair("a", "b")}\n\n\n${pair("a", "b")}`, { drawn: "across" });
  inOrder(
    "does not above figures",
    `
aaaaaaaa    cccccccc
aaaaaaaa    cccccccc

BBBBBBBB    DDDDDDDD`,
  );
  inOrder(
    "does not if the lines beside it have several parts",
    `
aaaaaaaaaaaa    eeeeeeeeeeee
aaaaaaaaaaaa    eeeeeeeeeeee
bb  cccccccc    ff  gggggggg

dd  dddddddd    hh  hhhhhhhh`,
    { drawn: [..."acbdegfh"] },
  );
  inOrder(
    "ends them although a further column opens with a figure below it",
    `
aaaaaaaa    bbbbbbbb
aaaaaaaa    bbbbbbbb

cccccccc    dddddddd    EEEEEEEE
cccccccc    dddddddd    eeeeeeee
cccccccc    dddddddd    eeeeeeee`,
  );
});

describe("columns that were drawn on past something across the gutter", () => {
  const line = (letter, width = 18) => `${" ".repeat(width - 4)}${letter.repeat(13)}`;
  const inset = (letter, width) => `${line(letter, width)}\n${line(letter, width)}  @1.4`;
  const PAST = { drawn: [..."adbec"] };

  inOrder("go on under a quotation", `${pair("a", "c")}\n${inset("e")}\n${pair("b", "d")}`);
  inOrder(
    "go on though their first lines were drawn last",
    `${"a".repeat(18)}     ${"d".repeat(18)}\n${pair("b", "e")}\n${inset("g")}\n${pair("c", "f")}`,
    { drawn: [..."bacedfg"] },
  );
  inOrder(
    "go on though the lower part is a little wider",
    `${pair("a", "c")}\n${inset("e")}\n${pair("b", "d", 19).replaceAll(" d", "d")}`,
  );
  inOrder(
    "go on though a heading comes later in the lower part",
    `
${pair("a", "d")}
${inset("f")}
${pair("b", "e")}
cccccc                 eeeeeeeeeeeeeeeeee  @1.5`,
    { c: { size: 15 } },
  );
  inOrder(
    "end if the lower ones are much wider",
    `${pair("a", "b")}\n${inset("c")}\n${pair("d", "e", 21).replaceAll("   e", "e")}`,
    PAST,
  );
  inOrder(
    "do not start at a title over both of them",
    `${repeat(2, () => `  ${"a".repeat(39)}`)}\n${"b".repeat(18)}     ${"c".repeat(18)}  @2\n${repeat(2, () => "b".repeat(18) + " ".repeat(5) + "c".repeat(18))}\n${"d".repeat(41)}  @2`,
    { drawn: [..."acbd"] },
  );
  inOrder("end at a heading across them", `${pair("a", "b")}\n${line("c")}  @1.6\n${pair("d", "e")}`, {
    ...PAST,
    c: { size: 15 },
  });
  inOrder(
    "end if each goes on with a heading",
    `
${pair("a", "b")}
${inset("c")}
ddddddddddd            fffffffffff  @1.6
${pair("e", "g")}`,
    { drawn: [..."adebfgc"], d: { size: 15 }, f: { size: 15 } },
  );
  inOrder(
    "end if they are as narrow as a table's",
    `${pair("a", "b", 7)}\n${inset("c", 7)}\n${pair("d", "e", 7)}`,
    PAST,
  );
  inOrder(
    "end if one line follows",
    `${pair("a", "b")}\n${inset("c")}\n${pair("d", "e").replace(/\nd+/, `\n${" ".repeat(18)}`)}`,
    { drawn: [..."eadbc"] },
  );
  inOrder(
    "end if one line came before",
    `${pair("a", "b").replace(/a+/, " ".repeat(18))}\n${inset("c")}\n${pair("d", "e")}`,
    { drawn: [..."adceb"] },
  );
  inOrder(
    "end at a heading, with a quotation higher up",
    `${inset("a")}\n${pair("b", "c")}\n${line("d")}\n${pair("e", "f")}`,
    { drawn: [..."becfda"] },
  );
  inOrder(
    "end at a heading, with a quotation lower down",
    `${pair("a", "b")}\n${line("c")}\n${pair("d", "e")}\n${inset("f")}`,
    { drawn: [..."adbecf"] },
  );
});

// Text that the rules do not claim gets a second chance by how it lines up, so most of these ask the stage itself.

import { describe, expect, test } from "vitest";
import { mayBeTable } from "../../src/layout/tables/accept/is-table.ts";
import { findNetworks } from "../../src/layout/tables/find/networks.ts";
import { ruledRegions } from "../../src/layout/tables/find/ruled-regions.ts";
import { toPhrases } from "../../src/layout/tables/parts/phrases.ts";
import { toRulings } from "../../src/layout/tables/parts/rulings.ts";
import { markedLines, RULE, readParts, readTables, repeat, sketch } from "./table-sketch.ts";
import { across, down, grid } from "./tables.ts";

async function readRegions(content) {
  const { page, lines, horizontals } = await readParts(content);
  const networks = findNetworks(toRulings(page.rules));
  const found = networks.flatMap((network) => ruledRegions(network, toPhrases(page.runs), horizontals));
  return { page, lines, networks, regions: found.map(({ region }) => region) };
}

const ROWS = `
  A | North  | 12    | 3,400 |
  A | South  | 9     | 2,750 |
  A | East   | 7     | 610   |`;
const BOX = `${RULE}${ROWS}\n${RULE}`;
const OUTER = "  Port     Ships   Tonnes";
const unmarked = (art) => art.replace(/^( *)A /gm, "$1. ");
const boxed = (...bands) => `${RULE}\n${bands.join(`\n${RULE}\n`)}\n${RULE}`;

describe("rules claim", () => {
  test.each(
    Object.entries({
      "no title in two parts that crosses a wall": boxed(". | Act 6.  Harbour dues   |", ROWS),
      "two headings that keep between the walls": boxed("A | Port     Ships         |", ROWS),
      "three headings, though one crosses a wall": boxed("A | Home port  In    Tonnes|", ROWS),
      "no line over their title": `. ${OUTER}\n${boxed(". | Traffic                |", ROWS)}`,
      "a header far over a row of words": `A ${OUTER}\n. # +1\n${boxed("A | West   | Shut  | Shut  |", ROWS)}`,
      "a header far over a bold row of numbers": `A ${OUTER}\n. # +1\n${boxed("A | All    | 28    | 6,760 | # bold", ROWS)}`,
      "no line as far over a bold header": `. ${OUTER}\n. # +1\n${boxed("A | Port   | Ships | Tons  | # bold", ROWS)}`,
      "no line as far over a header outside them": `. ${OUTER}\nA ${OUTER} # +2\n${BOX}`,
      "no line as far under them": `${BOX}\n. ${OUTER} # +2`,
      "no line that starts before them": `${BOX.replace(/\S$/gm, "$& # >1.2")}\n. Signed       Ada`,
      "no title over a header outside them": `.   Ports\nA ${OUTER}\n${BOX}`,
      "no small title that touches them": `.   Ports # s5\n${BOX.replace("3,400 |", "3,400 | # -0.4")}`,
      "headings that are centred on each other": `A                    Net\nA ${OUTER} # -0.6\n${BOX}`,
      "headings over two lines that are centred on each other": `
        A ${OUTER}
        A            in    # -0.6
        A                    net  # -0.6
        ${BOX}`,
      "no two words that are centred on each other": `.            Ada\n.                    May # -0.6\n${BOX}`,
      "no row past two lines of text": `${BOX}\n.   Signed\n.   Sealed\n. ${OUTER}`,
      "no two words under five columns": `${boxed(repeat(3, () => "A | 1  | 2  | 3  | 4  | 5  |"))}\n.   By   Cy`,
      "eight rows under a longer table": `${boxed(ROWS.repeat(3))}\n${repeat(8, () => "A   West     4       120")}`,
      "a header of three lines over three rows": `${repeat(3, () => `A ${OUTER}`)}\n${BOX}`,
      "nothing if as many rows stand over them": `${repeat(3, () => ".   West     4       120")}\n${unmarked(BOX)}`,
      "nothing if the rows go on to their right": unmarked(BOX).replace(/\|$/gm, "|  Paid"),
      "their rows, though one has a note beside it": BOX.replace("610   |", "610   |  Paid"),
      "rows that end in a sign set apart": boxed(repeat(3, () => "A | North  | 12    | 34  % |")),
      "two rows between texts that are off to the side": `
        .                              Draft
        ${boxed("A | North  | 12    | 3,400 |", "A | South  | 9     | 2,750 |")}
        .                              Draft`,
    }),
  )("%s", async (_, art) => {
    const { lines, regions } = await readRegions(sketch(art));
    const marks = markedLines(art);
    expect(regions.flatMap((region) => region.lines.map(({ baseline }) => baseline))).toEqual(
      lines.filter((_, index) => marks[index].mark === "A").map(({ baseline }) => baseline),
    );
  });
});

test("a table's box ends at its rules, or at its text where a title and a note share them", async () => {
  const edges = async (art) => {
    const [{ box }] = (await readRegions(sketch(art))).regions;
    return [box.top, box.bottom];
  };
  expect(await edges(BOX)).toEqual([103.5, 139.5]);
  expect(await edges(boxed(". | Traffic                |", ROWS, ". | By the log             |"))).toEqual([
    116.5, 150,
  ]);
});

test.each([
  ["across the table parts", "~~~~~~~~~~~~~~~~~~~~~~~~~~", 2],
  ["of some cells does not part", "~~~~~~~~~~~~~~~~", 0],
])("among rules, shading %s its rows", async (_, shading, edges) => {
  const { regions } = await readRegions(sketch(BOX.replace("A | South", `. ${shading}\nA | South`)));
  expect(regions[0].horizontals.filter(({ shaded }) => shaded)).toHaveLength(edges);
});

test.each([
  [0.7, ["North", "Ferry"]],
  [1.5, ["North Ferry"]],
])("a word that runs %d points past a wall gives %j", async (overrun, texts) => {
  const { regions } = await readRegions(sketch("A North Ferry") + grid([30, 70 - overrun, 120], [100, 116]));
  expect(regions[0].lines[0].phrases.map(({ text }) => text)).toEqual(texts);
});

describe("networks of rules", () => {
  const open = (top, { left = 70, right = 370, walls = [170, 270] } = {}) =>
    across(left, right, [top, top + 30]) + down(top, top + 30, walls);
  const shortOf = (gap) => across(70, 370, [100, 130]) + down(100 + gap, 130 - gap, [170]);
  test.each([
    ["a wall that stops two points short of the rules", shortOf(2), 1],
    ["a wall that stops five points short", shortOf(5), 0],
    ["two grids side by side", grid([70, 120, 170], [100, 130]) + grid([200, 250, 300], [100, 130]), 2],
    ["a box with a double side", grid([70, 74, 370], [100, 130]), 0],
    ["a box with a narrow column", grid([70, 80, 370], [100, 130]), 1],
    ["open sections a line apart", open(100) + open(146), 1],
    ["open sections two lines apart", open(100) + open(160), 2],
    ["open sections that start apart", open(100) + open(146, { left: 100 }), 2],
    ["open sections that end apart", open(100) + open(146, { right: 340 }), 2],
    ["open sections with other walls", open(100) + open(146, { walls: [200, 300] }), 2],
    ["closed boxes a line apart", [100, 146].map((top) => open(top, { walls: [70, 170, 370] })).join(""), 2],
  ])("%s", async (_, content, count) => {
    expect((await readRegions(content)).networks).toHaveLength(count);
  });
});

const PROSE = ["The quay is open to all", "ships that pay the dues", "and keep to the channel"];
const SENTENCES = ["The quay is open to all", "Ships must pay the dues", "Boats keep to the shore"];
const panels = (texts) => texts.map((line) => `. |${line} | ${line}|`).join("\n");
const wide = (...bands) => boxed(...bands).replaceAll(RULE, RULE + "-".repeat(25));

test.each([
  ["of running text are panels", wide(panels(PROSE), panels(PROSE)), false],
  ["of sentences, drawn one box after another, are panels", wide(panels(SENTENCES), panels(SENTENCES)), false, true],
  ["of sentences, drawn line by line, may be a table", wide(panels(SENTENCES), panels(SENTENCES)), true],
  ["in three rows may be a table", wide(panels(PROSE), panels(PROSE), panels(PROSE)), true],
  ["of two lines each may be a table", wide(panels(PROSE.slice(0, 2)), panels(PROSE.slice(0, 2))), true],
  ["under bold headings may be a table", wide(panels(PROSE).replace("\n", " # bold\n"), panels(PROSE)), true],
])("boxes %s", async (_, art, expected, byColumn = false) => {
  const { page, regions } = await readRegions(sketch(art, { byColumn }));
  expect(mayBeTable(regions[0], page)).toBe(expected);
});

test.each([
  [3, true],
  [6, false],
])("walls that shift by %d points from row to row are steady: %s", async (shift, expected) => {
  const rows = [0, shift, 0, shift].map((points) => `.   North  |  12 # >${points / 10}`);
  const { page, regions } = await readRegions(sketch(boxed(...rows)));
  expect(mayBeTable(regions[0], page)).toBe(expected);
});

test("labels that are centred beside two lines leave the walls steady", async () => {
  const row = ". |        | Ferry |\n. | North  |       | # -0.6\n. |        | barge | # -0.6";
  const { page, regions } = await readRegions(sketch(boxed(row, row)));
  expect(mayBeTable(regions[0], page)).toBe(true);
});

// The cells stand only a space apart, so nothing but the walls can make a table of them.
describe("in a tight grid", () => {
  const tight = (...bands) => boxed(...bands).replaceAll(RULE, ". -------------");
  const [HEAD, ROW, TITLE] = ["A |Berth|Ships|", "A |North|Ferry|", "A |Inner      |"];
  const TALL = `${ROW}\n${repeat(26, () => "A |     |sails|")}`;
  test.each(
    Object.entries({
      "titles of sections, which have no walls, leave a table": tight(HEAD, TITLE, ROW, TITLE, ROW),
      "more titles than rows are a form": unmarked(tight(HEAD, TITLE, TITLE, TITLE, ROW)),
      "boxed fields over fields with no walls are a form": unmarked(
        tight(HEAD, ROW, "A |By   Ada   |", "A |Place   Ayr|", "A |On  May    |", ROW),
      ),
      "a very tall row under bold headings is a table": tight(`${HEAD} # bold`, TALL),
      "a very tall row among four is a table": tight(HEAD, TALL, ROW, ROW),
      "a very tall row under one bold word is a page": unmarked(tight("A |Daily|     | # bold", TALL, ROW)),
      "a very tall bold row is a page": unmarked(
        tight(TALL.replace(ROW, "A |Issue|12345|").replace(/$/gm, " # bold"), ROW),
      ),
      "one filled column is no table": unmarked(tight(...Array(3).fill("A |North|     |"))),
      "a title over empty cells is no table": unmarked(tight(TITLE, "A |     |     |")),
      "empty cells are no table": `. Notes\n${tight(". |     |     |", ". |     |     |")}`,
    }),
  )("%s", async (_, art) => {
    const { actual, expected } = await readTables(art);
    expect(actual).toEqual(expected);
  });
});

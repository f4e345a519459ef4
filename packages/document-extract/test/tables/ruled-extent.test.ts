// Text that the rules do not claim gets a second chance by how it lines up, so most of these ask the stage itself.

import { describe, expect, test } from "vitest";
import { hasSteadyWalls, mayBeTable } from "../../src/layout/tables/accept/is-table.ts";
import { findNetworks } from "../../src/layout/tables/find/networks.ts";
import { ruledRegions } from "../../src/layout/tables/find/ruled-regions.ts";
import { toPhrases } from "../../src/layout/tables/parts/phrases.ts";
import { toRulings } from "../../src/layout/tables/parts/rulings.ts";
import { repeat } from "../layout/plan.ts";
import { draw, markedLines, readParts, readTables, SHADE } from "./marked-plans.ts";
import { grid } from "./tables.ts";

async function readRegions(content) {
  const { page, lines, horizontals } = await readParts(content);
  const networks = findNetworks(toRulings(page.rules));
  const found = networks.flatMap((network) => ruledRegions(network, toPhrases(page.runs), horizontals));
  return { page, lines, regions: found.map(({ region }) => region) };
}

const RULE = ". --------------------------";
const ROWS = `
  A | North  | 12    | 3,400 |
  A | South  | 9     | 2,750 |
  A | East   | 7     | 610   |`;
const BOX = `${RULE}${ROWS}\n${RULE}`;
const OUTER = "  Port     Ships   Tonnes";
const unmarked = (plan) => plan.replace(/^( *)A /gm, "$1. ");
const boxed = (...bands) => `${RULE}\n${bands.join(`\n${RULE}\n`)}\n${RULE}`;

describe("rules claim", () => {
  test.each(
    Object.entries({
      "no title in two parts that crosses a wall": boxed(". | Act 6.  Harbour dues   |", ROWS),
      "two headings that keep between the walls": boxed("A | Port     Ships         |", ROWS),
      "three headings, though one crosses a wall": boxed("A | Home port  In    Tonnes|", ROWS),
      "no line over their title": `. ${OUTER}\n${boxed(". | Traffic                |", ROWS)}`,
      "a header far over a row of words": `A ${OUTER}\n. @2.2\n${boxed("A | West   | Shut  | Shut  |", ROWS)}`,
      "a header far over a bold row of numbers": `A ${OUTER}\n. @2.2\n${boxed("A | All    | 28    | 6,760 | *", ROWS)}`,
      "a line close over a bold header": `A ${OUTER}\n${boxed("A | Port   | Ships | Tons  | * @1.8", ROWS)}`,
      "a title with a rule under only some of it": `${RULE}\nA | Traffic by sea and air |\n. -----------------${ROWS}\n${RULE}`,
      "no line as far over a bold header": `. ${OUTER}\n. @2.2\n${boxed("A | Port   | Ships | Tons  | *", ROWS)}`,
      "no line as far over a header outside them": `. ${OUTER}\nA ${OUTER} @3.2\n${BOX}`,
      "no line as far under them": `${BOX}\n. ${OUTER} @3.2`,
      "no line that starts before them": `${BOX.replace(/\S$/gm, "$& >1.2")}\n. Signed       Ada`,
      "no part of a wider row over them": `. ${OUTER}      Paid\n${BOX}`,
      "no title over a header outside them": `.   Ports\nA ${OUTER}\n${BOX}`,
      "no small title that touches them": `.   Tiny\n${BOX.replace("3,400 |", "3,400 | @0.8")}`,
      "headings that are centred on each other": `A                    Net\nA ${OUTER} @0.6\n${BOX}`,
      "headings over two lines that are centred on each other": `
        A ${OUTER}
        A            in    @0.6
        A                    net  @0.6
        ${BOX}`,
      "no two words that are centred on each other": `.            Ada\n.                    May @0.6\n${BOX}`,
      "no row past two lines of text": `${BOX}\n.   Signed\n.   Sealed\n. ${OUTER}`,
      "no two words under five columns": `${boxed(repeat(3, () => "A | 1  | 2  | 3  | 4  | 5  |"))}\n.   By   Cy`,
      "eight rows under a longer table": `${boxed(ROWS.repeat(3))}\n${repeat(8, () => "A   West     4       120")}`,
      "eight rows over a longer table": `${repeat(8, () => "A   West     4       120")}\n${boxed(ROWS.repeat(3))}`,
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
  )("%s", async (_, plan) => {
    const { lines, regions } = await readRegions(draw(plan, { Tiny: { size: 5 } }));
    const marks = markedLines(plan);
    expect(regions.flatMap((region) => region.lines.map(({ baseline }) => baseline))).toEqual(
      lines.filter((_, index) => marks[index].mark === "A").map(({ baseline }) => baseline),
    );
  });
});

// The sides are at x 70 and 370, and the wall at 170. A word is 30 points wide.
test.each([
  ["starts before the rules", (by) => [70 - by, 200]],
  ["ends past them", (by) => [80, 340 + by]],
  ["ends past a wall", (by) => [140 + by, 200]],
  ["starts before a wall", (by) => [80, 170 - by]],
])("a row under the rules is theirs if a cell %s by two points, but not by five", async (_, places) => {
  const table =
    draw(
      repeat(3, () => ". North               12"),
      { left: 80 },
    ) + grid([70, 170, 370], [103, 139]);
  const countLines = async (by) => {
    const row = places(by).map((left) => draw(". South", { left, top: 136 }));
    return (await readRegions(table + row.join(""))).regions[0].lines.length;
  };
  expect([await countLines(2), await countLines(5)]).toEqual([4, 3]);
});

test.each([
  [0.4, 0],
  [0.8, 1],
])("with a word %d ems lower beside each row, rules claim %d table", async (down, count) => {
  const { regions } = await readRegions(draw(BOX.replace(/\|$/gm, "|  Paid @2"), { Paid: { down } }));
  expect(regions).toHaveLength(count);
});

test("a table's box ends at its rules, or at its text where a title and a note share them", async () => {
  const edges = async (plan) => {
    const [{ box }] = (await readRegions(draw(plan))).regions;
    return [box.top, box.bottom];
  };
  expect(await edges(BOX)).toEqual([103, 139]);
  expect(await edges(boxed(". | Traffic                |", ROWS, ". | By the log             |"))).toEqual([
    116.5, 150,
  ]);
});

test.each([
  ["across the table parts", SHADE, 2],
  ["of some cells does not part", SHADE.slice(0, 18), 0],
])("among rules, shading %s its rows", async (_, shading, edges) => {
  const { regions } = await readRegions(draw(BOX.replace(/A . South.*/, `${shading}\n$&\n${shading}`)));
  expect(regions[0].horizontals.filter(({ shaded }) => shaded)).toHaveLength(edges);
});

test.each([
  [69.3, ["North", "Ferry"]],
  [68.5, ["North Ferry"]],
  [76.7, ["North", "Ferry"]],
  [77.5, ["North Ferry"]],
])("a space from x 70 to 76 and a wall at %d give %j", async (wall, texts) => {
  const { regions } = await readRegions(draw("A North Ferry") + grid([30, wall, 120], [100, 116]));
  expect(regions[0].lines[0].phrases.map(({ text }) => text)).toEqual(texts);
});

const PROSE = ["The quay is open to all", "ships that pay the dues", "and keep to the channel"];
const SENTENCES = ["The quay is open to all", "Ships must pay the dues", "Boats keep to the shore"];
const panels = (texts) => texts.map((line) => `. |${line} | ${line}|`).join("\n");
const wide = (...bands) => boxed(...bands).replaceAll(RULE, RULE + "-".repeat(25));

test.each([
  ["of running text are panels", wide(panels(PROSE), panels(PROSE)), false],
  ["of sentences, drawn one box after another, are panels", wide(panels(SENTENCES), panels(SENTENCES)), false, "down"],
  ["of sentences, drawn line by line, may be a table", wide(panels(SENTENCES), panels(SENTENCES)), true],
  [
    "with a fifth of their lines in lower case may be a table",
    wide(panels([...SENTENCES, SENTENCES[0], PROSE[1]]), panels([...SENTENCES, SENTENCES[0], PROSE[1]])),
    true,
  ],
  [
    "with a third of their lines in lower case are panels",
    wide(panels(SENTENCES.with(1, PROSE[1])), panels(SENTENCES.with(1, PROSE[1]))),
    false,
  ],
  [
    "of sentences, drawn row by row, are panels",
    wide(...Array(2).fill(panels(SENTENCES).replace(/\n.*/g, "$& &"))),
    false,
  ],
  ["of one row of sentences, drawn line by line, may be a table", wide(panels(SENTENCES).replace(/$/, " &")), true],
  ["in three rows may be a table", wide(panels(PROSE), panels(PROSE), panels(PROSE)), true],
  ["of two lines each may be a table", wide(panels(PROSE.slice(0, 2)), panels(PROSE.slice(0, 2))), true],
  ["under bold headings may be a table", wide(panels(PROSE).replace("\n", " *\n"), panels(PROSE)), true],
])("boxes %s", async (_, plan, expected, drawn = "across") => {
  const { page, regions } = await readRegions(draw(plan, { drawn }));
  expect(mayBeTable(regions[0], page)).toBe(expected);
});

test.each([
  [3, true],
  [6, false],
])("walls that shift by %d points from row to row are steady: %s", async (shift, expected) => {
  const rows = [0, shift, 0, shift].map((points) => `.   North  |  12 >${points / 10}`);
  const { regions } = await readRegions(draw(boxed(...rows)));
  expect(hasSteadyWalls(regions[0])).toBe(expected);
});

test.each([
  [2, true],
  [1, false],
])("with all walls in %d of five rows, and one in the others, the walls are steady: %s", async (count, expected) => {
  const rows = repeat(5, (at) => (at < count ? ". | North  | 12  | 3 | 400 |" : ". | South  | 9             |"));
  const { regions } = await readRegions(draw(boxed(rows)));
  expect(hasSteadyWalls(regions[0])).toBe(expected);
});

test("labels that are centred beside two lines leave the walls steady", async () => {
  const row = ". |        | Ferry |\n. | North  |       | @0.6\n. |        | barge | @0.6";
  const { regions } = await readRegions(draw(boxed(row, row)));
  expect(hasSteadyWalls(regions[0])).toBe(true);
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
      "a very tall row under bold headings is a table": tight(`${HEAD} *`, TALL),
      "a row of twenty lines is a table": tight(HEAD, `${ROW}\n${repeat(19, () => "A |     |sails|")}`),
      "one row over a line with no walls is no table": unmarked(tight(`${ROW}\nA |     |sails|`)),
      "a very tall row among four is a table": tight(HEAD, TALL, ROW, ROW),
      "a very tall row under one bold word is a page": unmarked(tight("A |Daily|     | *", TALL, ROW)),
      "a very tall bold row is a page": unmarked(tight(TALL.replace(ROW, "A |Issue|12345|").replace(/$/gm, " *"), ROW)),
      "one filled column is no table": unmarked(tight(...Array(3).fill("A |North|     |"))),
      "a title over empty cells is no table": unmarked(tight(TITLE, "A |     |     |")),
      "empty cells are no table": `. Notes\n${tight(". |     |     |", ". |     |     |")}`,
    }),
  )("%s", async (_, plan) => {
    const { actual, expected } = await readTables(plan);
    expect(actual).toEqual(expected);
  });
});

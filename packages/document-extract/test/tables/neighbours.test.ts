// What parts a table from the table or the column of text next to it.

import { describe, expect, test } from "vitest";
import { splitPageColumns } from "../../src/layout/tables/find/page-columns.ts";
import { splitSideBySide } from "../../src/layout/tables/find/side-by-side.ts";
import { opensTable, splitStacked } from "../../src/layout/tables/find/stacked-tables.ts";
import { BODY, markedLines, RULE, readParts, repeat, second, sketch } from "./table-sketch.ts";
import { across } from "./tables.ts";

const WORDS = `
  A Ada       Master    North
  A Ben       Mate      South`;
const GUESTS = "Guest     Trade     Home";
const YARDS = "Yard      Slips     Hulls";
const YEARS = "Yard      2030      2031";
const FEWER = "Yard                Hulls";
const TITLE = ". Yards";
const inBold = (art) => art.replace(/\S$/gm, "$& # bold");

describe("a second table", () => {
  // The line in question is marked `Y` if it opens one, and `N` if it does not.
  test.each(
    Object.entries({
      "opens at bold headings far under words and a title": `${WORDS}\n${TITLE}\nY ${GUESTS} # bold +2`,
      "opens at years far under words": `${WORDS}\nY ${YEARS} # +2`,
      "does not open at plain words far under words": `${WORDS}\nN ${GUESTS} # +2`,
      "does not open at bold words far under bold words": `${inBold(WORDS)}\nN ${GUESTS} # bold +2`,
      "does not open at bold words straight under words": `${WORDS}\nN ${GUESTS} # bold`,
      "does not open at bold words under words and a title": `${WORDS}\n${TITLE}\nN ${GUESTS} # bold`,
      "does not open at bold words where bold rows recur": `A ${GUESTS} # bold\nA ${GUESTS}\nN ${GUESTS} # bold +0.6`,
      "does not open at bold words with a plain label": `${WORDS}\nN Guest # +0.6\n.           Trade     Home # bold -1.2`,
      "does not open at years with a bold label": `${WORDS}\nN Yard # bold +0.6\n.           2030      2031 # -1.2`,
      "opens at words a little further off than airy rows of numbers": `
        A North     12        3,400
        A South     9         2,750  # +1.3
        Y ${YARDS} # +1.8
        ${BODY}`,
      "does not open at bold words over more words": `${BODY}\nN ${YARDS} # bold\n${WORDS}${BODY}`,
      "does not open at bold words over only some of the numbers": `${BODY}\nN ${FEWER} # bold\n${BODY}`,
      "does not open at bold words under the first line": `A Rate      10%       20%\nN ${YARDS} # bold\n${BODY}`,
      "does not open at bold words under one line of numbers": `${WORDS}\nA Rate      10%       20%\nN ${YARDS} # bold\n${BODY}`,
      "opens at some bold words under a title": `${BODY}\n${TITLE}\nY ${FEWER} # bold\n${BODY}`,
      "opens at some words under a title, with a rule under them": `${BODY}\n${TITLE}\nY ${FEWER}\n${RULE}${BODY}`,
      "does not open there with no rule": `${BODY}\n${TITLE}\nN ${FEWER}\n${BODY}`,
      "does not open there with shading for a rule": `${BODY}\n${TITLE}\nN ${FEWER}\n. ~~~~~~~~~~~~~~~~~~~~~~~~~~${BODY}`,
      "does not open there if every row is ruled": `${BODY}\n${TITLE}\n${RULE}\nN ${FEWER}\n${RULE}${BODY}`,
      "opens at some words between rules, far under the numbers": `${BODY}\n${RULE}\nY ${FEWER} # +2\n${RULE}${BODY}`,
    }),
  )("%s", async (_, art) => {
    const { lines, horizontals } = await readParts(sketch(art));
    const marks = markedLines(art).map(({ mark }) => mark);
    const index = marks.findIndex((mark) => "YN".includes(mark));
    expect(opensTable(lines, index, horizontals)).toBe(marks[index] === "Y");
  });

  test.each([
    ["a bold header between numbers", `${BODY}\nB ${YARDS} # bold\n${second(BODY)}`, [3, 4]],
    ["plain words that are set off", `${BODY}\nA ${YARDS} # +1\n${BODY}`, [7]],
    ["a bold subtotal", `${BODY}\nA All       28        6,760 # bold\n${BODY}`, [7]],
    ["a bold last row", `${BODY}\nA ${YARDS} # bold`, [4]],
    ["bold words under words", `${WORDS}\nA ${YARDS} # bold +2\n${BODY}`, [6]],
    ["bold words over words", `${BODY}\nA ${YARDS} # bold +2\n${WORDS}${BODY}`, [9]],
  ])("within one grid, at %s", async (_, art, lengths) => {
    const { lines } = await readParts(sketch(art));
    expect(splitStacked(lines).map(({ length }) => length)).toEqual(lengths);
  });
});

describe("tables side by side", () => {
  const PAIR = repeat(4, () => ". North  12     South  34");
  const HALF = repeat(4, () => ". North  12");
  const ruled = (rules, art = PAIR) => sketch(`. ${rules}\n${art}\n. ${rules}`);
  const OWN_RULES = "---------     ---------";
  const [left, right] = [sketch(HALF), sketch(HALF, { left: 124 })];
  test.each([
    ["are parted by rules of their own", ruled(OWN_RULES), true],
    ["are not parted by rules that leave out the first labels", ruled("       --     ---------"), false],
    ["are not parted by rules that leave out the last numbers", ruled("---------     -----"), false],
    ["are one if the second has no labels", ruled(OWN_RULES, PAIR.replaceAll("South", "3,400")), false],
    ["are one under a heading that spans both", ruled(OWN_RULES, `.         Ships in\n${PAIR}`), false],
    [
      "are one if no line fills both",
      ruled(
        OWN_RULES,
        repeat(4, (at) => (at % 2 ? ". North  12     South" : ".        12     South  34")),
      ),
      false,
    ],
    [
      "are parted by their drawing order, though the notes are drawn last",
      left + right + sketch(". Net           Net", { top: 148 }),
      true,
    ],
    [
      "are one if only the last column is drawn apart",
      sketch(repeat(4, () => ". North  12     South")) +
        sketch(
          repeat(4, () => ". 34"),
          { left: 166 },
        ),
      false,
    ],
  ])("%s", async (_, content, parted) => {
    const { lines, horizontals } = await readParts(content);
    expect(splitSideBySide(lines, horizontals) !== undefined).toBe(parted);
  });
});

describe("a page's columns", () => {
  const PROSE = repeat(4, () => ". the quay is open to ships");
  const NAMES = repeat(4, () => ". Ada");
  const ACROSS = ". The board met in the spring and heard the master";
  const ROW = ". North                         3,400";
  // Its lines run from y 112 to 148, and the gutter's middle is at x 205.
  const beside = (left, right, options) => sketch(left) + sketch(right, { left: 220, ...options });
  const COLUMNS = beside(PROSE, PROSE);
  const twins = (right) => sketch(PROSE.replace(/$/gm, `     ${right}`));
  const TALL = repeat(4, () => ". the quay is open  12");
  /** Text in the margin, beside the middle of a longer column that holds a table. */
  const margin = (labels) =>
    sketch(`${ACROSS}  12`) + sketch(labels, { top: 112 }) + sketch(TALL, { left: 220, top: 112 });

  test.each([
    ["are parted, and left out if they hold no rows", COLUMNS, []],
    ["are parted under a rule", COLUMNS + across(40, 370, [100]), []],
    ["are parted over a rule", COLUMNS + across(40, 370, [155]), []],
    ["are a table between rules three ems off", COLUMNS + across(40, 370, [75, 180]), [4]],
    ["are parted between rules six ems off", COLUMNS + across(40, 370, [45, 210]), []],
    ["are parted between short ornaments", COLUMNS + across(185, 225, [100, 155]), []],
    ["are parted over a row that is drawn across", beside(TALL, PROSE) + sketch(ROW, { top: 148 }), [4]],
    ["are parted down to a line across the page", beside(TALL, PROSE) + sketch(ACROSS, { top: 148 }), [4]],
    [
      "are a table if their lines are of any length",
      beside(
        NAMES,
        repeat(4, (at) => (at % 2 ? ". open to all of the ships that pay" : ". shut to the rest")),
      ),
      [4],
    ],
    [
      "are parted if their lines are out of step",
      sketch(ACROSS, { top: 80 }) +
        beside(
          repeat(4, () => ". Ada  12"),
          NAMES,
          { top: 106 },
        ),
      [4],
    ],
    ["that are drawn in turns are parted if they are equally wide", twins("the bar is shut to barges"), []],
    ["that are drawn in turns are a table if one is narrow", twins("shut to barges"), [4]],
    [
      "that are drawn in turns are a table between rules",
      twins("the bar is shut to barges") + across(40, 370, [100, 155]),
      [4],
    ],
    ["leave the text beside two labels joined to the text above", margin(". Ada\n. Ben"), [5]],
    ["leave the text beside markers joined to the text above", margin(repeat(4, (at) => `. ${at + 1}.`)), [5]],
    ["part the text beside a list of names from the text above", margin(NAMES), [4]],
    ["part the text beside numbered rows from the text above", margin(repeat(4, (at) => `. ${at + 1}.  Ada`)), [4, 4]],
  ])("%s", async (_, content, lengths) => {
    const { lines, horizontals } = await readParts(content);
    expect(splitPageColumns(lines, horizontals).map(({ length }) => length)).toEqual(lengths);
  });
});

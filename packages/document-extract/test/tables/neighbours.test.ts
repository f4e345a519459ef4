// What parts a table from the table or the column of text next to it.

import { describe, expect, test } from "vitest";
import { splitPageColumns } from "../../src/layout/tables/find/page-columns.ts";
import { splitSideBySide } from "../../src/layout/tables/find/side-by-side.ts";
import { opensTable, splitStacked } from "../../src/layout/tables/find/stacked-tables.ts";
import { repeat } from "../layout/plan.ts";
import { BODY, draw, markedLines, RULE, readParts, SHADE, second } from "./marked-plans.ts";
import { across } from "./tables.ts";

const WORDS = `
  A Ada       Master    North
  A Ben       Mate      South`;
const GUESTS = "Guest     Trade     Home";
const YARDS = "Yard      Slips     Hulls";
const YEARS = "Yard      2030      2031";
const FEWER = "Yard                Hulls";
const TITLE = ". Yards";
const column = (count, line) => repeat(count, () => `. ${line}`);
const inBold = (plan) => plan.replace(/\S$/gm, "$& *");

describe("a second table", () => {
  // The line in question is marked `Y` if it opens one, and `N` if it does not.
  test.each(
    Object.entries({
      "opens at bold headings far under words and a title": `${WORDS}\n${TITLE}\nY ${GUESTS} * @3.2`,
      "opens at years far under words": `${WORDS}\nY ${YEARS} @3.2`,
      "opens at a bold header of two cells": `A Ada       Mate\nA Ben       Cook\nY Guest     Trade * @3.2`,
      "opens under seven lines of notes": `${BODY}\n${column(7, "Net")}\nY ${YEARS}\n${BODY}`,
      "is not judged by rows more than ten lines up": `${BODY}\n${column(12, "Net")}\nN ${YEARS}\n${BODY}`,
      "opens at years seven lines over its numbers": `${BODY}\n${TITLE}\nY ${YEARS}\n${column(7, "Net")}${BODY}`,
      "does not open at years twelve lines over any": `${BODY}\n${TITLE}\nN ${YEARS}\n${column(12, "Net")}${BODY}`,
      "does not open at plain words far under words": `${WORDS}\nN ${GUESTS} @3.2`,
      "does not open at bold words far under bold words": `${inBold(WORDS)}\nN ${GUESTS} * @3.2`,
      "does not open at bold words straight under words": `${WORDS}\nN ${GUESTS} *`,
      "does not open at bold words under words and a title": `${WORDS}\n${TITLE}\nN ${GUESTS} *`,
      "does not open at bold words where bold rows recur": `A ${GUESTS} *\nA ${GUESTS}\nN ${GUESTS} * @1.8`,
      "does not open at bold words with a plain label": `${WORDS}\nN Guest    *Trade    *Home @1.8`,
      "does not open at years with a bold label": `${WORDS}\nN*Yard      2030      2031 @1.8`,
      "opens at words a little further off than airy rows of numbers": `
        A North     12        3,400
        A South     9         2,750  @2.5
        Y ${YARDS} @3
        ${BODY}`,
      "does not open at bold words over more words": `${BODY}\nN ${YARDS} *\n${WORDS}${BODY}`,
      "does not open at bold words over only some of the numbers": `${BODY}\nN ${FEWER} *\n${BODY}`,
      "does not open at bold words under the first line": `A Rate      10%       20%\nN ${YARDS} *\n${BODY}`,
      "does not open at bold words under one line of numbers": `${WORDS}\nA Rate      10%       20%\nN ${YARDS} *\n${BODY}`,
      "opens at some bold words under a title": `${BODY}\n${TITLE}\nY ${FEWER} *\n${BODY}`,
      "opens at some words under a title, with a rule under them": `${BODY}\n${TITLE}\nY ${FEWER}\n${RULE}${BODY}`,
      "does not open there with no rule": `${BODY}\n${TITLE}\nN ${FEWER}\n${BODY}`,
      "does not open there with shading for a rule": `${BODY}\n${TITLE}\nN ${FEWER}\n${SHADE}${BODY}\n${SHADE}`,
      "does not open there if every row is ruled": `${BODY}\n${TITLE}\n${RULE}\nN ${FEWER}\n${RULE}${BODY}`,
      "opens at some words between rules, far under the numbers": `${BODY}\n${RULE}\nY ${FEWER} @3.2\n${RULE}${BODY}`,
    }),
  )("%s", async (_, plan) => {
    const { lines, horizontals } = await readParts(draw(plan));
    const marks = markedLines(plan).map(({ mark }) => mark);
    const index = marks.findIndex((mark) => "YN".includes(mark));
    expect(opensTable(lines, index, horizontals)).toBe(marks[index] === "Y");
  });

  test.each([
    ["a bold header between numbers", `${BODY}\nB ${YARDS} *\n${second(BODY)}`, [3, 4]],
    ["plain words that are set off", `${BODY}\nA ${YARDS} @2.2\n${BODY}`, [7]],
    ["a bold subtotal", `${BODY}\nA All       28        6,760 *\n${BODY}`, [7]],
    ["a bold last row", `${BODY}\nA ${YARDS} *`, [4]],
    ["bold words under words", `${WORDS}\nA ${YARDS} * @3.2\n${BODY}`, [6]],
    ["bold words over words", `${BODY}\nA ${YARDS} * @3.2\n${WORDS}${BODY}`, [9]],
  ])("within one grid, at %s", async (_, plan, lengths) => {
    const { lines } = await readParts(draw(plan));
    expect(splitStacked(lines).map(({ length }) => length)).toEqual(lengths);
  });
});

describe("tables side by side", () => {
  const PAIR = column(4, "North  12     South  34");
  const HALF = column(4, "North  12");
  const ruled = (rules, plan = PAIR) => draw(`.${rules}\n${plan}\n.${rules}`);
  const OWN_RULES = "-----------   -----------";
  const [left, right] = [draw(HALF), draw(HALF, { left: 124 })];
  test.each([
    ["are parted by rules of their own", ruled(OWN_RULES), true],
    ["are not parted by rules that leave out the first labels", ruled("       ----   -----------"), false],
    ["are not parted by rules that leave out the last numbers", ruled("-----------   -------"), false],
    [
      "are one if the labels alone have rules of their own",
      ruled("-------  --------------", column(4, "North     South  12  34")),
      false,
    ],
    [
      "are parted by their drawing order if they have three rows",
      draw(column(3, "North  12")) + draw(`${column(3, "South  34")}\n. Net`, { left: 124 }),
      true,
    ],
    [
      "are one if each column is drawn in one go but for a note",
      draw(PAIR, { drawn: "down" }) + draw(". Net", { top: 148 }),
      false,
    ],
    ["are not parted by one rule each", draw(`.${OWN_RULES}\n${PAIR}`), false],
    [
      "are one if half of the second's labels are numbers",
      ruled(OWN_RULES, PAIR.replace("South", "3,400").replace("South", "2,750")),
      false,
    ],
    [
      "are one if only the first column is drawn apart",
      draw(column(4, "North")) + draw(column(4, "12     South  34"), { left: 82 }),
      false,
    ],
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
      left + right + draw(". Net           Net", { top: 148 }),
      true,
    ],
    [
      "are one if only the last column is drawn apart",
      draw(column(4, "North  12     South")) + draw(column(4, "34"), { left: 166 }),
      false,
    ],
  ])("%s", async (_, content, parted) => {
    const { lines, horizontals } = await readParts(content);
    expect(splitSideBySide(lines, horizontals) !== undefined).toBe(parted);
  });
});

describe("a page's columns", () => {
  const PROSE = column(4, "the quay is open to ships");
  const NAMES = column(4, "Ada");
  const ACROSS = ". The board met in the spring and heard the master";
  const ROW = ". North                         3,400";
  // Its lines run from y 112 to 148, and the gutter's middle is at x 205.
  const beside = (left, right, options) => draw(left) + draw(right, { left: 220, ...options });
  const COLUMNS = beside(PROSE, PROSE);
  const twins = (right) => draw(PROSE.replace(/$/gm, `     ${right}`));
  const TALL = column(4, "the quay is open  12");
  const ownRows = (count) => {
    const side = `${column(count, "Ada   Mate")}\n${column(5 - count, "Ben")}`;
    return beside(side, side) + draw(ACROSS, { top: 300 });
  };
  /** Thirty lines, drawn in `count` parts of which each has a left and a right column. */
  const inTurns = (count) => {
    const part = column(30 / count, "the quay is open to ships");
    return repeat(
      count,
      (at) =>
        draw(column(30 / count, "Ada"), { top: 100 + (360 / count) * at }) +
        draw(part, { left: 220, top: 100 + (360 / count) * at }),
    );
  };
  /** Text in the margin, beside the middle of a longer column that holds a table. */
  const margin = (labels) => draw(`${ACROSS}  12`) + draw(TALL, { left: 220, top: 112 }) + draw(labels, { top: 112 });

  test.each([
    ["are parted, and left out if they hold no rows", COLUMNS, []],
    ["are parted under a rule", COLUMNS + across(40, 370, [100]), []],
    ["are parted over a rule", COLUMNS + across(40, 370, [155]), []],
    ["are a table between rules three ems off", COLUMNS + across(40, 370, [75, 180]), [4]],
    ["are parted between rules six ems off", COLUMNS + across(40, 370, [45, 210]), []],
    ["are parted between rules that end just past the gutter", COLUMNS + across(40, 225, [100, 155]), []],
    ["are parted between rules that start just before it", COLUMNS + across(185, 370, [100, 155]), []],
    ["are parted if the rule under them is six ems off", COLUMNS + across(40, 370, [100, 210]), []],
    ["are a table if they hold single words", beside(NAMES, column(4, "opened")) + draw(ACROSS, { top: 300 }), [5]],
    [
      "are parted though half of their lines start in capitals",
      beside(NAMES, `${PROSE}\n${PROSE.replaceAll("the", "The")}`),
      [],
    ],
    ["are parted if each has rows of its own", ownRows(2), [5, 5]],
    ["are a table if each has only one", ownRows(1), [6]],
    ["are a table if they are drawn in five turns, however long", inTurns(3), [30]],
    [
      "are a table if two lines alone are drawn apart",
      beside(column(2, "Ada   Mate"), column(2, "Ada   Mate")) + draw(ACROSS, { top: 300 }),
      [3],
    ],
    [
      "are a table if two lines alone are out of step",
      beside(column(4, "Ada  12"), column(2, "Ada"), { top: 106 }) + draw(ACROSS, { top: 300 }),
      [7],
    ],
    [
      "are parted if half of their lines are out of step",
      beside(column(4, "Ada  12"), ". Ada\n. Ben\n. Cy @1.8\n. Di") + draw(ACROSS, { top: 300 }),
      [4],
    ],
    [
      "that are drawn in turns are parted though one line has numbers",
      twins("the bar is shut to barges") + draw(". 12                            34", { top: 148 }),
      [],
    ],
    ["are parted if they are drawn in three", inTurns(2), []],
    [
      "that are drawn in turns are a table if the first is narrow",
      draw(column(4, "shut to barges                the bar is shut to barges")),
      [4],
    ],
    [
      "leave a text joined to the text above, with labels to its right",
      draw(`${ACROSS}  12`) +
        draw(column(4, "12  the quay is open"), { top: 112 }) +
        draw(". Ada\n. Ben", { left: 300, top: 112 }),
      [5],
    ],
    ["are parted over a row that is drawn across", beside(TALL, PROSE) + draw(ROW, { top: 148 }), [4]],
    ["are parted down to a line across the page", beside(TALL, PROSE) + draw(ACROSS, { top: 148 }), [4]],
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
      draw(ACROSS, { top: 80 }) + beside(column(4, "Ada  12"), NAMES, { top: 106 }),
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

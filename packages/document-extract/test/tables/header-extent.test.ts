// The rows of a table are taken in first, and hide most of these rules from a whole page. So each stage is given a
// body, marked `A`, and must take in just the lines marked `H`. Another table has those marked `X`.

import { describe, expect, test } from "vitest";
import { growHeader, growToTopRule } from "../../src/layout/tables/find/grow-ends.ts";
import { findColumns } from "../../src/layout/tables/parts/columns.ts";
import { repeat } from "../layout/plan.ts";
import { BODY, draw, HEAD, markedLines, RULE, readParts, SHADE } from "./marked-plans.ts";
import { across } from "./tables.ts";

const TABLE = HEAD + BODY;
const HEADINGS = HEAD.replace("A", "H");
const SPANNER = "          Traffic by sea";
const UNDER_SPANNER = ".           --------------";

const BOLD_HEADINGS = `${HEADINGS} * @2.5${BODY}`;

const HEADERS = {
  "no plain addresses a blank line above bold headings": `. Ada Lane            Oban\n${BOLD_HEADINGS}`,
  "bold headings a blank line above bold headings": `H Home      In        Out *\n${BOLD_HEADINGS}`,
  "plain headings a blank line above plain headings": `H Home      In        Out\n${BOLD_HEADINGS.replace(" *", "")}`,
  "plain headings straight above bold headings": `H Home      In        Out\n${HEADINGS} *${BODY}`,
  "one underlined heading a blank line above bold headings": `H ${SPANNER}\n${UNDER_SPANNER}\n${BOLD_HEADINGS}`,
  "an underlined heading, though it stands off": `
    H ${SPANNER}
    ${UNDER_SPANNER}
    . @1.1
    ${TABLE}`,
  "no word that stands off with a rule to its right": `
    .               Sea
    .                     ------
    . @1.1
    ${TABLE}`,
  "no word that stands off with a rule to its left": `
    .                     Sea
    .           -----
    . @1.1
    ${TABLE}`,
  "no underlined title far above the headings": `
    . ${SPANNER}
    ${UNDER_SPANNER}
    . @2.2
    ${TABLE}`,
  "an underlined heading as far above the numbers": `
    H ${SPANNER}
    ${UNDER_SPANNER}
    . @2.2
    ${BODY}`,
  "no title as far above headings that it has taken in": `
    . ${SPANNER}
    ${UNDER_SPANNER}
    ${HEADINGS} @3.4
    ${BODY}`,
  "a centred heading under the top rule": `
    . Dues rose.
    ${RULE}
    H           Vessel
    ${TABLE}`,
  "a centred heading under a top rule that stands off from the text": `
    . Dues rose.
    ${RULE}
    H           Vessel  @3.5
    ${TABLE}`,
  "a centred heading with a rule that is an em longer than it": `
    H           Vessel
    .          --------  >0.1
    ${TABLE}`,
  "no centred title under a rule that ends the text far above": `
    . Dues rose.
    ${RULE}
    .           Vessel  @5.2
    ${TABLE}`,
  "no centred title with a rule four points longer than it": [`.           Vessel\n${TABLE}`, across(98, 138, [115])],
  "no title that is one em off the centre": `
    .           Vessel  >1
    ${TABLE}`,
  "no unit in brackets by itself": `
    .                     (net)
    ${TABLE}`,
  "a unit in brackets under a heading": `
    H                     Cargo
    H           (in all)
    ${TABLE}`,
  "no caption over the numbers": `
    .                 Table 1.
    ${TABLE}`,
  "two lines of numbers that keep clear of the labels": `
    H           10%       20%
    H           (1)       (2)
    ${TABLE}`,
  "one line of numbers with a label": `
    H Rate      10%       20%
    ${TABLE}`,
  "two lines of numbers straight over the numbers": `
    H West      4         120
    H Isles     2         75
    ${BODY}`,
  "a row of headings that starts with a number and a point": `
    H Act 6.    Ships     Tonnes
    ${BODY}`,
  "a numbered label with a number": `
    H Act 6.    2031
    ${BODY}`,
  "nothing above a title that runs from the labels into the numbers": `
    .                     Draft
    . Harbour traffic
    ${TABLE}`,
  "no prose that runs from the labels into the numbers": `
    . Traffic of the year    May
    ${TABLE}`,
  "a long heading of the labels with another beside it": `
    H Destinations        Cargo
    ${TABLE}`,
  "no line that runs far past the table": `
    .                     Printed by the board
    ${TABLE}`,
  "headings over the title of the first section": `
    ${HEADINGS}
    H Open
    . @0.4
    ${BODY}`,
  "nothing above a label that stands off from the headings": `
    .                     Draft
    . Ports
    . @0.4
    ${TABLE}`,
  "a heading above two labels, of which the nearer is close": `
    H                     Cargo
    H Home
    H and  @1.6
    ${TABLE}`,
  "a label under the top rule": `
    . Dues rose.
    ${RULE}
    H Home
    ${TABLE}`,
  "no label between the top rule and a rule over it": `
    . Dues rose.
    ${RULE}
    . Ports
    ${RULE}
    ${TABLE}`,
  "no line of numbers over the top rule": `
    . Sum       28        6,760
    ${RULE}
    ${TABLE}`,
  "a line of numbers that is ruled off from the numbers": `
    H Rate      10%       20%
    ${RULE}
    ${BODY}`,
  "a line of numbers whose label alone is underlined": `
    H Rate      10%       20%
    .-------
    ${TABLE}`,
  "no title and date over the top rule": `
    . Ports               May
    ${RULE}
    ${TABLE}`,
  "a label and a heading between two rules": `
    . Dues rose.
    ${RULE}
    H Home                Cargo
    ${RULE}
    ${TABLE}`,
  "two headings over a rule that keep clear of the labels": `
    H           Fleet     Cargo
    ${RULE}
    ${TABLE}`,
  "a heading for each column over a rule": `
    H Home      Fleet     Cargo
    ${RULE}
    ${TABLE}`,
  "a heading for each of two columns over a rule": `
    H Home                Cargo
    ${RULE}
    A Port                Tonnes
    A North               3,400`,
  "ten lines at most": `
    ${repeat(2, () => ".                     Cargo")}
    ${repeat(10, () => "H                     Cargo")}
    ${TABLE}`,
};

const RULED = `${TABLE}\n${RULE}`;
const CENTRED = "          Vessel";
/** Something between the bottom rule's twin and the body keeps the header from reaching up to it. */
const barredBy = (line) => `${RULE}\n. ${CENTRED}\n${line}\n${RULED}`;

const TOP_RULES = {
  "a rule that is a hair off the bottom rule": `${RULE} >0.15\nH ${CENTRED}\n${RULED}`,
  "no rule that starts three points later": [`. ${CENTRED}\n${RULED}`, across(40, 199, [103])],
  "no rule that ends three points earlier": [`. ${CENTRED}\n${RULED}`, across(37, 196, [103])],
  "the top rule past a line that starts a hair before it": `${RULE} >0.45\nH Ports     Fleet\n${RULED.replace(/\S$/gm, "$& >0.45")}`,
  "no edge of shading": `${SHADE}\n. ${CENTRED}\n${SHADE}\n. ${CENTRED}\n${RULED}`,
  "no rule three ems over the text": `${RULE}\n. ${CENTRED} @3.2\n${RULED}`,
  "the top rule, though wider shading follows the table": `
    ${RULE}
    H ${CENTRED}
    ${RULED}
    . @0.4
    ${SHADE}======
    .
    ${SHADE}======`,
  "the top rule, though the last row is underlined in part": `
    ${RULE}
    H ${CENTRED}
    ${HEAD}
    ${RULE}
    ${BODY}
    .         ------------------`,
  "the nearest of two rules": `
    ${RULE}
    . ${CENTRED}
    ${RULE}
    H ${CENTRED}
    ${RULED}`,
  "nothing over the rule on its headings": `
    ${RULE}
    . ${CENTRED}
    ${RULE}
    ${RULED}`,
  "the top rule past the rule on its numbers": `
    ${RULE}
    ${HEADINGS}
    ${RULE}
    ${BODY}
    ${RULE}`,
  "the top rule past a rule on the title of a section": `
    ${RULE}
    ${HEADINGS}
    ${RULE}
    H Open
    ${BODY}
    ${RULE}`,
  "the top rule past a heading in several words": `
    ${RULE}
    H           Sent out by sea
    ${RULED}`,
  "a rule eight lines up": `${RULE}\n${repeat(8, () => `H ${CENTRED}`)}\n${RULED}`,
  "no rule twelve lines up": `${RULE}\n${repeat(12, () => `. ${CENTRED}`)}\n${RULED}`,
  "the top rule past a line that ends a hair beyond it": `${RULE}\nH                     Tonnes >0.45\n${RULED}`,
  "nothing past a wide gap": `${RULE}\n. ${CENTRED}\n. @2.2\n${RULED}`,
  "nothing past a line of another table": barredBy("X Sum       28"),
  "nothing past prose over the labels": barredBy(". Dues rose in the spring."),
  "nothing past a line that ends beyond the rule": barredBy(".                     Tonnes >0.6"),
  "nothing past a line that starts before the rule": `
    ${RULE} >0.6
    . ${CENTRED}
    . Ports
    ${RULED.replace(/\S$/gm, "$& >0.6")}`,
};

describe.each([
  ["a header takes in", growHeader, HEADERS],
  ["a header reaches", growToTopRule, TOP_RULES],
])("%s", (_, grow, plans) => {
  test.each(Object.entries(plans))("%s", async (_, page) => {
    const [plan, rules = ""] = [page].flat();
    const { lines, horizontals } = await readParts(draw(plan) + rules);
    const marks = markedLines(plan).map(({ mark }) => mark);
    const [start, end] = [marks.indexOf("A"), marks.lastIndexOf("A")];
    const free = marks.map((mark) => mark !== "X");
    const candidate = { lines, free, horizontals, start, end, columns: findColumns(lines.slice(start, end + 1)) };
    grow(candidate);
    expect(candidate.start).toBe(marks.findIndex((mark) => "AH".includes(mark)));
  });
});

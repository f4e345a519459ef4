// The rows of a table are taken in first, and hide most of these rules from a whole page. So each stage is given a
// body, marked `A`, and must take in just the lines marked `H`. Another table has those marked `X`.

import { describe, expect, test } from "vitest";
import { growHeader, growToTopRule } from "../../src/layout/tables/find/grow-ends.ts";
import { findColumns } from "../../src/layout/tables/parts/columns.ts";
import { BODY, HEAD, markedLines, RULE, readParts, repeat, sketch } from "./table-sketch.ts";

const TABLE = HEAD + BODY;
const HEADINGS = HEAD.replace("A", "H");
const SPANNER = "          Traffic by sea";
const UNDER_SPANNER = ".           --------------";

const HEADERS = {
  "an underlined heading, though it stands off": `
    H ${SPANNER}
    ${UNDER_SPANNER}
    . # -0.1
    ${TABLE}`,
  "no word that stands off with a rule to its right": `
    .               Sea
    .                     ------
    . # -0.1
    ${TABLE}`,
  "no word that stands off with a rule to its left": `
    .                     Sea
    .           -----
    . # -0.1
    ${TABLE}`,
  "no underlined title far above the headings": `
    . ${SPANNER}
    ${UNDER_SPANNER}
    . # +1
    ${TABLE}`,
  "an underlined heading as far above the numbers": `
    H ${SPANNER}
    ${UNDER_SPANNER}
    . # +1
    ${BODY}`,
  "no title as far above headings that it has taken in": `
    . ${SPANNER}
    ${UNDER_SPANNER}
    ${HEADINGS} # +2.2
    ${BODY}`,
  "a centred heading under the top rule": `
    . Dues rose.
    ${RULE}
    H           Vessel
    ${TABLE}`,
  "no centred title under a rule that ends the text far above": `
    . Dues rose.
    ${RULE}
    .           Vessel  # +4
    ${TABLE}`,
  "no title that is one em off the centre": `
    .           Vessel  # >1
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
    . # -0.8
    ${BODY}`,
  "nothing above a label that stands off from the headings": `
    .                     Draft
    . Ports
    . # -0.8
    ${TABLE}`,
  "a heading above two labels, of which the nearer is close": `
    H                     Cargo
    H Home
    H and  # +0.4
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
    . -----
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
  "a rule that is a hair off the bottom rule": `${RULE} # >0.15\nH ${CENTRED}\n${RULED}`,
  "no rule that is shifted against the bottom rule": `${RULE} # >0.3\n. ${CENTRED}\n${RULED}`,
  "no rule that starts elsewhere": `.     ----------------------\n. ${CENTRED}\n${RULED}`,
  "no rule that ends elsewhere": `. --------------------\n. ${CENTRED}\n${RULED}`,
  "no edge of shading": `. ~~~~~~~~~~~~~~~~~~~~~~~~~~\n. ${CENTRED}\n. ${CENTRED}\n${RULED}`,
  "no rule three ems over the text": `${RULE}\n. ${CENTRED} # +2\n${RULED}`,
  "the top rule, though wider shading follows the table": `
    ${RULE}
    H ${CENTRED}
    ${RULED}
    . # -0.8
    . ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~`,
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
  "nothing past a wide gap": `${RULE}\n. ${CENTRED}\n. # +1\n${RULED}`,
  "nothing past a line of another table": barredBy("X Sum       28"),
  "nothing past prose over the labels": barredBy(". Dues rose in the spring."),
  "nothing past a line that ends beyond the rule": barredBy(".                     Provisional"),
  "nothing past a line that starts before the rule": `
    ${RULE} # >0.6
    . ${CENTRED}
    . Ports
    ${RULED.replace(/\S$/gm, "$& # >0.6")}`,
};

describe.each([
  ["a header takes in", growHeader, HEADERS],
  ["a header reaches", growToTopRule, TOP_RULES],
])("%s", (_, grow, sketches) => {
  test.each(Object.entries(sketches))("%s", async (_, art) => {
    const { lines, horizontals } = await readParts(sketch(art));
    const marks = markedLines(art).map(({ mark }) => mark);
    const [start, end] = [marks.indexOf("A"), marks.lastIndexOf("A")];
    const free = marks.map((mark) => mark !== "X");
    const candidate = { lines, free, horizontals, start, end, columns: findColumns(lines.slice(start, end + 1)) };
    grow(candidate);
    expect(candidate.start).toBe(marks.findIndex((mark) => "AH".includes(mark)));
  });
});

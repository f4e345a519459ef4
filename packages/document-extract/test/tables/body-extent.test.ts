import { describe, expect, test } from "vitest";
import { findAlignedRegions } from "../../src/layout/tables/find/aligned-regions.ts";
import { judge } from "../../src/layout/tables/find/candidate.ts";
import { repeat } from "../layout/plan.ts";
import { BODY, draw, HEAD, RULE, readParts, readTables, second } from "./marked-plans.ts";

const TABLE = HEAD + BODY;
const CREW = `
  A Name   Post        Home port of call
  A Ada    Master      North
  A Ben    Mate        South
  A Cy     Cook        East`;
const MORE_CREW = `
  A Di     Pilot       West
  A Ed     Bosun       Isles
  A Flo    Purser      Sound`;
const WIDE = `
  A Port      In     Out     Dues
  A North     12     11      340
  A South     9      8       275`;
const WIDE_RULE = ". -----------------------------";

const UNDER_THE_LAST_ROW = {
  "the end of a label that starts in lower case is in the table": `${TABLE}
    A quay`,
  "the end of a label over the bottom rule is in the table": `${TABLE}
    A Quay
    ${RULE}
    . Dues were paid.`,
  "a remark across the columns is not": `${TABLE}
    .           all are rounded`,
  "a word under the bottom rule is not": `${TABLE}
    ${RULE}
    .                     Audited`,
  "a note over the bottom rule is not": `${TABLE}
    . Note: net
    ${RULE}
    . Dues were paid.`,
  "a word that is set off is not": `${TABLE}
    .                     Audited   @1.8`,
  "a total with no label is": `${TABLE}
    A                     6,760     @1.8`,
  "a number under the labels is not": `${TABLE}
    . 17                            @1.8`,
  "a number across the columns is not": `${TABLE}
    .           0123 456 789 012    @1.8`,
  "a number under a line of text is not": `${TABLE}
    . Signed
    .                     17`,
  "a short line under the bottom rule and a blank line is not": `${WIDE}
    ${WIDE_RULE}
    . Draft                   May   @2.4`,
  "a short line with no rule over it is": `${WIDE}
    A East                    Shut  @2.4`,
  "a full row under a rule and a blank line is": `${WIDE}
    ${WIDE_RULE}
    A East      Shut   Shut   Free  @2.4`,
  "a total under a rule and a blank line is": `${WIDE}
    ${WIDE_RULE}
    A Total                   615   @2.4`,
  "a short row of an airy table of words is": `
    A Name      Post   Port    Ship
    A Ada       Mate   North   Auk   @2.4
    A Ben       Cook   East    Gull  @2.4
    ${WIDE_RULE}
    A Cy                       Tern  @2.4`,
};

const BETWEEN_ROWS = {
  "a wide gap ends a table": `${TABLE}
    . @3.6
    ${second(BODY)}`,
  "a blank line does not": `${TABLE}
    . @2.2
    ${BODY}`,
  "a numbered sentence ends a table of words": `${CREW}
    . (a)  All hands were paid off in May.
    ${second(MORE_CREW)}`,
  "a label with a remark across the columns does not": `
    A Name  Post          Home port of call
    A Ada   Master        North
    A Ben   Mate          South
    A Joe   Left us in May to join the navy
    A Di    Pilot         West
    A Ed    Bosun         Isles`,
  "a numbered title of a section does not": `${CREW}
    A 2.   Hands on the quay
    ${MORE_CREW}`,
  "a title that reaches the last column but is not as wide as the table does not": `${CREW}
    A Hands who work on land
    ${MORE_CREW}`,
  "a long label that stops before the last column does not": `
    A Item                       Net          Tax
    A Dues from ships            340          12
    A Dues from the boats of the outer quay
    A Rent                       275          9
    A Fines                      61           7`,
  "a footnote ends a table of numbers": `${TABLE}
    . (a)  Net of harbour dues
    ${second(BODY)}`,
  "a numbered row that lacks its number does not": `
    A 1    Tar for the hulls     340    12
    A 2    Oil for the lamps     275    9
    A 3    Rope for the crane
    A 4    Nets for the boats    610    7`,
  "a caption ends a table": `${TABLE}
    . Table 2. Yards
    ${second(BODY)}`,
  "a caption in two parts that keep to the columns ends it": `${TABLE}
    . Table 2.  Yards
    ${second(BODY)}`,
  "a caption with a word over the last column ends it": `${TABLE}
    . Table 2.            Yards
    ${second(BODY)}`,
  "a caption in two parts ends a table of two columns": `
    A Northern quay       3,400
    A Southern quay       2,750
    A Eastern quay        610
    . Table 2.  Yards and docks of the port
    B Old yard            22
    B New yard            41
    B Dry dock            17`,
  "a full row that is labelled as a table does not": `${TABLE}
    A Table 2   4         120
    ${BODY}`,
  "a line that announces more ends a table": `${TABLE}
    . And as follows:
    ${second(BODY)}`,
  "a cell that announces more does not": `${TABLE}
    A                     as follows:
    ${BODY}`,
  "a question with its numbers does not": `${TABLE}
    A 4. Who?   4         120
    ${BODY}`,
  "nor do four lines across the columns, each with rows after it": `${TABLE}${`\nA Ships from abroad${BODY}`.repeat(4)}`,
  "a cell that names a table, a little indented, does not": `${TABLE}
    A                     Table 2. >0.4
    ${BODY}`,
  "a caption an em into a column does": `${TABLE}
    .                     Table 2. >0.9
    ${second(BODY)}`,
  "a second header, when the lower table is found first, does": `${BODY}
    B Port      In        Out      Dues *
    B North     12        11       340
    B South     9         8        275`,
  "a cell of twelve lines does not end a table": `${TABLE}
    ${repeat(12, () => "A                     or so")}
    ${BODY}`,
  "twenty lines of text do": `${TABLE}
    ${repeat(20, () => ". Ahoy")}
    ${second(BODY)}`,
  "two lines across the columns end it if words follow numbers": `${TABLE}
    . Signed for them
    . By the master
    . Ada       Ben       Cy`,
  "two lines across the columns part a header from the numbers above": `
    A Old       1      22
    A New       3      41
    A Dry       2      17
    . Seen by Ada Roe
    . Seen by Ben Poe
    B Port      In     Out     Dues
    B North     12     11      340`,
  "two lines across the columns end it if numbers follow words": `${TABLE}
    A West      Shut      Shut
    . Signed for them
    . By the master
    . Ada       12        May`,
  "a short row far above the fullest is in an airy table with a bottom rule": `
    A Port      In     Out     Dues
    A West                     Shut  @3.2
    A North     12     11      340   @3.2
    ${WIDE_RULE}
    . Dues were paid.                @3.2`,
};

describe.each([
  ["under the last row", UNDER_THE_LAST_ROW],
  ["between rows", BETWEEN_ROWS],
])("%s", (_, plans) => {
  test.each(Object.entries(plans))("%s", async (_, plan) => {
    const { actual, expected } = await readTables(plan);
    expect(actual).toEqual(expected);
  });
});

const COLUMNS = ". Harbours      Ships     Tonnes     Dues";
test.each([
  ["keeps to two columns", "row", "North         Open"],
  ["has a word in one column and a word before it, clear of the labels", "row", "          Or  Open"],
  ["has a label and a number between two columns", "row", "North     12"],
  ["has a label and a word between two columns", "lone", "North     Or"],
  ["has a marker and prose in no column but one", "lone", "         (a)                       Paid in the spring"],
  ["has two cells beside one that spans", "row", "North         Closed all year      Free"],
  ["has a number beside a cell that spans", "row", "All of the quays        3,400"],
  ["has one word beside a cell that spans", "crossing", "North         Closed all year"],
  ["keeps to no column", "crossing", "         Or          Or"],
])("a line that %s is judged: %s", async (_, verdict, line) => {
  const { lines } = await readParts(draw(`${COLUMNS}\n. ${line}`));
  expect(judge(lines[1], lines[0].phrases)).toBe(verdict);
});

test("a line with a number that hangs out before the labels and a word in one column is a row", async () => {
  const { lines } = await readParts(draw(".     Port     State\n. 12           Open"));
  expect(judge(lines[1], lines[0].phrases)).toBe("row");
});

const twice = (plan) => `${plan}\n. @6.2\n${plan}`;
test.each([
  ["a line of numbers by itself is no region", twice(". North     12"), []],
  ["nor is a line of words under a heading", twice(".           State\n. North     Open"), []],
  ["a line of numbers under a heading is one", twice(".           Ships\n. North     12"), [2, 2]],
  [
    "a table's last row starts no second region",
    `${WIDE}\nA Total                   615\n. Signed for them  By the master`,
    [4],
  ],
])("%s", async (_, plan, lengths) => {
  const { lines } = await readParts(draw(plan));
  expect(findAlignedRegions(lines, []).map((region) => region.lines.length)).toEqual(lengths);
});

import { describe, expect, test } from "vitest";
import { repeat } from "../layout/plan.ts";
import { BODY, HEAD, RULE, readTables } from "./marked-plans.ts";

const LETTERHEAD = `
  . Harbour   Quay St   Tel.
  . Office    Bergen    4471`;
const SHORT_RULE = ". ---------------";
const LONG_RULE = ". ------------------------------------------------";

const ALIGNMENT = {
  "numbers that line up at their point are a table": `
    A Port    Dues         Rate
    A North   1234.5       1234.5
    A South      1.2345       1.2345`,
  "numbers that barely overlap are not": `
    . Port    Dues           Rate
    . North   1,234.56       1,234.56
    . South         1,234.56       1,234.56`,
  "numbers over words that they do not line up with are not": `
    ${LONG_RULE}
    . Sounded   At the bar and at the outer buoy
    ${LONG_RULE}
    . Monday    12.5
    . Tuesday    calm all day at the outer buoy
    . Friday                   17.5
    . Sunday       fog until ten or so
    ${LONG_RULE}`,
  "labels at any indent beside two columns of numbers are a table": `
    A Dues             12     340
    A   Of ships       9      275
    A     Paid late    7      61`,
  "a short number under the middle of a long one lines up": `
    A Port    Dues            Rate
    A North   12,345,678.5    12,345,678.5
    A South           1.2             1.2`,
  "remarks in brackets need not line up": `
    A Dues                 12
    A   (net)
    A      (all of it)
    A Rent                 9
    A          (due)
    A              (May)
    A Fines                7
    A  (few)
    A Tolls                4`,
  "scattered words beside one column of numbers are not": `
    . Fog                  12
    .   Squall             9
    .      Thunder         7
    .          Drizzle     4`,
  "amounts in brackets line up as other numbers do": `
    A Dues                 (12)
    A Rent                 (19)
    A   Of sheds           (17)
    A      Of the cranes   (14)`,
  "words that are all set to the right are a table": `
    A        Name        Home
    A         Ada   Porthaven
    A   Cornelius         Ayr
    A     Barnaby      Bergen`,
  "a column of words with one entry leaves it a table": `
    A Name        Post           Note
    A Ada         Master
    A Cornelius   Cook           Ill
    A Barnaby     Able seaman`,
};

const TWO_ROWS = {
  "with one number are a letterhead": LETTERHEAD,
  "with rules over and between them are a table": `
    ${RULE}
    A Port      State     Berth
    ${RULE}
    A North     Open      Deep`,
  "with a rule between them are a letterhead": LETTERHEAD.replace("Tel.", `Tel.\n${RULE}`),
  "with short rules are a letterhead": `${LETTERHEAD.replace("Tel.", `Tel.\n${SHORT_RULE}`)}\n${SHORT_RULE}`,
  "with long rules that end over their first column are a letterhead": `${LONG_RULE}${LETTERHEAD.replace("Tel.", `Tel.\n${LONG_RULE}`).replace(/(Tel.|4471)/g, "$1 >25")}`,
  "with long rules that start over their last column are a letterhead": `${LONG_RULE} >12${LETTERHEAD.replace("Tel.", `Tel.\n${LONG_RULE} >12`)}`,
  "under a double rule are a letterhead": `${RULE} @0\n${RULE}${LETTERHEAD}`,
  "over a double rule are a letterhead": `${LETTERHEAD}\n${RULE}\n${RULE} @0.6`,
  "with a rule one em over them and one between are a table": `
    ${RULE}
    A Port      State     Berth  @2.1
    ${RULE}
    A North     Open      Deep`,
  "with a rule two ems over them and one between are a letterhead": `
    ${RULE}${LETTERHEAD.replace("Tel.", `Tel. @3.2\n${RULE}`)}`,
  "of years with a rule between them are no table": `
    . Built     1921      1923
    ${RULE}
    . Sold      1950      1961`,
  "of years are no table": `
    . Built     1921      1923
    . again
    . Sold      1950      1961`,
  "of numbers are a table, though a column has one cell": `
    A North     12      340
    A South     9       275     1`,
};

const RAGGED = {
  "headings that span columns leave it a table": `
    A           Ships of the home waters      Ships of the other waters
    .           ---------------------------   ---------------------------
    A           Ships in port  Ships at sea   Ships in port  Ships at sea
    .           -------------  ------------   -------------  ------------
    A North     12        11   4         5    3         2    1         6
    A South     19        17   3         2    4         5    7         8`,
  "a cell that spans columns in every other row leaves it a table": `
    A Ada    12     340
    A Ben    9      275
    A Rope and tar  120
    A Cy     7      610
    A Nets and oil  130`,
  "a few cells that span columns leave it a table": `${HEAD}${BODY}
    A West      Closed since May
    A Isles     Closed since May
    ${BODY}`,
  "lines that keep to the columns as often as they span them are no table": `
    . Ada    12     340    1
    . Rope and tar  275    2
    . Ben    9      Paid in May
    . Nets and oil  610    3
    . Cy     7      Paid in May
    . Oars and oil  120    4`,
  "a heading over an empty column leaves a table of numbers": `
    A Port      Ships     Tonnes    Note
    ${BODY}`,
  "one stray cell in six columns leaves it a table": `
    A North   12   11   340   1
    A South   9    8    275   2   5
    A East    7    6    610   3`,
  "two signatures are no table": `
    . Date   8 May   By   Ada Roe
    .                     ----------------
    .                     Harbour Master
    . Date   9 May   By   Ben Poe  @2.2
    .                     ----------------
    .                     Clerk`,
  "a date beside the first of some fields makes no table": `
    . From      Ada Roe        Monday
    . To        Ben Poe
    . About     The dues
    . Copy      The board`,
  "rows under titles of sections are a table": `${HEAD}
    A Open
    A North     12        3,400
    A Shut
    A South     9         2,750
    A Sold
    A Inner
    A Outer
    A East      7         610`,
  "a number beside one line in four makes no table": `
    . Verse     1    10
    ${repeat(5, () => ". Ahoy")}
    . Verse     2    20
    ${repeat(5, () => ". Ahoy")}
    . Verse     3    35`,
  "one row of numbers under headings that span its columns is a table": `
    A           Ships in port   Ships at sea
    A North     12        11    4         5`,
};

const WORDS = {
  "sentences side by side are no table": `
    . The quay is open.      Ships pay on entry.
    . The bar is shallow.    Boats pay by the week.
    . The light is out.      Yachts pay in May.
    . Take care.             Ask us.`,
  "a sentence in some cells leaves it a table": `
    A Sign                   Meaning
    A A red flag is up       Ships must wait outside
    A A blue flag is up      Ships may come in now
    A Bell                   Fog
    A Horn                   Gale
    A Lamp                   Night`,
  "equal gaps in two of five lines of an uneven table are justified text": `
    . HA   RB   OU   RS
    . OF   TH   EN   OR
    . TH   SE
    . AS   AN
    . DB   AY`,
  "equal gaps in one of five leave it a table": `
    A Ada     Mate    Ayr
    A Ben     Cook    Rye
    A Barny   Pilot   Hull
    A Cy      Boy
    A Di      Bosun   Cork`,
  "numbers beside half of the markers of a list leave it a list": `
    . 1.      Moor the ship
    . 2.      12
    . 3.      Unload
    . 4.      17`,
  "letters that are spaced out are no table": `
    . HA   RB   OU   RS
    . OF   TH   EN   OR
    . TH   SE   AS`,
  "a numbered list with a remark at its end is no table": `
    . 1.      Moor the ship
    . 2.      Pay the dues
    . 3.      Unload
    . 4.      Cast off
    . Then    Sail home`,
  "nor is it between rules": `
    ${RULE}
    . 1.      Moor the ship
    ${RULE}
    . 2.      Pay the dues
    . 3.      Unload
    . 4.      Cast off
    . Then    Sail home`,
  "under a ruled header it is": `
    ${RULE}
    A Step    Action
    ${RULE}
    A 1.      Moor the ship
    A 2.      Pay the dues
    A 3.      Unload`,
  "a formula in one cell of five leaves it a table": `
    A Rule      Value
    A y = x     12
    A y = 2x    19
    A Flat      17
    A Steep     14`,
  "so are long steps with no rule under them": `
    ${LONG_RULE}
    A Step    Action
    ${LONG_RULE}
    A 1.      Moor the ship at the outer quay
    A 2.      Pay the dues to the harbour master
    A 3.      Unload all that is in the hold`,
  "numbered amounts are a table": `
    A 1       3,400
    A 2       2,750
    A 3       610`,
  "leaders to amounts are no contents": `
    A Dues .........   3,400
    A Rent .........   2,750
    A Fines ........   1,610`,
  "leaders in a table of four columns are no contents": `
    A 12    May    Dues .........   34
    A 19    June   Rent .........   27
    A 17    July   Fines ........   61`,
};

describe.each([
  ["alignment", ALIGNMENT],
  ["two rows", TWO_ROWS],
  ["ragged text", RAGGED],
  ["words", WORDS],
])("%s", (_, plans) => {
  test.each(Object.entries(plans))("%s", async (_, plan) => {
    const { actual, expected } = await readTables(plan);
    expect(actual).toEqual(expected);
  });
});

test.each([
  [
    "addresses",
    `. Ada Roe     Ben Poe      Cy Loe      Di Moe
     . Quay St     Mill Lane    High St     The Green
     . Bergen      Ayr          Hull        Cork`,
  ],
  [
    "lists of names, with a number beside two of them,",
    repeat(8, (index) => `. Ada Roe     Ben Poe      Cy Loe      ${index % 4 === 3 ? index + 1 : ""}`),
  ],
])("%s that are drawn one after another are no table", async (_, plan) => {
  expect((await readTables(plan, { drawn: "down" })).actual).toEqual([]);
});

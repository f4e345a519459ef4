import { describe, expect, test } from "vitest";
import { countHeaderLines } from "../../src/layout/tables/grid/header-lines.ts";
import { repeat } from "../layout/plan.ts";
import { gridOf, markedLines } from "./regions.ts";

/** The lines of the plan that end in `#` are its header. */
function hasHeader(name, plan, options) {
  test(name, async () => {
    const { lines, marked } = await markedLines(plan, "#", options);
    expect(countHeaderLines(lines)).toBe(marked.filter(Boolean).length);
  });
}

const RULE = "-".repeat(30);
const NUMBERS = " North     1200    1400\n South     1600    1800";
const WORDS = " North     Ada     Open\n South     Ben     Shut";

describe("with no rule, the header", () => {
  hasHeader("may have six lines", `${repeat(6, () => "           Net     Net  #")}\n${NUMBERS}`);
  hasHeader(
    "does not reach down to numbers that start late",
    `
 Port      Dues    Rent  #
${repeat(10, () => " north     none    none")}
${NUMBERS}`,
  );
  hasHeader(
    "has a second line in bold",
    `
*Home     *Dock   *Gate  #
*Port     *Head   *State  #
${WORDS}`,
  );
  hasHeader(
    "has a second line in lower case",
    `
 Home      Dock    Gate  #
 port      head    state  #
${WORDS}`,
  );
  hasHeader(
    "may end in the second line of one heading",
    `
 Port      Ships   Net  #
                   Tons  #
${NUMBERS}`,
  );
  hasHeader(
    "may end in the second line of the first heading",
    `
 Port      Ships   Tons  #
 of call  #
${NUMBERS}`,
  );
  hasHeader(
    "may open with the first line of the first heading",
    `
 Home  #
 Port      Ships   Tons  #
${NUMBERS}`,
  );
  hasHeader(
    "has a label under an empty corner, above numbers",
    `
           Net     Net  #
 Port      In      Out  #
${NUMBERS}`,
  );
  hasHeader(
    "ends at the first label of a table in lower case",
    `
 Port      Dock    Gate  #
           Head    State  #
 north     none    open
 south     none    shut`,
  );
  hasHeader(
    "has all the lines that were drawn cell by cell",
    `
 Home      Dock    Gate  #
 Port      Head    State  &  #
${WORDS}`,
  );
  hasHeader(
    "is not the first line of a record",
    `
 Outer     In
 Isles     1100    1300  &
${NUMBERS}`,
  );
});

describe("the first rule", () => {
  hasHeader(
    "may be under eight lines",
    `
 Home      Net     Net  #
 Port      Tons    Tons  #
${repeat(6, () => "           more    more  #")}
${RULE}
${NUMBERS}`,
  );
  hasHeader(
    "does not end the header if it is under a tall first row",
    `
 Port      Head    State  #
 East      Eve     Open
${repeat(12, () => "                   at dawn")}
${RULE}
${WORDS}`,
  );
  hasHeader(
    "nor if it crosses half of the data",
    `
 Port      Head    State  #
 East      Eve     Open
          ------
${WORDS}`,
  );
  hasHeader(
    "nor if it is under three labelled lines",
    `
 Port      Head    State  #
${WORDS}
${RULE}
${WORDS}`,
  );
  hasHeader(
    "nor if it underlines the numbers of a record",
    `
 Port      In      Out  #
 East      1100    1300
          --------------
${NUMBERS}`,
  );
  hasHeader(
    "ends it if the third labelled line reads on",
    `
 Home      Dock    Gate  #
 Port      Head    State  #
 (name)    (name)  (now)  #
${RULE}
${WORDS}`,
  );
  hasHeader(
    "ends it if the third has only a label",
    `
 Home      Dock    Gate  #
 Port      Head    State  #
 Name  #
${RULE}
${WORDS}`,
  );
});

describe("under a heading that groups columns, and its rule,", () => {
  const GROUP = ` Port         Tonnes  #\n${RULE}`;
  hasHeader(
    "come the headings of its columns, though others stand on both sides",
    `
 Port     Berth       Tonnes      Head  #
${RULE}-----------
                   In      Out  #
${RULE}-----------
 North    Quay     1200    1400   Ada
 South    Pier     1600    1800   Ben`,
  );
  hasHeader("come headings with no rule of their own", `${GROUP}\n Name      Head    State  #\n${WORDS}`);
  hasHeader(
    "come headings in two lines, closed by a rule",
    `${GROUP}\n Name      Net  #\n           In      Out  #\n${RULE}\n${NUMBERS}`,
  );
  hasHeader(
    "come headings in two lines, the first with no label",
    `${GROUP}\n           Net  #\n Name      In      Out  #\n${NUMBERS}`,
  );
  hasHeader(
    "come headings in two lines, if the corner is empty",
    `${GROUP.replace("Port", "    ")}\n Port      Net  #\n           In      Out  #\n${NUMBERS}`,
  );
  hasHeader(
    "come headings in two lines, if the rule spares the labels",
    `
 Home         Tonnes  #
          --------------
 Port      Net  #
           In      Out  #
${NUMBERS}`,
  );
  hasHeader(
    "comes a row of two lines",
    `
 Port       Officers  #
${RULE}
 East      Eve
           Sam     Away
${WORDS}`,
  );
  hasHeader("comes the only row", ` Port       Officers  #\n${RULE}\n East      Eve     Sam`);
  hasHeader("come numbers that head two columns", `${GROUP}\n           10      20  #\n${RULE}\n${NUMBERS}`);
  hasHeader("come two records and a total", `${GROUP}\n${NUMBERS}\n${RULE}\n Total     2800    3200`);
  hasHeader(
    "come four lines of numbers under one label",
    `${GROUP}
 East      1100    1300
${repeat(3, () => "           1500    1700")}
${RULE}
${NUMBERS}`,
  );
});

test.each([
  ["bold numbers", `*Size     *20     *10\n${RULE}\n${NUMBERS}`, ["#Size|20|10"]],
  ["a heading beside an empty corner", "          Head\nNorth     Ada\nSouth     Ben", ["#|Head"]],
  ["a line of words alone", "Port     Head", ["#Port|Head"]],
  [
    "numbers that group headings",
    `
 Size        20             10
${RULE}---------
          In    Out      In    Out
${RULE}---------
 North    120   140      160   180`,
    ["#Size^2|20>2|10>2", "#In|Out|In|Out"],
  ],
])("%s are a header, not a first row", async (_, plan, header) => {
  expect((await gridOf(plan)).filter((row) => row.startsWith("#"))).toEqual(header);
});

test("two numbers in order are a first row", async () => {
  expect((await gridOf(` East      1100    1300\n${RULE}\n${NUMBERS}`))[0]).toBe("East|1100|1300");
});

hasHeader(
  "a row of words is no further level, though it also fills a column that only the first level heads",
  `
 Port   Dose       Adults   #
${RULE}
                 East   West  #
${RULE}
        First    Ada    Ben
        Second   Cy     Di
 Oban   Third    12     14`,
);

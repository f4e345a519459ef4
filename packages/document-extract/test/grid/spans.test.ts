import { describe, expect, test } from "vitest";
import { toGrid } from "../../src/layout/tables/grid/grid.ts";
import { toRows } from "../../src/layout/tables/grid/to-rows.ts";
import { repeat } from "../layout/plan.ts";
import { gridOf, regionOf } from "./regions.ts";

/** The plan has a header of one row, and then `body`. */
function hasBody(name, plan, body, options) {
  test(name, async () => {
    expect((await gridOf(plan, options)).slice(1)).toEqual(body);
  });
}

describe("with no rules, a label that is lower than its first row", () => {
  const group = (count, more = "") =>
    `Coast    Port    Tons${more}\n${repeat(count, (at) => `${at === 1 ? "West" : "    "}     Oban    120${at}`)}`;
  const FIRST = { drawn: ["west", ""] };
  const stubs = async (plan, options) => (await gridOf(plan, options)).slice(1).map((row) => row.split("|")[0]);

  test.each([
    ["spans the rows that it is near the middle of", group(4), FIRST, "West^4"],
    ["does not if it is further from the middle", group(5), FIRST, ""],
    ["does not if it was drawn last", group(3), { drawn: ["coast", "port", "tons", "oban", "12", "west"] }, ""],
    ["does not if it was drawn long before", group(3, "    Head    Note"), FIRST, ""],
  ])("%s", async (_, plan, options, first) => {
    expect((await stubs(plan, options))[0]).toBe(first);
  });

  hasBody(
    "spans rows in the second column too",
    `
Port    Coast    Tons
Oban             1200
Ayr     West     1400
Troon            1600`,
    ["Oban|West^3|1200", "Ayr|1400", "Troon|1600"],
    { drawn: ["port", "coast", "tons", "oban", "west", "12", "ayr", "14", "troon", "16"] },
  );

  hasBody(
    "is no span for a rule under the numbers",
    `
Port    In      Out
Oban    1200    1300
       --------------
        1400    1500`,
    ["Oban|1200|1300", "|1400|1500"],
  );
});

describe("where the rules between rows stop short of a column, its text", () => {
  const HEAD = "| Coast  | Port  | Tons |\n-------------------------";
  const SHORT = "         ----------------";
  const walled = (...labels) =>
    `${HEAD}\n${labels.map((label, at) => `| ${label.padEnd(7)}| Oban  | 120${at} |`).join(`\n${SHORT}\n`)}`;

  test.each([
    ["spans two rows in two lines", ["Outer", "Isles"], ["Outer Isles^2", "Oban"]],
    ["spans two rows with a number and its unit", ["12", "Tons"], ["12 Tons^2", "Oban"]],
    ["is two numbers", ["12", "14"], ["12", "14"]],
    ["is a label for each of three rows", ["East", "West", "North"], ["East", "West", "North"]],
    ["is two labels that are a line apart", ["East", "", "West"], ["East", "", "West"]],
  ])("%s", async (_, labels, firsts) => {
    expect((await gridOf(walled(...labels))).slice(1).map((row) => row.split("|")[0])).toEqual(firsts);
  });

  hasBody(
    "spans rows in two paragraphs",
    `${HEAD}
| West   | Oban  | 1200 |
| (new)  |       |      |  @2
${SHORT}
|        | Ayr   | 1400 |`,
    ["West (new)^2|Oban|1200", "Ayr|1400"],
  );

  const BLOCK = `${HEAD}
| East   | Wick  | 1000 |
-------------------------
| All the others | 1200 |
                 --------`;
  hasBody("spans rows and columns", `${BLOCK}\n|                | 1400 |`, [
    "East|Wick|1000",
    "All the others>2^2|1200",
    "1400",
  ]);
  hasBody("does not span a narrower cell", `${BLOCK}\n| West   |       | 1400 |`, [
    "East|Wick|1000",
    "All the others>2|1200",
    "West||1400",
  ]);
  hasBody("does not cover a cell in its second column", `${BLOCK}\n|        | Oban  | 1400 |`, [
    "East|Wick|1000",
    "All the others>2|1200",
    "|Oban|1400",
  ]);
  hasBody(
    "does not span a wider cell",
    `${HEAD}
| East   | Wick  | 1000 |
----------       --------
| All the others | 1200 |`,
    ["East|Wick|1000", "All the others>2|1200"],
  );

  test("is one cell of the grid", async () => {
    const { cells } = toGrid(await regionOf(walled("West", "")));
    expect(cells.filter(({ first }) => first === 0)).toHaveLength(2);
  });
});

describe("the only text of a row", () => {
  const RULE = "-".repeat(32);
  const ROWS = repeat(3, () => " Oban      1200    1300    1400");
  const titled = (...title) => [" Port      In      Out     Kept", ROWS, ...title, ROWS].join("\n");

  test.each([
    ["spans the table if it is bold and nearly centred", titled("              *Isles"), "Isles>4"],
    ["does not if it is further off", titled("                *Isle"), "||Isle|"],
    ["spans it if it is centred and ruled off", titled(RULE, "               Isle", RULE), "Isle>4"],
    [
      "does not if it fills the line from the left",
      titled(" Ports of all the outer islands"),
      "Ports of all the outer islands|||",
    ],
    [
      "does not if it is ruled off in the last column",
      titled(RULE, "                           None", RULE),
      "|||None",
    ],
    ["does not if it is only shaded", titled("=".repeat(32), " Isles", "=".repeat(32)), "Isles|||"],
    ["does not if it has only a rule below", titled(" Isles", RULE), "Isles|||"],
    ["does not if the rule above is that of a sum", titled(`          ${RULE.slice(10)}`, " Isles", RULE), "Isles|||"],
    ["does not in two columns", titled(RULE, " Isles", RULE).replace(/ +(1300|Out).*/g, ""), "Isles|"],
  ])("%s", async (_, plan, row) => {
    expect((await gridOf(plan))[4]).toBe(row);
  });
});

describe("a text that is alone between its walls", () => {
  const walled = (line) => `
| Port   | In     | Out    | Kept   |
-------------------------------------
| Oban   | 1200   | 1300   | 1600   |
-------------------------------------
${line}
-------------------------------------
| Ayr    | 1400   | 1500   | 1700   |`;

  test.each([
    ["spans them beside a label", "| Wick   | Shut                     |", "Wick|Shut>3"],
    ["spans them if it is centred", "|        |           Shut           |", "|Shut>3"],
    ["keeps to its column if it is neither", "|        | Shut                     |", "|Shut||"],
  ])("%s", async (_, line, row) => {
    expect((await gridOf(walled(line)))[2]).toBe(row);
  });
});

hasBody(
  "a text across two columns keeps a second line that starts in the later one",
  `
Ship      Port    Head
Gull      Ayr     Eve
Skua      Oban    Tom
Tern      Laid up for
                  now`,
  ["Gull|Ayr|Eve", "Skua|Oban|Tom", "Tern|Laid up for now>2"],
);

describe("a cell is as wide as its widest line", () => {
  const SHIPS = "Ship      Port    Head\nGull      Ayr     Eve\nSkua      Oban    Tom";
  test.each([
    ["first", "Tern      Laid up for\n          now"],
    ["last", "Tern      Laid\n          up for now"],
  ])("which is the %s", async (_, row) => {
    expect((await gridOf(`${SHIPS}\n${row}`)).at(-1)).toBe("Tern|Laid up for now>2");
  });
});

hasBody(
  "a label that juts into the next column leaves that to its own text",
  `
Ship      Port of call
Gull      Outer Isles
Skua      Outer Isles
Northern Star     Ayr`,
  ["Gull|Outer Isles", "Skua|Outer Isles", "Northern Star|Ayr"],
);

test("each cell's box holds its text, also where that juts out of its column", async () => {
  const region = await regionOf(`
Ship        Port      Head
Gull        Ayr       Eve
Skua        Oban      Tom
of Ayr                and
and Oban
Tern      Laid up for a long time`);
  for (const { box, runs } of toRows(toGrid(region), region).flat()) {
    const outside = runs.filter(
      ({ left, right, baseline }) =>
        left < box.left || right > box.right || baseline - 7 < box.top || baseline > box.bottom,
    );
    expect(outside).toEqual([]);
  }
});

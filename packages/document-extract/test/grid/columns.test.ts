import { describe, expect, test } from "vitest";
import { toGrid } from "../../src/layout/tables/grid/grid.ts";
import { partTightNumbers } from "../../src/layout/tables/grid/tight-numbers.ts";
import { repeat } from "../layout/plan.ts";
import { gridOf, regionOf } from "./regions.ts";

test.each([
  ["one column", "Oban\nWick"],
  ["more than a hundred", repeat(2, () => "1  ".repeat(101))],
])("%s is no grid", async (_, plan) => {
  expect(await gridOf(plan)).toBeUndefined();
});

test("the fullest line of a header keeps a column that the body leaves empty", async () => {
  const plan = `
Port    Note    Tons    Dues
                (net)
Oban            1200    1300
Wick            1400    1500`;
  expect((await gridOf(plan))[0]).toBe("#Port|Note|Tons (net)|Dues");
});

test("numbers that are a space apart are cut, over the rule of their sum too", async () => {
  const plan = `
Port       In   Out
Oban       12    14
Wick       16    18
Ayr     1,200 1,400
       -------------
All        28    32`;
  expect((await gridOf(plan))[3]).toBe("Ayr|1,200|1,400");
});

describe("between two walls, white space", () => {
  /** How many columns the lines make between walls. An open table has only one wall, after its labels. */
  async function count(lines, open) {
    const plan = lines.map((line) => `| Oban | ${line.padEnd(28)} |${open ? "" : " Ada  |"}`).join("\n");
    return toGrid(await regionOf(plan)).columns.length - (open ? 1 : 2);
  }
  const times = (length, line) => Array(length).fill(line);
  const SHARES = ["Ships", "1200    (40%)", "1800    (60%)"];

  test.each([
    ["parts numbers under one heading", ["Tons", "1200    1300", "1400    1500"], 2],
    ["does not part a count from its share", SHARES, 1],
    ["does not part the items of a list from their marks", ["Rules", "(a)  No fires", "(b)  No nets"], 1],
    ["does not part a number in one line", ["Cargo", "Tar     12", "Rope"], 1],
    ["parts words under two headings", ["Head    Mate", "Ada     Ben", "Eve     Tom"], 2],
    ["does not part remarks that few lines have", ["Vessel    (flag)", "Tern      (Oban)", ...times(4, "Gull")], 1],
    ["parts a few numbers under two headings", ["Tons    Lost", ...times(10, "1200"), ...times(3, "1400    12")], 2],
  ])("%s", async (_, lines, columns) => {
    expect(await count(lines, false)).toBe(columns);
  });

  test.each([
    ["parts a count from its share", SHARES, 2],
    [
      "parts words that few notes cross",
      [...times(5, "Ada     Sails   Monday"), ...times(2, "Ben     Laid up for now")],
      3,
    ],
    ["does not part words that only start far down", ["Head", ...times(5, "Ada"), ...times(2, "Ben     Shore")], 1],
    ["does not part words that only one line has", ["Head    Mate", "        Ben     (new)", "Eve"], 1],
    [
      "parts numbers that two notes cross",
      [...times(2, "Ada     1300    1400"), ...times(2, "Ben     Laid up for now")],
      3,
    ],
    [
      "does not part words that two notes cross",
      [...times(4, "Ada     Sails   Monday"), ...times(2, "Ben     Laid up for now")],
      2,
    ],
  ])("in a table with one wall, %s", async (_, lines, columns) => {
    expect(await count(lines, true)).toBe(columns);
  });
});

test.each([
  ["before", -2.4, "Wick|Shut today|"],
  ["after", 0, "Wick||Shut today"],
])("a text that juts into an empty strip belongs to the column %s it", async (_, right, row) => {
  const plan = `
| Port | In   |      | Out    |
| Oban | 1200 |      | 1400   |
| Wick |      |      |        |
               Shut today  @0`;
  expect((await gridOf(plan, { Shut: { right } })).slice(1)).toEqual(["Oban|1200|1400", row]);
});

test("a cell keeps its words together across a wide space", async () => {
  const plan = "Port          Tons\nOuter Isles   1200\nAyr  Bay      1400\nNorth Quay    1600";
  expect((await gridOf(plan))[2]).toBe("Ayr Bay|1400");
});

describe("a number that stands a space from a text", () => {
  /** How many phrases the last line has. */
  const count = async (plan) => partTightNumbers((await regionOf(plan)).lines).at(-1).phrases.length;
  const apart = (lines) => `Rope             12.00\n${"Tar\n".repeat(lines)}Payment to Tern 310.00`;

  test.each([
    ["ends in line with a number three lines up", apart(2)],
    ["opens the third of some lines whose texts are in line", " 12 Rope\n140 Pitch\n  7 Canvas"],
  ])("is cut off if it %s", async (_, plan) => {
    expect(await count(plan)).toBe(2);
  });

  test.each([
    ["ends in line with a number six lines up", apart(5)],
    ["has other decimals than its neighbour", "Rope           12.00\nDues for the berth 4"],
    ["ends in line with a word", "Rope            Paid\nDues for the berth 4"],
    ["is a year", "Rope            1200\nDues of the May 2031"],
    ["has a unit", "Rope            12mm\n2 coils of rope 30mm"],
    ["follows words that start in line with numbers only", "1100           12.00\nDues of a ship 14.00"],
    ["opens one of only two such lines", " 12 Rope\n140 Pitch"],
    ["opens lines whose texts are not in line", " 12 Rope\n140 Pitch\n  7000 Canvas"],
    ["opens lines with numbers of one length", "12 Rope\n14 Pitch\n17 Canvas"],
    ["ends names whose second words are in line", "Outer Pier 4\n  Old Quay 12\n West Basin 123"],
  ])("stays if it %s", async (_, plan) => {
    expect(await count(plan)).toBe(1);
  });
});

test.each([
  ["before", -3, "|      |              | 1800 |", "|Shut for the day>2|1800"],
  ["after", 1.8, "| Wick |              |      |", "Wick|Shut for the day>2|"],
])("a text that runs over the wall %s it keeps to the columns between its walls", async (_, right, others, row) => {
  const plan = `
${repeat(3, () => "| Oban | 1200    1400 | 1600 |")}
${others}
         Shut for the day  @0`;
  expect((await gridOf(plan, { Shut: { right } })).at(-1)).toBe(row);
});

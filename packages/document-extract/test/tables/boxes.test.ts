import { describe, expect, test } from "vitest";
import { readPage } from "../layout/pages.ts";
import { drawPlan, planPage } from "../layout/plan.ts";
import { COURIERS } from "../layout/sketch.ts";
import { tablesIn } from "./tables.ts";

const tablesOf = async (plan) => tablesIn(await readPage(planPage(drawPlan(plan)), COURIERS));
/** A form whose walls stand elsewhere in each row. */
const STAGGERED = `
-------------------------------------------
| Vessel    | Voyage        | Flag        |
| Tern      | West          | Norway      |
-------------------------------------------
| Port of loading   | Port of discharge   |
| Greenock          | Bergen              |
-------------------------------------------
| Crew  | Cargo                  | Hold   |
| Nine  | Rope                   | Aft    |
-------------------------------------------`;
const STAGGERED_CELLS = [
  "Vessel Tern>2|Voyage West>2|Flag Norway>2",
  "Port of loading Greenock>3|Port of discharge Bergen>3",
  "Crew Nine|Cargo Rope>4|Hold Aft",
];
const TALL = `
-------------------------------------------
| Shipper           | Booking             |
| Rope Works        | QWERTY              |
                    -----------------------
| Dock Road         | Terms               |
| Oban              | Free on board       |
-------------------------------------------
| Vessel            | Flag                |
| Tern              | Norway              |
-------------------------------------------`;

describe("each box is one cell", () => {
  test.each([
    ["where walls are staggered", STAGGERED, STAGGERED_CELLS],
    [
      "where a tall box stands beside low ones",
      TALL,
      ["Shipper Rope Works Dock Road Oban^2|Booking QWERTY", "Terms Free on board", "Vessel Tern|Flag Norway"],
    ],
    [
      "though the walls of one row are a little off",
      `${STAGGERED}\n| Crew  | Cargo                  | Hold   |  >0.2\n${"-".repeat(43)}`,
      [...STAGGERED_CELLS, "Crew|Cargo>4|Hold"],
    ],
    [
      "though one has two answers side by side",
      STAGGERED.replace("Bergen      ", "Bergen  Oslo"),
      STAGGERED_CELLS.with(1, STAGGERED_CELLS[1].replace("Bergen", "Bergen Oslo")),
    ],
    [
      "though one has a number for its label",
      STAGGERED.replace("Crew", "12  ").replace("Nine", "900 "),
      STAGGERED_CELLS.with(2, "12 900|Cargo Rope>4|Hold Aft"),
    ],
  ])("%s", async (_, plan, rows) => {
    expect(await tablesOf(plan)).toEqual([rows]);
  });

  test.each([
    ["of one line each", STAGGERED.replace(/\n\| Tern.*/, ""), "#Vessel>2|Voyage>2|Flag>2"],
    ["in bold", STAGGERED.replace(/(Flag|Norway) +\|/g, "$& *"), `#${STAGGERED_CELLS[0]}`],
  ])("and the first boxes are a header if they are %s", async (_, plan, header) => {
    expect((await tablesOf(plan))[0]).toEqual(STAGGERED_CELLS.with(0, header));
  });
});

test("a header is as deep as its tallest box", async () => {
  const [rows] = await tablesOf(TALL.replace(/(Booking|QWERTY|Terms|board) +\|/g, "$& *"));
  expect(rows.map((row) => row[0] === "#")).toEqual([true, true, false]);
});

describe("boxes are no cells", () => {
  test.each([
    ["if they hold numbers one over another", STAGGERED.replace(/Crew|Nine|Hold|Aft /g, "12.5")],
    ["if the first has headings side by side", STAGGERED.replace("Tern     ", "Tern  Ida")],
    ["if they are open at the top", STAGGERED.replace(/-+\n/, "")],
    ["if they are open at the foot", STAGGERED.replace(/-+$/, "")],
    ["if many have text side by side", STAGGERED.replace(/(Greenock|Bergen|Rope) {6}/g, "$1  Wick")],
    [
      "if they leave corners free",
      STAGGERED.replace(/\n-+(?=\n\| (?:Port|Crew))/g, "\n------------- --------------- -------------"),
    ],
  ])("%s", async (_, plan) => {
    expect((await tablesOf(plan)).flat().join()).not.toContain("Port of loading Greenock");
  });

  test("if their sides stop half way, as brackets on a timeline do", async () => {
    const row = (at, name) =>
      `|${" ".repeat(24)}|         |\n|${`${" ".repeat(at)}| B |`.padEnd(24)}| ${name}  |\n${"-".repeat(36)}`;
    const plan = ["-".repeat(36), row(2, "Before"), row(9, "During"), row(16, "Behind")].join("\n");
    expect(await tablesOf(plan)).toEqual([]);
  });

  test("if a space is no rectangle, and then no word is lost", async () => {
    const bent = STAGGERED.replace(/\n-+(?=\n\| Crew)/, "\n        -----------------------------------");
    const { text } = await readPage(planPage(drawPlan(bent)), COURIERS);
    for (const word of bent.match(/\w+/g)) expect(text).toContain(word);
  });

  test("if a table of short cells has one tall one, so that its wrapped headings stay its header", async () => {
    const plan = `
--------------------------------
| Port      | Kind of   | Free |
|           | berth     |      |
--------------------------------
| Oban and  | Quay      | Yes  |
            --------------------
| its bay   | Pontoon   | Yes  |
--------------------------------
| Wick      | Buoy      | Yes  |
| bay       | line      |      |
--------------------------------`;
    expect((await tablesOf(plan))[0][0]).toBe("#Port|Kind of berth|Free");
  });

  test("if rules part groups of rows, and one word is underlined", async () => {
    const group = (names) => names.map((name) => `| ${name} quay   | ${name} keeper  |`).join("\n");
    const rule = "-".repeat(30);
    const plan = [
      rule,
      group(["Oban", "Wick", "Cork"]),
      rule,
      group(["Aden"]),
      "  ----",
      group(["Bari", "Kiel"]),
      rule,
    ].join("\n");
    expect((await tablesOf(plan))[0]).toHaveLength(6);
  });
});

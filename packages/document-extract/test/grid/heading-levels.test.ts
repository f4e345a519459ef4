import { describe, expect, test } from "vitest";
import { heads } from "./headings.ts";
import { gridOf } from "./regions.ts";

describe("in three levels, a heading", () => {
  heads(
    "spans columns within the first group",
    `
          Traffic                 Money
         ----------------------  --------------
              Cargo
 Port     In      Out     Men     Dues    Rent    Tax     Tolls   All`,
    ["Port^3|Traffic>3|Money>2|Tax^3|Tolls^3|All^3", "Cargo>2|Men^2|Dues^2|Rent^2", "In|Out"],
    { Cargo: { right: 0.2 } },
  );
  heads(
    "does not span columns that are headed higher up",
    `
 Port     Dues                            Rent
                         Cargo
                  In      Out     Kept  @2`,
    ["Port^2|Dues^2|Cargo>3|Rent^2", "In|Out|Kept"],
  );
  heads(
    "spans columns beside a group",
    `
          Money
         --------------
                              Cargo
 Port     Dues    Rent    In      Out`,
    ["Port^2|Money>2|Cargo>2", "Dues|Rent|In|Out"],
  );
  heads(
    "is not the second line of a group that it has one column of",
    `
          Cargo landed in a year
          Net
 Port     In      Out     Kept`,
    ["Port^2|Cargo landed in a year>3", "Net In|Out|Kept"],
  );
  heads(
    "is not the second line of a group that has been parted",
    `
          Cargo landed in a year
          Net
                  Sent abroad
 Port     t       Sea     Air`,
    ["Port^3|Cargo landed in a year>3", "Net t^2|Sent abroad>2", "Sea|Air"],
  );
  heads(
    "is a level of its own under two headings",
    `
 Port     In      Out
          (in tonnes)`,
    ["Port^2|In|Out", "(in tonnes)>2"],
  );
});

describe("a heading is centred within", () => {
  const within = (indent) => `
                  Traffic
                 ----------------------
${" ".repeat(indent)}Cargo
 Port     Dues    In      Out     Men     Rent`;
  const TOP = "Port^3|Dues^3|Traffic>3|Rent^3";
  heads("the start of its group", within(22), [TOP, "Cargo>2|Men^2", "In|Out"]);
  heads("the end of its group", within(30), [TOP, "In^2|Cargo>2", "Out|Men"]);

  test.each([
    ["the wall before it", "    Cargo           ", "#Port^2|Dues^2|Cargo>2|Men^2|Rent^2"],
    ["the wall after it", "            Cargo   ", "#Port^2|Dues^2|Came^2|Cargo>2|Rent^2"],
  ])("%s", async (_, heading, top) => {
    const plan = `
| Port  |      | ${heading} |      |
|       | Dues | Came    Went    Men  | Rent |
----------------------------------------------
| North | 1000 | 1200    1400    1600 | 1800 |
| South | 1000 | 1200    1400    1600 | 1800 |
| East  | 1000 | 1200    1400    1600 | 1800 |`;
    expect((await gridOf(plan))[0]).toBe(top);
  });
});

describe("a heading keeps all of its columns", () => {
  heads(
    "over a rule that is shorter",
    `
          Cargo landed in a year  Due
                 ------
 Port     In      Out     Kept    Dues`,
    ["Port^2|Cargo landed in a year>3|Due Dues^2", "In|Out|Kept"],
  );
  heads("with a short second line under its start", " Port     In and out      Dues\n          (t)", [
    "Port|In and out (t)>2|Dues",
  ]);
  heads("with a short second line under its end", " Port     In and out      Dues\n                  (t)", [
    "Port|In and out (t)>2|Dues",
  ]);
  heads(
    "over a rule that is a line lower",
    `
          Cargo
 Home
         --------------
 Port     In      Out     Dues    Rent`,
    ["Home Port^2|Cargo>2|Dues^2|Rent^2", "In|Out"],
  );
});

describe("a rule that runs on under the next heading leaves that its columns", () => {
  heads(
    "after it",
    `
          Cargo           Fares paid in a year
         ----------------------
 Port     In      Out     Day     Night   Week`,
    ["Port^2|Cargo>2|Fares paid in a year>3", "In|Out|Day|Night|Week"],
  );
  heads(
    "before it",
    `
          Fares paid in a year    Cargo
                         ----------------------
 Port     Day     Night   Week    In      Out`,
    ["Port^2|Fares paid in a year>3|Cargo>2", "Day|Night|Week|In|Out"],
  );
});

import { describe, expect, test } from "vitest";
import { heads } from "./headings.ts";
import { gridOf } from "./regions.ts";

describe("a heading with a rule of its own", () => {
  heads(
    "spans the rule if it is flush with its start",
    `
          Cargo
         --------------
 Port     In      Out     Dues    Rent`,
    ["Port^2|Cargo>2|Dues^2|Rent^2", "In|Out"],
  );
  heads(
    "spans its own rule though the next is drawn lower",
    `
          Cargo           Fares
                         --------------  @0.2
         --------------  @0.4
 Port     In      Out     Day     Night   Dues    Rent`,
    ["Port^2|Cargo>2|Fares>2|Dues^2|Rent^2", "In|Out|Day|Night"],
  );
  heads(
    "does not span a rule that it is well to one side of",
    `
                                          Net
                         ----------------------
 Port     Dues    Rent    In      Out     Tons`,
    ["Port^2|Dues^2|Rent^2|In^2|Out^2|Net", "Tons"],
  );
  heads(
    "does not span a rule that is far below it",
    `
          Net
         --------------  @2.5
 Port     In      Out     Dues    Rent  @3.4`,
    ["Port^2|Net|Out^2|Dues^2|Rent^2", "In"],
  );
  heads(
    "does not span a rule that it shares",
    `
          Net             All             Due
         ----------------------
 Port     In      Out     Tons    Dues    Rent`,
    ["Port^2|Net|Out^2|All|Dues^2|Due Rent^2", "In|Tons"],
  );
  heads(
    "does not span the rule under the next line",
    `
          Net
 Port     In      Out     Dues    Rent
         --------------
          t       t       $       $`,
    ["Port^2|Net In|Out|Dues $^2|Rent $^2", "t|t"],
  );
  heads(
    "spans by its centring if the rule only underlines it",
    `
          Net                 Cargo
                              -----
 Port     Dues    Rent    In      Out`,
    ["Port^2|Net Dues^2|Rent^2|Cargo>2", "In|Out"],
  );
  heads(
    "spans by its centring if it is alone, and the rule is as wide as one column",
    `
                  Net
                 ------
 Port     In      Out     All`,
    ["Port^2|Net>3", "In|Out|All"],
  );
  heads(
    "keeps to its one column if there are others",
    `
                  Net             Due
                 ------          ------
 Port     In      Out     All     Rent`,
    ["Port^2|In^2|Net|All^2|Due", "Out|Rent"],
  );
});

describe("a heading with no rule", () => {
  heads(
    "spans the columns on which it is centred, and no more",
    `
              Cargo
 Port     In      Out     Dues`,
    ["Port^2|Cargo>2|Dues^2", "In|Out"],
  );
  heads(
    "spans them under an empty corner",
    `
             Cargo
          In      Out     Dues`,
    ["|Cargo>2|Dues^2", "|In|Out"],
  );
  heads(
    "spans all columns",
    `
                     Cargo
 Port     In      Out     Kept    Lost`,
    ["Port^2|Cargo>4", "In|Out|Kept|Lost"],
  );
  heads(
    "spans them though it starts with the first",
    `
          Cargo of the year
 Port     In      Out     Kept`,
    ["Port^2|Cargo of the year>3", "In|Out|Kept"],
  );
  heads(
    "spans them in two lines",
    `
              Net
             Cargo
 Port     In      Out     Dues`,
    ["Port^2|Net Cargo>2|Dues^2", "In|Out"],
  );
  heads(
    "spans them with a shorter second line",
    `
          Cargo landed in a year
             at the quay
 Port     In      Out     Kept`,
    ["Port^2|Cargo landed in a year at the quay>3", "In|Out|Kept"],
  );
  heads(
    "leaves the next heading its share of the columns between them",
    `
                         Cargo                   Fares
 Port     Dues    In      Out     Kept    Day     Night   Week  @2`,
    ["Port^2|Dues^2|Cargo>3|Fares>3", "In|Out|Kept|Day|Night|Week"],
  );
  heads(
    "spans them if it stands well above one heading",
    `
                  Net
 Port     In      Out     All  @2`,
    ["Port^2|Net>3", "In|Out|All"],
  );
  heads(
    "is the first line of a heading that was drawn straight after it",
    `
                  Net
 Port     In      Out     All  @2 &`,
    ["Port|In|Net Out|All"],
  );
  heads(
    "is a first line if most columns have one",
    `
                Net       Net
 Port     In      Out     All`,
    ["Port|In|Net Out|Net All"],
  );
  heads(
    "heads one column if only numbers are under it",
    `
                  All
 Port     In              Out`,
    ["Port|In|All|Out"],
  );
  test("may head an empty column", async () => {
    const plan = `
|       |      |      | Note |
| Port  | In   | Out  |      |
------------------------------
| North | 1200 | 1400 |      |`;
    expect(await gridOf(plan)).toEqual(["#Port|In|Out|Note", "North|1200|1400|"]);
  });
});

describe("headings over headings that repeat", () => {
  const THREES = " Port     In      Out     Net     In      Out     Net     All";
  const over = (first, second) => `${" ".repeat(18)}${first.padEnd(24)}${second}`;
  heads("head their groups, beside a total", `${over("May", "June")}\n${THREES}`, [
    "Port^2|May>3|June>3|All^2",
    "In|Out|Net|In|Out|Net",
  ]);
  heads("are first lines if they repeat too", `${over("Sent", "Sent")}\n${THREES}`, [
    "Port|In|Sent Out|Net|In|Sent Out|Net|All",
  ]);
  heads("are a first line if there is one", `${over("Sent", "")}\n${THREES}`, ["Port|In|Sent Out|Net|In|Out|Net|All"]);
  heads(
    "are first lines over other words",
    `${over("Sent", "Paid")}
 Port     In      Out     Net     Dues    Rent    Tax     All`,
    ["Port|In|Sent Out|Net|Dues|Paid Rent|Tax|All"],
  );
  heads(
    "are first lines over pairs that differ",
    `
          Sent            Paid
 Port     In      Out     Dues    Rent`,
    ["Port|Sent In|Out|Paid Dues|Rent"],
  );
  heads(
    "head equal groups of one unit",
    `
          Net             Lost
 Port     Tons    Tons    Tons    Tons`,
    ["Port^2|Net>2|Lost>2", "Tons|Tons|Tons|Tons"],
  );
  heads(
    "are first lines if both are over the first pair",
    `
          Came    Went
 Port     In      Out     In      Out`,
    ["Port|Came In|Went Out|In|Out"],
  );
  heads(
    "are first lines if both are over the second",
    `
                          Came    Went
 Port     In      Out     In      Out`,
    ["Port|In|Out|Came In|Went Out"],
  );
});

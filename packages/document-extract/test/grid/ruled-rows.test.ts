import { describe } from "vitest";
import { hasRows } from "./rows.ts";

const RULE = "-".repeat(36);
const ruled = (...bands) => bands.join(`\n${RULE}\n`);

describe("in a table with a rule under each row, the lines between two rules", () => {
  const OTHERS = [
    "Gull                 Ayr     Eve",
    "Skua                 Ayr     Tom",
    "Swan                 Ayr     Ian",
  ];
  const among = (band) => ruled(...OTHERS, band.replace(/^\n/, ""));

  hasRows(
    "are one row if they are two lines of words",
    among(`
Petrel               Oban    Ada
Star                 Bay     Quill  ↑`),
  );
  hasRows(
    "are rows if they are three, drawn in turn",
    among(`
Petrel               Oban    Ada
Tern                 Wick    Ben
Eider                Oban    Sam`),
  );
  hasRows(
    "are one row if one of the three has only a label",
    among(`
Petrel               Oban    Ada
Star                 Bay     Quill  ↑
Line  ↑`),
  );
  hasRows(
    "are one row if some of them read on",
    among(`
Petrel               Oban    Ada
Star                 Bay     Quill  ↑
Line                 North   Master  ↑
and tug              quay  ↑`),
  );
  hasRows(
    "are rows if they are two, and other rows were drawn whole",
    `${among(`
Petrel               Oban    Ada
Tern                 Wick    Ben`)}
${RULE}
Eider                Oban    Sam
Queen                Bay     Shore  &  ↑`,
  );
  hasRows(
    "are one row if one cell has two numbers",
    among(`
Petrel               12      Ada
                     14  ↑`),
  );
  hasRows(
    "are one row if the second number has a unit under it",
    among(`
Petrel               12      Ada
                     14  ↑
                     a day  ↑`),
  );
  hasRows(
    "are one row if prose wraps beside the numbers",
    among(`
Dues that are paid   12      13
by all ships  ↑
                     14      15  ↑`),
  );
  hasRows(
    "are rows if each has a year and a number",
    among(`
2030                 12
2031                 14`),
  );
  hasRows(
    "are rows if each has a name and a number under one label",
    among(`
Petrel               Oban    12
                     Wick    14`),
  );
  hasRows(
    "are rows if a label with data follows a gap",
    among(`
Petrel               Oban    Ada
Tern                 Wick    Ben  @2`),
  );
  hasRows(
    "are one row if a cell has three paragraphs",
    among(`
Petrel               Oban    Ada
                     Wick  @2  ↑
                     Ayr   @2  ↑`),
  );
  hasRows(
    "are one row if the label has two paragraphs",
    among(`
Petrel               Oban    Ada
Laid up  @2  ↑`),
  );
  hasRows(
    "are one row if the only label follows a gap",
    among(`
                     Oban
Petrel               Wick    Ben  @2  ↑`),
  );
});

describe("rules part all rows", () => {
  const YEARS = "2030      12\n2031      14";
  const names = (mark) => `Petrel    Oban\nStar      Bay${mark}`;
  hasRows("if one band in four holds several", ruled("Gull      Ayr", "Skua      Ayr", YEARS, names("  ↑")));
  hasRows(
    "but not if one in three does",
    ruled("Gull      Ayr", YEARS, YEARS, "Skua      Ayr", "Swan      Ayr", names("")),
  );
  hasRows("but not if there are only two", ruled("Gull      Ayr", "Skua      Ayr", names("")));
  hasRows(
    "but not if they only underline the numbers",
    `
Dues      12    13
         ----------
Rents     14    15
         ----------
Tolls     16    17
         ----------
Costs
Tar       18    19`,
  );
  hasRows(
    "if there are two, and walls",
    `
| Gull     | Ayr  |
-------------------
| Skua     | Ayr  |
-------------------
| Petrel   | Oban |
| Star     | Bay  |  ↑`,
  );
  hasRows(
    "if there is one, and walls, and one label has data",
    `
| Gull     | Ayr  |
-------------------
| Petrel   | Oban |
| Star     |      |  ↑
| Line     |      |  ↑`,
  );
});

describe("a rule ends a row that would read on", () => {
  const under = (width, mark) => `
 Petrel    Ada     Ben     Eve     Tom     Sails
${"-".repeat(width).padStart(49)}
                                           by day${mark}
 Tern      Sam     Ian     Ada     Ben     Sold`;
  hasRows("if it crosses half of the columns", under(23, ""));
  hasRows("but not if it crosses fewer", under(15, "  ↑"));
  hasRows(
    "but not if it underlines one of two",
    `
 Petrel    See the list
          --------------
           of sailings  ↑
 Tern      Laid up`,
  );
});

import { describe } from "vitest";
import { hasRows } from "./rows.ts";

describe("a line with no label", () => {
  hasRows(
    "goes on with a number if it is near",
    `
Petrel    Oban
Tern      Wick  @1.6
          4021  ↑`,
  );
  hasRows(
    "opens a row with a number if it is not",
    `
Petrel    Oban
Tern      Wick
          4021`,
  );
  hasRows(
    "goes on with a number that broke off",
    `
Petrel    10/11
Tern      12/    @1.6
          14  ↑`,
  );
  hasRows(
    "opens a row if it fills an empty cell",
    `
Petrel    Oban    Ada
Tern      Wick
                  Ben`,
  );
  hasRows(
    "goes on in lower case under a number",
    `
Petrel    1200
          a day  ↑
          Net  ↑
Tern      1400`,
  );
  hasRows(
    "goes on with words although it runs under a number",
    `
Petrel    Oban    12    Ada
Gull      Ayr     13    Eve
Tern      Wick    14    Ben
          Outer Isles  ↑`,
  );
  hasRows(
    "goes on with full lines",
    `
Petrel    Sails to the    Owned by the
          Outer Isles     Harbour Board  ↑
Tern      Laid up         Sold`,
  );
  hasRows(
    "opens a row if it fills most columns with short words",
    `
Petrel    Oban    Ada
          Wick    Ben
Tern      Ayr     Eve`,
  );
  hasRows(
    "goes on under an underlined line",
    `
 Petrel    See the list    Ada
          --------------
           of sailings  ↑
 Tern      Laid up         Ben`,
  );
});

describe("a line with a label and data", () => {
  const ships = (line) => `
 Gull      Ayr
 Tern      Wick   @1.6
 Petrel    Oban   @1.6
${line}
 Skua      Ayr    @1.6
 Swan      Wick   @1.6`;
  hasRows("goes on with the row if it is near", ships(" Star      Bay  ↑"));
  hasRows("opens a row if it is bold", ships("*Star      Bay"));
  hasRows("opens a row if it has a number", ships(" Star      12"));
  hasRows("opens a row if other rows were drawn whole", `${ships(" Star      Bay")}\n Queen     Quay  &  ↑`);
  hasRows(
    "opens a row if only its data is in lower case",
    `
Petrel    Oban
Tern      laid up`,
  );
  hasRows(
    "opens a row if only its label is in lower case",
    `
Petrel    Oban    Ada
eTern     Wick    Ben`,
  );
});

describe("the distance between rows", () => {
  hasRows(
    "is not that of the gaps between groups",
    `
Petrel    Oban
Tern      Wick
Gull      Ayr   @1.6
Skua      Oban
Swan      Wick  @1.6
Puffin    Ayr
Eider     Oban  @1.6`,
  );
  hasRows(
    "is not that of a few second lines",
    `
Petrel    Oban
Star      Bay  ↑
Gull      Ayr   @1.6
Skua      Oban  @1.6
Queen     Quay  ↑
Puffin    Ayr   @1.6
Eider     Oban  @1.6`,
  );
  hasRows(
    "is not that of many second lines in lower case",
    `
Petrel    Oban
and tug   by day  ↑
Gull      Ayr   @1.6
and tug   by day  ↑
Swan      Wick  @1.6
Skua      Oban  @1.6
Queen     Quay  ↑`,
  );
  hasRows(
    "is that of labels in lower case that have numbers",
    `
rope    12
tar     14  @1.6
oil     16  @1.6
No. 2  ↑`,
  );
});

describe("lines that were drawn cell by cell", () => {
  hasRows(
    "are two rows if each has a label and they are far apart",
    `
Petrel    Oban
Tern      Wick  @2 &
Gull      Ayr   @2`,
  );
  hasRows(
    "are one row if the cells have several paragraphs",
    `
Petrel    Oban    Ada
          Wick    Ben  @2 &  ↑
Gull      Ayr     Eve  @2`,
  );
  hasRows(
    "are one row if the label is at its foot",
    `
          Oban    Ada
Petrel    Wick    Ben  @2 &  ↑
Gull      Ayr     Eve  @2`,
    { drawn: ["petrel", "oban", "wick", "ada", "ben", "gull", "ayr", "eve"] },
  );
  hasRows(
    "are one row if the label is at the foot of the last",
    `
Gull      Ayr
          Oban
          Wick  ↑
Petrel    Troon  ↑`,
    { drawn: ["gull", "ayr", "petrel", ""] },
  );
  hasRows(
    "are one row if a second number has words in lower case",
    `
Dues paid    12
by ships     14  &  ↑
Towing       16`,
  );
  hasRows(
    "are one row if they were drawn from the right",
    `
Petrel    Oban
Star      Bay  &  ↑
Gull      Ayr`,
    { drawn: "leftwards" },
  );
});

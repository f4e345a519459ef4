import { describe } from "vitest";
import { hasRows } from "./rows.ts";

describe("a label on a line of its own, under a row with data,", () => {
  const under = (label) => `
Dues of the Harbour    12
${label}
Towing                 14`;
  hasRows("ends that row if it hangs under a full line", under("  Board  ↑"));
  hasRows("ends it if it hangs a little", under("Board  ↑"), { Board: { right: 0.15 } });
  hasRows("heads a section if it is flush", under("Costs"), { Costs: { right: 0.07 } });
  hasRows("heads a section if it ends in a colon", under("  Of which:"));
  hasRows("heads a section if it is bold", under(" *Costs"));
  hasRows("is an item of its own if it has a letter", under("(a) Costs"));
  hasRows("is an item of its own if it is a note's number", under("(12)"));
  hasRows(
    "ends the last row if it is flush",
    `
Towing                 14
Dues of the Harbour    12
Board  ↑`,
  );
  hasRows(
    "is no part of a line that had room for it",
    `
Dues of May                12
  Board
Towing in the new basin    14`,
  );
  hasRows(
    "opens the next row if it is nearer to that",
    `
Dues of the Harbour     12
  Rents of the North        @1.5
  Quay                  14  ↑`,
  );
  hasRows(
    "opens the next row if that reads on",
    `
Dues of the Harbour    12
  Rents that are
  in arrears           14  ↑`,
  );
  hasRows(
    "ends its row although another cell reads on",
    `
Dues of the Harbour    Paid by all
  Board  ↑
                       who berth  ↑
Towing                 Paid once`,
  );
  hasRows(
    "is apart if other labels were drawn whole",
    `
Rents of the North     10
  Quay  &  ↑
Dues of the Harbour    12
  Board
Towing                 14`,
  );
  hasRows(
    "heads a section if it stands further out, however near it is",
    `
  Mooring    10
  Towing     12  @1.6
Costs
  Tar        14  @1.6`,
  );
  hasRows(
    "may be the time under a date",
    `
01/03    Rope    10
02/03    Tar     12  @1.6
09:30  ↑`,
  );
  hasRows(
    "is apart among short labels in lower case",
    `
sea salt    12
tar
oil         14`,
  );
  hasRows(
    "is apart after leaders",
    `
Dues .......    12
net
Towing          14`,
  );
  hasRows(
    "is apart if both are in brackets",
    `
(Loss)    12
(Gain)
Total     14`,
  );

  const setRight = (width, mark) => `
${"Towing".padEnd(width, "g")}    14
${"Dues of Oban".padStart(width)}    12
${"Pier".padStart(width)}${mark}`;
  hasRows("ends a line that is set to the right and nearly full", setRight(20, "  ↑"));
  hasRows("is apart from one that had room on its left", setRight(22, ""));
});

describe("a label under one that has no data", () => {
  const near = (upper, mark) => `
 Mooring    10
 Towing     12  @1.6
${upper}  @1.6
 Board      14${mark}
 Tar        16  @1.6
 Rope       18  @1.6`;
  hasRows("is its second line if it is nearer than rows are", near(" Harbour", "  ↑"));
  hasRows("is an item under a bold one", near("*Harbour", ""));
  hasRows("is an item after a colon", near(" Costs:", ""));
  hasRows(
    "goes on after an indented first line",
    `
  Dues of the Harbour
Board                    12  ↑
Towing                   14`,
  );
  hasRows(
    "may be its third line",
    `
Dues of the Harbour
Board and the North  ↑
Quay                   12  ↑
Towing                 14`,
  );
  hasRows(
    "hangs under it, before a flush label",
    `
Dues of the Harbour
  Board                12  ↑
Towing                 14`,
  );
  hasRows(
    "hangs under it in the last row",
    `
Towing                 14
Dues of the Harbour
  Board                12  ↑`,
  );
  hasRows(
    "is the first of its items if the next is indented too",
    `
Dues of the Harbour
  Mooring              12
  Towing               14`,
  );
  hasRows(
    "is apart from a title that runs over the numbers",
    `
Dues of the Harbour Board
Mooring    1200    1300
Towing     1400    1500`,
  );
  hasRows(
    "goes on after a comma that follows a wide space",
    `
Tar  Oil,
Pitch         12  ↑
Towing gear   14`,
  );
});

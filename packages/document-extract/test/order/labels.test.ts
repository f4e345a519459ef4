import { describe, expect, test } from "vitest";
import { splitColumns } from "../../src/layout/order/columns.ts";
import { VALUE_FONT } from "../../src/layout/runs/form-values.ts";
import { EM, repeat } from "../layout/plan.ts";
import { piecesOf } from "./pieces.ts";
import { columnsOf, DOWN, reads } from "./sides.ts";

describe("labels that are drawn before their values", () => {
  const FIELDS = `
Customer    Petrel Lines
Contact     Ada Quill`;
  reads("across", "in grey", FIELDS, { ...DOWN, C: { grey: 0.4 } });
  reads("across", "in smaller type", FIELDS, { ...DOWN, C: { size: 9.3 } });
  reads("across", "not quite level", FIELDS, { ...DOWN, C: { grey: 0.4, down: 0.15 } });
  reads("down", "two blocks in nearly one size", FIELDS, { ...DOWN, C: { size: 9.7 } });
  reads(
    "across",
    "long and bold",
    `
*Name of the vessel's owner    Petrel Lines
*Name of the vessel's agent    Ada Quill`,
    DOWN,
  );
  reads(
    "across",
    "half of them before a number",
    `
Invoice     50017726
Customer    Petrel Lines`,
    DOWN,
  );
  reads(
    "across",
    "with a number and a colon",
    `
Line 1:    Capstan Row
Line 2:    Porthaven`,
    DOWN,
  );
  reads(
    "across",
    "with a colon after a wide space",
    `
Address line 1  (if any):    Capstan Row
Address line 2, in full:     Porthaven`,
    DOWN,
  );
  reads(
    "down",
    "a bold address beside a plain one",
    `
*12 Dock Road      Capstan Row
*4021 Porthaven    Southquay`,
    DOWN,
  );
  reads(
    "down",
    "a bold name beside a longer text",
    `
*Petrel Lines    sails from the north quay
*of Porthaven    on each day of the week
                 but Sunday`,
    DOWN,
  );
  reads(
    "down",
    "a bold name and its address beside a note",
    `
*Petrel Lines      sails from the quay
*and Partners      on each day
 12 Dock Road
 4021 Porthaven`,
    DOWN,
  );

  reads(
    "across",
    "with a colon, over a long value",
    "Line 1:    Capstan Row\n           North Quay\nLine 2:    Porthaven\n           Outer Isles",
    DOWN,
  );
  reads("across", "with a colon, most left blank", "Line 1:    Capstan Row\nLine 2:\nLine 3:", DOWN);
  reads(
    "down",
    "a line of prose that ends in a colon",
    "Take 2 of these:    The crew went\ntar, rope, nets     ashore to buy\nor 3 lamps          oil and bread",
    DOWN,
  );

  test("read with what is filled in beside them", async () => {
    const pieces = await piecesOf("Address 1    Capstan Row\nAddress 2    Porthaven", DOWN);
    for (const { runs } of pieces.slice(2)) for (const run of runs) run.font = VALUE_FONT;
    expect(splitColumns(pieces, EM, false)).toHaveLength(1);
  });
});

describe("labels over their values, drawn line by line", () => {
  reads(
    "down",
    "with colons",
    `
Sent by:        Sent to:
Petrel Lines    Tern Freight`,
  );
  reads(
    "down",
    "two to a side",
    `
*Sailing    *Return
 Monday      Friday
*Vessel     *Master
 Petrel      Ada Quill`,
  );
  const address = (count) =>
    `*Sailing    *Address\n Monday      Quay\n${repeat(count - 1, () => "             Porthaven")}`;
  reads("down", "a value of five lines", address(5));
  reads("across", "a heading over a longer list", address(7));
  reads(
    "down",
    "a first value of two lines",
    `
*Address      *Sailing
 Quay          Monday
 Porthaven`,
  );
  reads(
    "across",
    "a header over two rows",
    `
*Vessel    *Master
 Petrel     Ada Quill
 Tern       Ben Shore`,
  );
  reads(
    "across",
    "a header over rows that end in numbers",
    `
*Vessel     *Master
 Petrel      Ada Quill
 Tern        Ben Shore
 2 others    2 others`,
  );

  test("a narrow one is no list marker", async () => {
    const plan = "*Sailing    *Deck    *Return\n Monday      B        Friday";
    expect(await columnsOf(plan)).toEqual(["Sailing", "Deck", "Return"]);
  });
});

describe("dates at the right margin, drawn last", () => {
  const career = (first, second) => `
Master, Petrel Lines      ${first}
Ran the night crossing
Kept the log
Mate, Tern Freight        ${second}
Stood watch`;
  reads("across", "two posts", career("May 2025", "Jan 2020"), DOWN);
  reads("across", "one post", career("May 2025", ""), DOWN);
  reads("across", "short numbers", career("Year 4", "Year 1"), DOWN);
  reads("across", "nearly flush", career("May 2025", "Jan 2020"), { ...DOWN, Jan: { right: 0.2 } });
  reads("down", "notes that are not flush", career("May 2025", "Jan 2020"), { ...DOWN, Jan: { right: 0.5 } });
  reads("down", "one note with a short number", career("See map 4", ""), DOWN);
  reads("down", "a date between the lines", career("May 2025", ""), { ...DOWN, May: { down: 0.6 } });
  reads(
    "down",
    "telephone numbers beside an address",
    `
Petrel Lines     Tel 555 0101
Capstan Row
North Quay       Fax 555 0102
Porthaven
Outer Isles`,
    DOWN,
  );
});

describe("tick boxes that are drawn last", () => {
  const asked = (...answers) => repeat(answers.length, (at) => `Is form ${at + 1} attached?    ${answers[at]}`);
  reads("across", "short answers", asked("[x] Yes, attached", "[ ] Yes, attached"), DOWN);
  reads("across", "set apart before their words", asked("[x]  Attached", "[ ] To follow on"), DOWN);
  reads("across", "set apart after their words", asked("Attached  [x]", "To follow on [ ]"), DOWN);
  reads(
    "down",
    "a checklist of sentences",
    asked("[x] The lamps were lit before dusk", "[ ] The log was signed by the mate"),
    DOWN,
  );
  reads(
    "down",
    "a column with few boxes",
    asked("Office use", "[x] Seen", "by the clerk", "[ ] Filed", "in the store"),
    DOWN,
  );
  reads("down", "a checklist that is not level", asked("[x] Seen", "[ ] Filed"), { ...DOWN, "[": { down: 0.6 } });
  reads(
    "down",
    "a checklist of which one line in three is level",
    "                       [x] Seen\nIs form 1 attached?    [ ] Filed\n                       [ ] Sent",
    DOWN,
  );
  reads(
    "down",
    "two checklists",
    `
[x] Ropes    [ ] Lamps
[ ] Sails    [x] Flags`,
    DOWN,
  );
});

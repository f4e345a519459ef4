import { describe, expect, test } from "vitest";
import { rowsOf } from "../../src/layout/order/strips.ts";
import { repeat } from "../layout/plan.ts";
import { piecesOf } from "./pieces.ts";
import { columnsOf, DOWN, reads } from "./sides.ts";

describe("text that is drawn line by line", () => {
  reads(
    "down",
    "three full lines a side",
    `
the tide was out and    the crew went ashore
the boats lay in mud    to buy rope and tar
until the late night    at the old chandlery`,
  );
  reads(
    "across",
    "two full lines a side",
    `
the tide was out and    the crew went ashore
the boats lay in mud    to buy rope and tar`,
  );
  reads(
    "across",
    "two long entries and a short one",
    `
Mooring at the quay     paid for by the day
Towing in the basin     paid for by the hour
Pilots                  paid for by the trip`,
  );
  reads(
    "across",
    "entries that are mostly short",
    `
Mooring at the quay     paid for by the day
Towing in the basin     paid for by the hour
Storage in the shed     paid for by the week
${repeat(4, () => "Sea pilots              paid for by the trip")}`,
  );
  reads(
    "across",
    "long entries beside short ones",
    `
Mooring at the quay     daily
Towing in the basin     hourly
Storage in the shed     weekly`,
  );
  reads(
    "across",
    "wide spaces that almost line up",
    `
the tide was out and        all went ashore at dawn
the boats lay in the mud    by the quay all morning
until it was late on a      Monday night in the fog`,
    { by: { right: 0.4 }, Monday: { right: 0.8 } },
  );
  reads(
    "across",
    "wide spaces of which two line up",
    `
the tide was out and        all went ashore at dawn
the boats lay in the mud    by the quay all morning
until it was late on a        Monday night in a fog`,
  );
  reads(
    "across",
    "wide spaces of which half line up",
    `
the tide was out and        all went ashore at dawn
the boats lay in the mud    by the quay all morning
until it was late on a      Monday night in the fog
when the wind rose and        the rain came with it
and the master said            that no boat was to
leave the basin until           the glass had risen`,
  );
  reads(
    "down",
    "a column that is mostly a figure",
    `
FFFFFFFFFFFFFFFFFFFF    the crew went ashore
Fig. 2                  to buy rope and tar
A quay                  at the old chandlery`,
  );
  reads(
    "across",
    "short entries under an icon",
    `
FFFF      the crew went ashore
Monday    to buy rope and tar
Friday    at the old chandlery`,
  );
  reads(
    "across",
    "short entries, drawn from the right",
    `
Mooring    daily fee
Towing     hourly fee`,
    { drawn: "leftwards" },
  );

  test("short entries do not add up to a column of prose", async () => {
    const plan = repeat(3, () => "Mooring    each day    paid at the harbour office");
    expect(await columnsOf(plan)).toHaveLength(1);
  });

  test("a contents list in two columns is as wide as its page numbers make it", async () => {
    const plan = repeat(3, (at) => `Moorings        ${at + 1}    Salvage        ${at + 4}`);
    expect(await columnsOf(plan)).toEqual(["Moorings 1", "Salvage 4"]);
  });

  test.each([
    ["left to right", false, ["the tide fell by 2 m", "1 the crew went ashore"]],
    ["right to left", true, ["the tide fell by 2 m 1", "the crew went ashore"]],
  ])("numbers between two columns open the items of a page that reads from %s", async (_, rtl, columns) => {
    const plan = repeat(3, (at) => `the tide fell by 2 m   ${at + 1}   the crew went ashore`);
    expect(await columnsOf(plan, {}, rtl)).toEqual(columns);
  });
});

describe("a narrow strip that is drawn apart", () => {
  const beside = (mark) => repeat(2, () => `${mark.padEnd(7)}the dues are net of tax`);
  reads("across", "small raised marks", beside("(a)"), { ...DOWN, "(": { size: 7, down: -0.4 } });
  reads("across", "bullets off the baseline", beside("•"), { ...DOWN, "•": { down: 0.3 } });
  reads("down", "small words in the margin", beside("north"), { ...DOWN, north: { size: 7, down: -0.4 } });
  reads("down", "a small scale below the lines", beside("10"), { ...DOWN, 10: { size: 7, down: 0.4 } });
  reads("down", "a scale as large as the text", beside("10"), { ...DOWN, 10: { down: -0.4 } });

  const numbered = (count, every, indent) =>
    repeat(count, (at) => `${(at % every === 2 ? "17" : "").padEnd(indent)}the 2 boats lay in the mud`);
  reads("down", "a page number in the margin", numbered(5, 5, 8), DOWN);
  reads("across", "an item's number close to its text", numbered(5, 5, 4), DOWN);
  reads("across", "an item's number drawn with its text", numbered(5, 5, 8));
  reads("down", "two page numbers in the margin", numbered(12, 6, 8), DOWN);
  reads(
    "down",
    "numbers of which a third are level",
    `
10      the 2 boats lay in the mud
20  @0.7
        the 2 boats lay in the mud  @0.7
30  @0.7
        the 2 boats lay in the mud  @0.7`,
    DOWN,
  );
  reads("across", "the numbers of three long items", numbered(12, 4, 8), DOWN);

  test.each([
    ["Harbour log    Second part", 2],
    ["17             Second part", 1],
    ["Harbour log    17", 1],
  ])("%s, not quite level, makes %i", async (plan, count) => {
    const lowered = { [plan.split(/ {2,}/)[1]]: { down: 0.3 } };
    expect(await columnsOf(plan, lowered)).toHaveLength(count);
  });
});

describe("scattered text", () => {
  const scatter = (left, right) => repeat(4, (at) => `${" ".repeat(2 * at)}${left}`.padEnd(24 + 2 * at) + right);
  reads("across", "the numbers of a chart", scatter("12.5", "40.1"), DOWN);
  reads("down", "numbers, then words", scatter("12.5", "quay"), DOWN);
  reads("down", "words, then numbers", scatter("(tar)", "40.1"), DOWN);
  reads(
    "down",
    "short lines of which a third are numbers",
    "Tar          Oil\n12           14\nOld ropes    New sails",
    DOWN,
  );
  reads("down", "lines that hold numbers", scatter("12 Dock Road", "40 Quay Lane"), DOWN);

  test.each([
    [20, 20],
    [30, 0],
  ])("%i strips of a map make %i columns", async (strips, columns) => {
    expect(
      await columnsOf(
        repeat(2, () => "Moorings  ".repeat(strips)),
        DOWN,
      ),
    ).toHaveLength(columns);
  });
});

reads(
  "down",
  "lists of which one line in three was drawn across",
  `
Tar          Oil
Rope         Nets
Old sails    Lamps and flags`,
  { drawn: ["tar", "rope", "old", "lamps", "oil", "nets"] },
);

test("a line of several pieces reaches from the first to the last, in place and in drawing order", async () => {
  const pieces = await piecesOf("a  the longest part  z", {
    drawn: ["the", "z", "a"],
    the: { down: 0.1 },
    z: { down: -0.1 },
  });
  const [middle, last, first] = pieces;
  expect(rowsOf({ pieces })).toMatchObject([
    { first, last, left: first.left, right: last.right, firstDrawn: middle.order, lastDrawn: first.order },
  ]);
});

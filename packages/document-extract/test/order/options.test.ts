import { describe, expect, test } from "vitest";
import { gatherOptions } from "../../src/layout/order/options.ts";
import { repeat } from "../layout/plan.ts";
import { piecesOf, textOf } from "./pieces.ts";

/** The options of each question, in the order in which they are read. */
const optionsOf = async (plan, styles) =>
  gatherOptions(await piecesOf(plan, styles)).flatMap(({ inner }) => (inner ? [inner.map(textOf)] : []));

const TRADES = `
    1 Fishing      3 Towing
    2 Ferries      4 Salvage`;
const FOUR = ["1 Fishing", "2 Ferries", "3 Towing", "4 Salvage"];

describe("options in columns", () => {
  test.each([
    ["far apart", `${TRADES}  @2.5`],
    ["above the next question", `${TRADES}\nWhere do you work?`],
    ["above a note that is not indented", `${TRADES}\n    Tick one.`, { Tick: { right: 0.3 } }],
    ["above a question with a number that they have used", `${TRADES}\n    3 Your port`],
    ["above a row of bare numbers", `${TRADES}\n                   5`],
    ["above an indented note that stands well apart", `${TRADES}\n      Tick one.  @4`],
    ["beside a box", TRADES.replace("Towing", "Towing      BBBB")],
  ])("are found %s", async (_, plan, styles) => {
    expect(await optionsOf(plan, styles)).toEqual([FOUR]);
  });

  test("may have their numbers after them", async () => {
    expect(await optionsOf("Fishing 1    Towing 3\nFerries 2    Salvage 4")).toEqual([
      ["Fishing 1", "Ferries 2", "Towing 3", "Salvage 4"],
    ]);
  });

  test("keep a second line that is indented a little", async () => {
    expect(await optionsOf(`${TRADES}\n     and tugs`)).toEqual([FOUR.with(1, "2 Ferries and tugs")]);
  });

  test("keep a second line that starts near the next column", async () => {
    expect(await optionsOf(`${TRADES}\n               etc`)).toEqual([FOUR.with(1, "2 Ferries etc")]);
  });

  test("may have numbers that hang to the left", async () => {
    expect(await optionsOf("7 Fishing      9 Towing\n8 Ferries    (10) Salvage")).toEqual([
      ["7 Fishing", "8 Ferries", "9 Towing", "(10) Salvage"],
    ]);
  });

  test("may have a last one whose number stands closer to its words than the others' do", async () => {
    expect(await optionsOf("8   Fishing    10 Towing\n9   Ferries    11 Salvage")).toEqual([
      ["8 Fishing", "9 Ferries", "10 Towing", "11 Salvage"],
    ]);
    expect(await optionsOf("6   Nets    8   Tar     10 Oil\n7   Rope    9   Wire    11 Paint")).toEqual([
      ["6 Nets", "7 Rope", "8 Tar", "9 Wire", "10 Oil", "11 Paint"],
    ]);
  });

  const numbered = (count, more = "") =>
    repeat(count, (at) => `${at + 1} Port`.padEnd(12) + `${at + count + 1} Port${more}`);
  const wrapped = "\n   and quay".repeat(3);

  test.each([
    ["twelve to a column", numbered(12), 24],
    ["24 lines to a column", numbered(6, wrapped), 12],
  ])("may be %s", async (_, plan, count) => {
    expect((await optionsOf(plan)).map(({ length }) => length)).toEqual([count]);
  });

  test.each([
    ["a long list", numbered(13)],
    ["references that fill the page", numbered(8, wrapped)],
    ["numbers along one line", "1 Yes    2 No    3 Unsure\nTick one."],
    ["tick boxes along one line", "☒ Yes    ☐ No    ☐ Unsure\nTick one."],
    ["numbers that skip some", "1 Fishing    5 Towing\n2 Ferries    6 Salvage"],
    ["rows of many cells", "1  Tern  Ada  Oban  3  Gull  Ben  Wick\n2  Skua  Eve  Oban  4  Swan  Tom  Wick"],
    ["rows that end in a bare number", "1  Tern  Oban  3\n2  Skua  Wick  4"],
    ["rows with a cell left over", "1  Tern  3  Gull  Oban\n2  Skua  4  Swan  Wick"],
  ])("are not %s", async (_, plan) => {
    expect(await optionsOf(plan)).toEqual([]);
  });
});

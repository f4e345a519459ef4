import { describe, expect, test } from "vitest";
import { readingOrder } from "../../src/layout/order/reading-order.ts";
import { EM, repeat } from "../layout/plan.ts";
import { linesOf, piecesOf } from "./pieces.ts";
import { reads } from "./sides.ts";

const linesRead = async (plan, options) =>
  readingOrder(await piecesOf(plan, options), { em: EM, rtl: false }).flatMap(linesOf);
/** The first word of each line, in the order in which they are read. */
const startsOf = async (plan, options) => (await linesRead(plan, options)).map((line) => line.split(" ")[0]).join(" ");

describe("labels beside long texts, with no space between the rows", () => {
  const PLAN = `
What we         We counted every boat
saw there       that lay in the basin  &
                on the first of May.  &
What we         Then we asked each crew
did next        for its papers and  &
                its proof of cover.  &`;

  test("are each read before their text", async () => {
    expect(await startsOf(PLAN)).toBe("What saw We that on What did Then for its");
  });

  test.each([
    ["each was drawn in one go", PLAN, { drawn: "down" }, "Then"],
    ["a sentence goes on", PLAN.replace("Then", "then"), {}, "then"],
  ])("are columns if %s", async (_, plan, options, then) => {
    expect(await startsOf(plan, options)).toBe(`What saw What did We that on ${then} for its`);
  });
});

test("prose that is drawn line by line is not cut where both sides open a sentence", async () => {
  const line = "the boats lay in the mud    all the crew went ashore";
  const plan = [
    line,
    line,
    line,
    `${" ".repeat(28)}by the old coal quay`,
    "Then the tide came back     Later on they came back",
    line,
  ];
  expect(await startsOf(plan.join("\n"))).toBe("the the the Then the all all all by Later all");
});

test("columns that are full all the way down are not cut, though their last lines were drawn late", async () => {
  const plan = "Harbour office    Second copy\nOuter quay        For the crew\nOban              Not valid";
  const drawn = ["harbour", "outer", "second", "for", "oban", "not"];
  expect(await startsOf(plan, { drawn })).toBe("Harbour Outer Oban Second For Not");
});

test("numbers that stand above the level of their items are each read before their own", async () => {
  const plan = repeat(3, (at) => `4.${at}  @1.4\n       Deed${at} of the outer quay  @0.6`);
  expect(await startsOf(plan)).toBe("4.0 Deed0 4.1 Deed1 4.2 Deed2");
});

describe("a title between two sets of tables side by side", () => {
  const set = (letters) => [...letters].map((letter) => letter.repeat(16)).join("    ");
  const around = (title) => `${set("ABC")}\n${title}  @2\n${set("DEF")}  @2`;
  const order = async (title, size) =>
    (await linesRead(around(title), { Sunday: { size } })).join(" ").replace(/([A-Z])\1+/g, "$1");
  const CENTRED = `${" ".repeat(24)}Sunday`;

  test("ends the first set, though it lies within one column", async () => {
    expect(await order(CENTRED, 14)).toBe("A B C Sunday D E F");
  });

  test.each([
    ["is no larger than the text", CENTRED, 11],
    ["is not centred on the sets", CENTRED.slice(3), 14],
  ])("belongs to its column if it %s", async (_, title, size) => {
    expect(await order(title, size)).toBe("A D B Sunday E C F");
  });
});

reads(
  "across",
  "names of even length beside others, drawn line by line",
  repeat(3, () => "Petrel Lines of Oban Ltd    Scotland, Western Isles"),
);

const NAME = "Petrel Lines of Oban Ltd";
const WORDS = "and the crew went ashore";
const lines = (...pairs) => pairs.map((pair) => pair.join("    ")).join("\n");
reads("across", "names beside names, one in lower case", lines(...Array(3).fill([NAME, NAME]), [WORDS, WORDS]));
reads("down", "names beside prose", lines(...Array(3).fill([NAME, WORDS])));
reads(
  "down",
  "prose in which every other line opens with a name",
  lines([NAME, NAME], [WORDS, WORDS], [NAME, NAME], [WORDS, WORDS]),
);

import { describe, expect, test } from "vitest";
import { readPage } from "../layout/pages.ts";
import { drawPlan, planPage } from "../layout/plan.ts";
import { COURIERS } from "../layout/sketch.ts";
import { DOWN, reads } from "./sides.ts";

const PROSE = [
  "The harbour office keeps a log",
  "of every boat that enters, and",
  "the master signs it each night",
  "before the gates are shut.",
];
const GERMAN = [
  "Das Amt fuehrt ein Buch ueber alle",
  "Schiffe im Becken. Der Meister des",
  "Hafens zeichnet es ab. Dann gehen",
  "Tore und Schleusen zu.",
];
const STEPS = ["1. Check ropes", "2. Stow sails", "3. Pump bilge", "4. Cast off"];
const AMOUNTS = ["200 m rope", "2 sails", "5 kg tar"];

const beside = (left, right, width = 38) => left.map((line, at) => line.padEnd(width) + (right[at] ?? "")).join("\n");

describe("prose labels nothing that stands beside it", () => {
  reads("down", "numbered items", beside(PROSE, STEPS), DOWN);
  reads("down", "amounts", beside(PROSE, AMOUNTS), DOWN);
  reads("down", "tick boxes", beside(PROSE, ["☐ Ropes checked", "☐ Sails stowed", "☐ Bilge pumped"]), DOWN);
  reads("down", "amounts, in a language that has capitals for nouns", beside(GERMAN, AMOUNTS), DOWN);
  reads("down", "amounts down to its last line", beside(PROSE.toSpliced(2, 1), AMOUNTS), DOWN);
  reads(
    "down",
    "amounts, though half of its lines open with a name",
    beside(PROSE.with(1, "Oban sends it a copy of, and"), AMOUNTS),
    DOWN,
  );
  reads(
    "down",
    "amounts, though one line is overlong",
    beside([...PROSE, "https://example.org/harbour/office/log/of/boats"], AMOUNTS, 52),
    DOWN,
  );
  reads("down", "items in brackets", beside([PROSE[0], "of boats."], ["(1) Check ropes", "(2) Stow sails"]), DOWN);
  reads("across", "numbers of which only one has a word", beside(PROSE, ["1. Go", "11", "12"]), DOWN);
  reads("down", "two items beside two lines", beside([PROSE[0], "of boats."], STEPS), DOWN);
  reads("down", "items of one short word", beside(["1. Go", "2. Do", "3. Be"], PROSE), DOWN);
  reads("across", "the numbers of its lines", beside(PROSE, ["10", "11", "12"]), DOWN);
});

describe("labels keep their values", () => {
  const labelled = (name, labels, values = AMOUNTS) => reads("across", name, beside(labels, values), DOWN);
  labelled("long ones of equal length", ["Taken on at the quay", "Sent out for repairs", "Left over in the hold"]);
  labelled("long ones, the first in lower case", [
    "taken on at the quay",
    "Sent out for repairs",
    "Left over in the hold",
  ]);
  labelled(
    "long ones with initials",
    ["Taken on by J. Smith", "Sent out by A. Jones", "Left over by B. Brown"],
    ["[x] Yes", "[x] Yes", "[x] Yes"],
  );
  labelled(
    "long ones, one of many in lower case",
    [...Array(4).fill("Taken on at the quay"), "left over in the hold"],
    Array(5).fill("2 sails"),
  );
  labelled("short ones in lower case", ["loaded", "mended", "stowed"]);
  labelled("in lower case and of unequal length", ["taken on at the quay", "mended", "left over in the hold"]);
  labelled("questions in lower case", ["what was taken on?", "what was sent out?", "what was left over?"]);
  labelled("dates that start like items", ["Beginn", "Ende"], ["1. Mai 2024", "2. Juni 2024"]);
  labelled(
    "of two lines each",
    ["Stores that were taken on", "at the outer quay by night", "Stores that were left over", "in the hold"],
    [AMOUNTS[0], "", AMOUNTS[1]],
  );
});

test.each([
  ["before", beside(PROSE, STEPS), [PROSE.join(" "), STEPS.join("\n")]],
  ["after", beside(STEPS, GERMAN).replace(/^(\d\.) /gm, "$1   "), [STEPS.join("\n"), GERMAN.join(" ")]],
])("prose %s a list is a paragraph, and no column of a table", async (_, plan, blocks) => {
  const drawn = plan.startsWith("1") ? ["1", "check", "2", "stow", "3", "pump", "4", "cast"] : "down";
  const { text } = await readPage(planPage(drawPlan(plan, { drawn })), COURIERS);
  expect(text).toBe(blocks.join("\n\n"));
});

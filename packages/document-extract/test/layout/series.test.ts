import { expect, test } from "vitest";
import { isLaterEntry } from "../../src/layout/flow/series.ts";
import { readSketch } from "./sketch.ts";

test.each([
  ["Step 1 Lift", "Step 2 Pull", true],
  ["2.9 Fees", "2.10 Terms", true],
  ["2.4 Fees", "3.1 Notice", true],
  ["Day 1: Oban", "Day 2: Wick", true],
  ["Appendix A Tides", "Appendix B Dues", true],
  ["REQ-101 Pumps", "REQ-102 Lamps", true],
  ["09:00 Welcome", "09:30 Report", true],
  ["1990 Built", "2000 Sold", true],
  ["1990 Built", "2001 Sold", false],
  ["Step 2 Lift", "Step 1 Pull", false],
  ["Step 1 Lift", "Step 1 Pull", false],
  ["Step 1 Lift", "Form 2 Pull", false],
  ["Day 1: Oban", "Day 2) Wick", false],
  ["Table 1 Dues", "Table 2 shows", false],
  ["A Harbour", "I Think", false],
  ["10 200", "11 300", false],
])("after %j, %j is a later entry: %j", (earlier, text, expected) => {
  expect(isLaterEntry(earlier, text)).toBe(expected);
});

test.each([
  [
    "entries of even length stay apart",
    `
¶|Step 1 Check all of the ropes
¶|Step 2 Stow the spare sails
¶|Step 3 Pump the bilges dry`,
  ],
  [
    "an entry that wraps is whole",
    `
¶|Step 1 Check the ropes that
 |hold her to the outer quay
¶|Step 2 Stow the spare sails`,
  ],
  [
    "the first entry leaves the words that announce it",
    `
¶|Before you leave the harbour
 |you have two things to do:
¶|Step 1 Check all of the ropes
¶|Step 2 Stow the spare sails`,
  ],
  [
    "a sentence goes on past a number that counts on",
    `
¶|Annex 1 Dues applies, as does
 |the second paragraph of the
 |Annex 2 Rules for all boats.`,
  ],
  [
    "the end of a sentence is no first entry",
    `
¶|The crane was bought from the
 |yard under the harbour's own
 |2018 Repurchase Programme.
¶ +1|2021 Brought another crane.`,
  ],
])("%s", async (_, sketch) => {
  const { actual, expected } = await readSketch(sketch);
  expect(actual).toEqual(expected);
});

test.each([
  ["its fellow is no heading", "|2.1 Dues", "paragraph"],
  ["the heading of its section is one", "b|2 Dues", "heading"],
  ["a clause of several lines is one", "|2.1 Dues are paid at the office of\n|the harbour.", "heading"],
])("an entry above a paragraph and under %s", async (_, before, type) => {
  const { blocks } = await readSketch(`
${before}
+0.6|2.2 Fees and terms
+0.6|The office keeps a log of all the
 |boats that enter the outer basin.`);
  expect(blocks[1].type).toBe(type);
});

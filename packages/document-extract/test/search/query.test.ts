import { expect, test } from "vitest";
import { readQuery } from "../../src/search/clues.ts";
import { indexText } from "../../src/search/indexed-text.ts";
import { learnVocabulary } from "../../src/search/vocabulary.ts";

async function read(query, page = query) {
  const text = await indexText([[{ text: `${page}\n`, role: 0 }]]);
  return readQuery(query, text, await learnVocabulary(text));
}

test.each([
  ["港口，货物 of the FY2031", "港口 货物 fy 2031"],
  ["港口的货物", "港口 货物"],
  ["简述港口", "(简述) 港口"],
  ["まとめ港", "(まとめ) 港"],
  ["สรุปท่าเรือ", "(สรุป) ท่าเรือ"],
  ["high light", "high light"],
  ["in 100 words", "(100) (words)"],
  ["100 tugs", "100 tugs"],
  ["the 100 of it", "100"],
  ["tug 2 review", "tug 2 (review)"],
  ["giveaway summaries", "giveaway (summaries)"],
])("the terms of %s are %s, with requests in brackets", async (query, expected) => {
  const { terms } = await read(query, "of the");
  expect(terms.map(({ word, use }) => (use === "request" ? `(${word})` : word)).join(" ")).toBe(expected);
});

test.each([
  ["tug", "word 1"],
  ["the", "exact 1"],
  ["describe", "word 0.2"],
  ["tug barge", "word 1, word 1, phrase 0.5, phrase 0.25, exact 2"],
  ["tug tug", "word 1, phrase 0.5, phrase 0.25, exact 2"],
  ["of-the", "phrase 0.5, exact 2"],
  ["out-of-the", "phrase 1, exact 3"],
])("the clues of %s weigh %s", async (query, expected) => {
  const { clues } = await read(query);
  expect(clues.map(({ kind, weight }) => `${kind} ${Number(weight.toFixed(2))}`).join(", ")).toBe(expected);
});

test("a word is not near itself", async () => {
  expect((await read("tug tug", "tug")).clues).toHaveLength(1);
});

test("an inflection has the whole weight where the word as typed is missing", async () => {
  expect((await read("tugs", "tug")).clues).toMatchObject([{ weight: 1 }]);
});

import { expect, test } from "vitest";
import { rankPages } from "../../src/search/rank-pages.ts";
import { block, found, indexOf } from "./pages.ts";

test.each([
  ["a wrong last letter in a short word", "cranx", ["the crane", "the calm"], [1]],
  ["a word, but not a short one that it starts and ends with", "murmur", ["the mur", "the calm"], []],
  ["a long compound that is written apart", "telecommunicationsnetwork", ["telecommunications network", "calm"], [1]],
  ["a word, but not its initial", "kelp", ["the kelp (K) of the sea", `vitamin K ${"of the day ".repeat(9)}`], [1]],
  [
    "an acronym of seven letters",
    "north east coastal pilots harbour dues board",
    ["north east coastal pilots harbour dues board (NECPHDB)", "NECPHDB"],
    [1, 2],
  ],
  [
    "a title that has no other subject between its words first",
    "tug the barge",
    [[block("heading", "tug calm barge")], [block("heading", "tug and barge")]],
    [2, 1],
  ],
])("a query finds %s", async (_, query, pages, expected) => {
  expect(await found(pages, query)).toEqual(expected);
});

test.each([
  [0.95, [20, 10]],
  [0.6, [10, 20]],
])("a section that fits by %d is weighed against a match of 0.8", (fit, order) => {
  const matches = [0, 1, 2].map((page) => ({ page, score: 1 })).concat({ page: 9, score: 0.8 });
  const numbers = Array.from({ length: 20 }, (_, at) => at + 1);
  const ranked = rankPages({
    numbers,
    matches,
    sections: [{ firstPage: 20, lastPage: 20, fit }],
    figures: new Float32Array(20),
  });
  expect(ranked.filter((number) => order.includes(number))).toEqual(order);
});

test("the grammatical words of an unspaced script are known in any document, and others only in their language", async () => {
  const index = await indexOf(["the die of the press 的", "the calm of the sea"]);
  expect(["的", "die"].map((query) => index.rank(query).vague)).toEqual([true, false]);
});

test("short lines do not make a document pass for another language", async () => {
  expect(
    await found(
      [
        ["the import", "of fees"],
        ["the port", "of dues"],
      ],
      "port",
    ),
  ).toEqual([2]);
});

test("a list of words in no known language is searched for compounds", async () => {
  expect(await found([["Hafengebühren", "Kosten"], ["Lotsen"]], "Gebühren")).toEqual([1]);
});

test("an acronym is not spelled out across the ends of lines", async () => {
  expect(await found([[block("heading", "Overview"), "calm"]], "WHO")).toEqual([]);
  expect(await found([["World", "Harbour", "Office WHO"], "world harbour office"], "WHO")).toEqual([1]);
});

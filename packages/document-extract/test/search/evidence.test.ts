import { expect, test } from "vitest";
import { block, filler, found, indexOf } from "./pages.ts";

test("a bookmark's title counts as a title, although the page's text has the same words", async () => {
  const outline = [
    { title: "Dues", level: 1, page: 1 },
    { title: "Tugs", level: 1, page: 3 },
  ];
  const index = await indexOf(["calm", ["Tugs", filler(3)], ["Tugs", filler(3)]], { outline });
  expect(index.search("tugs").map(({ page }) => page)).toEqual([3, 2]);
});

test("a bold line of most of a hundred characters is a label", async () => {
  const line = `tug ${filler(16)}`;
  expect(await found([line, [block("paragraph", line, { bold: true })]], "tug")).toEqual([2, 1]);
});

test("a contents page may have long titles", async () => {
  const titles = ["tugs", "dues", "berths", "cranes"].map((word) => `${filler(40)} ${word}`);
  const { sections } = await indexOf([titles.map((title, at) => `${title} ${at + 2}`), ...titles]);
  expect(sections.map(({ page }) => page)).toEqual([2, 3, 4, 5]);
});

test("the number in a figure at the foot of each page is no page number", async () => {
  const figure = (number) => ({ ...block("figure", `${number}`), rows: [] });
  expect((await indexOf([41, 42, 43].map((number) => ["calm", figure(number)]))).labels.size).toBe(0);
});

test.each([
  ["a wrong last letter", "bargx", [1]],
  ["two slips", "baxrgey", []],
  ["two letters too many", "baxxrge", []],
  ["a swap and an added letter", "bagrxe", []],
])("a query with %s", async (_, query, expected) => {
  expect(await found(["barge", "calm"], query)).toEqual(expected);
});

test("a single word has no acronym", async () => {
  expect(await found(["kelp k", "k calm"], "kelp")).toEqual([1]);
});

test("a request word is matched whole, unless it is listed as the start of words", async () => {
  const index = await indexOf(["The listeners stood on the quay.", "calm"]);
  expect(index.rank("listeners").vague).toBe(false);
});

test("a language shows in a text that has few of its grammatical words", async () => {
  const pages = [`der und nicht werden ${filler(46)}`, `werden tug ${filler(10)}`];
  expect((await indexOf(pages)).rank("werden").pages).toEqual([]);
});

test("the digits of a script that stands next to another in Unicode keep their value", async () => {
  expect(await found(["berth 𝟙𝟚", "berth 34"], "12")).toEqual([1]);
});

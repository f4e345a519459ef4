import { describe, expect, test } from "vitest";
import { block, filler, indexOf, table } from "./pages.ts";

/** `count` pages of filler, but for those that `contents` has by number. */
const pagesWith = (count, contents) => Array.from({ length: count }, (_, at) => contents[at + 1] ?? "of the calm");
const outlineOf = (...entries) => ({ outline: entries.map(([title, page, level = 1]) => ({ title, page, level })) });

describe("ranking", () => {
  test("gives a match, then the pages next to it, then those beyond, and no others", async () => {
    expect((await indexOf(pagesWith(20, { 10: "tug" }))).rank("tug").pages).toEqual([10, 9, 11, 8, 12]);
  });

  test("puts three matches first, however weak, but not a fourth", async () => {
    const weak = `tug ${filler(200)}`;
    const pages = pagesWith(30, { 3: [block("caption", "tug")], 12: weak, 18: weak, 24: weak });
    expect((await indexOf(pages)).rank("tug").pages.slice(0, 4)).toEqual([3, 12, 18, 2]);
  });

  test("adds a named section with its parts, as far as the next", async () => {
    const outline = outlineOf(["Tugs", 1], ["The safety rules", 10], ["Ropes", 14, 2], ["Fees", 20]);
    const { pages } = (await indexOf(pagesWith(30, {}), outline)).rank("describe safety rules");
    expect(pages.toSorted((a, b) => a - b)).toEqual(Array.from({ length: 13 }, (_, at) => at + 8));
    expect(pages.slice(-2)).toEqual([9, 8]);
  });

  test.each([
    ["half of what is asked", "safety rules tugs barges", true],
    ["all that is asked but for requests", "please give a brief summary, explain and list safety rules", true],
    ["a third of it", "safety rules tugs barges cranes ropes", false],
    ["less than half", "safety tugs barges", false],
  ])("a title that is %s", async (_, question, isNamed) => {
    const index = await indexOf(pagesWith(30, {}), outlineOf(["Fees", 1], ["The safety rules", 10]));
    expect(index.rank(question).pages.includes(30)).toBe(isNamed);
  });

  test.each([
    ["please summarize tugs", true],
    ["summarize tugs barges", false],
  ])("%s is vague: %s", async (question, vague) => {
    expect((await indexOf(["of the tugs"])).rank(question).vague).toBe(vague);
  });

  test("has no pages for a request alone", async () => {
    expect((await indexOf(["of the summary"])).rank("summary")).toEqual({ pages: [], vague: true });
  });
});

describe("quoted figures", () => {
  const quoting = async (count, quotes, figure) =>
    (await indexOf(Array.from({ length: count }, (_, at) => (at < quotes ? figure : "calm")))).quotedPages.length;

  test.each([
    ["three digits on two pages", 5, 2, "417", 2],
    ["a round figure", 5, 2, "4,100", 0],
    ["a figure on one page", 5, 1, "417", 0],
    ["a figure on ten pages", 20, 10, "417", 10],
    ["a figure on more", 20, 11, "417", 0],
    ["a figure on a tenth of a long document", 150, 15, "417", 15],
    ["a figure on more of it", 150, 16, "417", 0],
  ])("%s", async (_, count, quotes, figure, expected) => {
    expect(await quoting(count, quotes, figure)).toBe(expected);
  });

  test.each([
    [10, [10, 9, 11, 8, 12, 1, 20]],
    [15, [10, 1, 20, 9, 11, 8, 12]],
  ])("a page with %i of them ranks by that number", async (count, expected) => {
    const figures = Array.from({ length: count }, (_, at) => `${at + 11}7`).join(" ");
    const index = await indexOf(pagesWith(20, { 1: figures, 10: "tug", 20: figures }));
    expect(index.rank("tug").pages.slice(0, 7)).toEqual(expected);
  });
});

describe("printed numbers", () => {
  const labelsOf = async (pages, info) => [...(await indexOf(pages, info)).labels.values()].join(" ");
  const footed = (...footers) => footers.map((footer) => ({ footers: [footer] }));

  test.each([
    ["bridge two pages without one", footed("F-7", "", "", "F-10"), "F-7 F-8 F-9 F-10"],
    ["do not bridge three", footed("7", "", "", "", "11"), ""],
    [
      "may be a page's last block",
      [
        ["calm", "7"],
        ["calm", "8"],
      ],
      "7 8",
    ],
    ["may be in a long footer", footed(`${filler(25)} 7`, `${filler(25)} 8`), "7 8"],
    ["are not in a paragraph", [`${filler(35)} 7`, `${filler(35)} 8`], ""],
    ["are not in a table", [[table(["7"])], [table(["8"])], []], ""],
  ])("%s", async (_, pages, expected) => {
    expect(await labelsOf(pages)).toBe(expected);
  });

  test("are the file's own, unless those only count its pages", async () => {
    expect(await labelsOf(footed("7", "8"), { pageLabels: ["i", "ii"] })).toBe("i ii");
    expect(await labelsOf(footed("7", "8"), { pageLabels: ["1", "2"] })).toBe("7 8");
  });
});

describe("sections", () => {
  const TITLES = ["Tugs", "Barges", "Cranes", "Part two: rules of the road"];
  const entries = (first) => TITLES.map((title, at) => `${title} ... ${first + at}`);
  const OPENINGS = ["Tugs", "Barges", "Cranes", "of the road"];
  const blank = (count) => Array(count).fill("calm");
  const scan = { imageNeed: { reason: "scan" } };

  test.each([
    ["a contents page", [entries(2), ...OPENINGS], 4],
    ["one that leads to scans", [entries(2), scan, scan, scan, scan], 4],
    ["one on page 20", [...blank(19), entries(21), ...OPENINGS], 4],
    ["one on page 21", [...blank(20), entries(22), ...OPENINGS], 0],
    ["one whose title is only partly on its page", [entries(2), ...OPENINGS.with(3, "the road")], 0],
    ["one with three entries", [entries(2).slice(0, 3), ...OPENINGS], 0],
    ["an index at the end", [...OPENINGS, entries(1)], 0],
    ["a list of which few lines lead anywhere", [[...entries(2), ...entries(70), ...entries(80)], ...OPENINGS], 0],
    [
      "paragraphs that end in a number",
      [entries(2).map((entry) => `${filler(70)} ${entry}`), scan, scan, scan, scan],
      0,
    ],
    ["headings, failing all else", [[block("heading", "Tugs"), "calm"]], 1],
  ])("from %s", async (_, pages, count) => {
    expect((await indexOf(pages)).sections).toHaveLength(count);
  });

  test("bookmarks that lead nowhere are none", async () => {
    const index = await indexOf(blank(3), outlineOf(["Tugs", 1], ["Barges"], ["Cranes", 3]));
    expect(index.sections.map(({ title }) => title)).toEqual(["Tugs", "Cranes"]);
  });
});

import { describe, expect, test } from "vitest";
import { block, filler, found, indexOf, table } from "./pages.ts";

const GAP = filler(40);

test("a page's score is BM25, plus half its best passage, plus its title", async () => {
  const pages = [`tug ${filler(47)} tug`, [block("heading", "tug crews"), filler(26)], filler(99), filler(119)];
  const [titled, plain] = (await indexOf(pages)).search("tug");
  const rarity = (found, total) => Math.log(1 + (total - found + 0.5) / (found + 0.5));
  const bm25 = (count, length) => (rarity(2, 4) * count) / (count + 1.2 * (0.5 + (0.5 * length) / 75));
  const passage = rarity(3, 300 / 30);
  expect(plain.score).toBeCloseTo(bm25(2, 50) + passage / 2, 6);
  expect(titled.score).toBeCloseTo(bm25(1, 30) + passage / 2 + rarity(1, 4) / 2, 6);
});

describe("the second page comes first for", () => {
  test.each([
    ["a word that fewer pages have", "tug; barge", ["tug calm", "barge calm", "tug calm", "calm calm", "tug calm"]],
    ["two words over one repeated", "tug; barge", [`tug tug tug ${GAP} calm`, `tug calm calm ${GAP} barge`, "barge"]],
    ["being shorter", "tug", [`tug ${GAP}`, "tug"]],
    ["words in one passage", "tug; barge", [`tug ${GAP} barge`, `tug ${filler(20)} barge ${filler(20)}`]],
    ["words near each other", "tug barge", [`barge ${filler(11)} tug`, `barge ${filler(6)} tug ${filler(5)}`]],
    [
      "words near each other, in the query's order",
      "tug barge",
      [`tug ${filler(11)} barge`, `tug ${filler(6)} barge ${filler(5)}`],
    ],
    [
      "words in one block",
      "tug barge",
      [
        ["tug", "barge calm"],
        ["tug calm barge", ""],
      ],
    ],
    ["words side by side", "tug barge pier", ["tug calm barge", "tug barge calm"]],
    ["a subject over a request", "describe; tug", ["describe calm", "tug calm"]],
    ["a code among other words", "find A-7", ["a calm 7", "a 7 calm"]],
    ["a caption", "tug", ["tug crews", [block("caption", "tug crews")]]],
    ["a bold line", "tug", ["tug crews", [block("paragraph", "tug crews", { bold: true })]]],
    ["an italic line", "tug", ["tug crews", [block("paragraph", "tug crews", { italic: true })]]],
    [
      "a column's name",
      "tug",
      [[table(["calm", "calm"], ["calm", "tug"])], [table(["calm", "tug"], ["calm", "calm"])]],
    ],
    ["a row's name", "tug", [[table(["calm", "calm"], ["calm", "tug"])], [table(["calm", "calm"], ["tug", "calm"])]]],
    [
      "a title with no other subject",
      "tug",
      [[block("heading", "tug crew pay")], [block("heading", "of the tug")], "of the"],
    ],
    ["a figure's description", "tug", ["tug crews", [{ type: "figure", alt: "tug crews", rows: [] }]]],
  ])("%s", async (_, query, pages) => {
    expect((await found(pages, query))[0]).toBe(2);
  });
});

test("a long bold paragraph is no label", async () => {
  const text = `tug ${filler(25)}`;
  expect(await found([text, [block("paragraph", text, { bold: true })]], "tug")).toEqual([1, 2]);
});

test("an item's marker and a figure's words are searched", async () => {
  const pages = [[block("listItem", "tugs")], [{ type: "figure", rows: [["Tugs", "12"], ["Barges"]] }]];
  const index = await indexOf(pages);
  expect(index.search("b tugs")[0].snippet).toBe("(b) tugs");
  expect(index.search("12")[0].snippet).toBe("Tugs | 12\nBarges");
});

test("ten pages are listed unless more are asked for", async () => {
  expect(await found(Array(12).fill("tug"), "tug")).toHaveLength(10);
});

describe("a snippet", () => {
  const snippetOf = async (blocks, query) => (await indexOf([blocks])).search(query)[0].snippet;

  test("has about 300 characters, two fifths of them before the match", async () => {
    const snippet = await snippetOf(`${filler(90)} tug ${filler(90)}`, "tug");
    expect(snippet).toBe(`…${filler(23)} tug ${filler(36)}…`);
  });

  test("is of the first best passage, and starts at its last needed word", async () => {
    expect(await snippetOf(["tug", "tug barge", GAP, "tug barge again"], "tug; barge")).toMatch(/^tug barge\ncalm/);
  });

  test("reads on past a short match into a sentence that it cannot finish", async () => {
    expect(await snippetOf(`A tug. Then ${filler(90)}`, "tug")).toMatch(/^A tug\. Then calm.*…$/);
  });

  test("marks no cut at the end of a line, or of the page", async () => {
    expect(await snippetOf(["A tug", "x".repeat(400)], "tug")).toBe("A tug");
    expect(await snippetOf(`${"x".repeat(400)}1 tug.`, "1")).toBe("…1 tug.");
  });

  test("stops before the next title, once it has shown some text", async () => {
    const blocks = [
      "Intro",
      block("heading", "Tugs"),
      block("paragraph", "Fleet", { bold: true }),
      block("heading", "Names"),
      "Ajax",
      block("heading", "Barges"),
      "None",
    ];
    expect(await snippetOf(blocks, "tugs")).toBe("Tugs\nFleet\nNames\nAjax");
    expect(await snippetOf(blocks, "ajax; barges")).toBe("Ajax\nBarges\nNone");
  });

  test("leaves out empty cells, and a header that would fill it", async () => {
    expect(await snippetOf([table([filler(20), "Crew"], ["Tug", "", "4"])], "tug")).toBe(
      `${filler(20)} | Crew\nTug | 4`,
    );
    expect(await snippetOf([table([GAP, "Crew"], ["Tug", "4"])], "tug")).toBe("Tug | 4");
  });
});

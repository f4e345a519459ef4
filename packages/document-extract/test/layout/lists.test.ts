import { lines, picture, rule, shade, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { markdown, paragraph, paragraphs, readPage, whole } from "./pages.ts";

const LOG = paragraph(72, 500, "Log");
const MONO = { font: "Mono" };
/** Each item is where its marker starts, the marker, where its text starts, and its text. */
const list = (items, style) =>
  items
    .map(
      ([x, marker, textX, value], row) =>
        text(x, 200 + 14 * row, marker, style) + text(textX, 200 + 14 * row, value, style),
    )
    .join("");

describe("lists", () => {
  test.each([
    [
      "counters set flush right",
      [
        [72, "viii.", 100, "Bow"],
        [84, "xi.", 100, "Stern"],
      ],
      "- viii. Bow\n- xi. Stern",
    ],
    [
      "numbers that count on, however far in",
      [
        [72, "1.", 90, "Bow"],
        [90, "2.", 108, "Stern"],
      ],
      "1. Bow\n2. Stern",
    ],
    [
      "letters that do",
      [
        [72, "(a)", 90, "Bow"],
        [90, "(b)", 108, "Stern"],
      ],
      "- (a) Bow\n- (b) Stern",
    ],
    [
      "Roman numerals that do",
      [
        [72, "III.", 90, "Bow"],
        [90, "IV.", 112, "Stern"],
      ],
      "- III. Bow\n- IV. Stern",
    ],
    [
      "a list of numerals under the letter h",
      [
        [72, "h.", 90, "Bow"],
        [90, "i.", 108, "Rail"],
      ],
      "- h. Bow\n    - i. Rail",
    ],
    [
      "bullets a little out of line",
      [
        [72, "•", 84, "Bow"],
        [77, "•", 89, "Stern"],
      ],
      "- Bow\n- Stern",
    ],
    [
      "an asterisk under an item",
      [
        [72, "•", 84, "Hull"],
        [84, "–", 96, "Bow"],
        [96, "∗", 108, "Rail"],
      ],
      "- Hull\n    - Bow\n        - Rail",
    ],
    [
      "an asterisk after a list",
      [
        [72, "•", 84, "Hull."],
        [72, "*", 84, "In metres"],
      ],
      "- Hull.\n\n\\* In metres",
    ],
    [
      "Word's bullets as letters",
      [
        [72, "•", 90, "Hull"],
        [90, "o", 108, "bow"],
        [108, "§", 126, "Rail"],
      ],
      "- Hull\n    - bow\n        - Rail",
    ],
    [
      "clause numbers under an item",
      [
        [72, "1.", 90, "Hull"],
        [90, "1.1", 120, "Bow"],
        [120, "1.1.1", 160, "Rail"],
      ],
      "1. Hull\n    - 1.1 Bow\n        - 1.1.1 Rail",
    ],
    [
      "clause numbers with no first part",
      [
        [72, ".1", 100, "Bow"],
        [72, ".2", 100, "Stern"],
      ],
      "- .1 Bow\n- .2 Stern",
    ],
    ["a clause that stands alone", [[72, "1.1", 100, "Bow"]], "1.1 Bow"],
    ["a section sign before its number", [[72, "§", 90, "12 Berths"]], "§ 12 Berths"],
    [
      "a figure before its unit",
      [
        [72, "•", 84, "Draught"],
        [96, "3.5", 125, "metres"],
      ],
      "- Draught\n\n3.5 metres",
    ],
  ])("%s", async (_, items, expected) => {
    expect(await markdown(list(items))).toBe(expected);
  });

  test.each([
    ["a telephone number", "(503) 555 0142"],
    ["a typed rule", "- - - - x"],
  ])("%s is no item", async (_, value) => {
    expect((await readPage(text(72, 200, value))).blocks[0].type).toBe("paragraph");
  });

  test.each([
    ["tens", "19.", "20."],
    ["Roman tens", "xix.", "xx."],
  ])("counters go on past %s", async (_, first, second) => {
    expect(
      await markdown(
        list([
          [72, first, 100, "Bow"],
          [90, second, 120, "Stern"],
        ]),
      ),
    ).not.toContain("    ");
  });

  test.each([
    ["far in is at the top level", 160, "- Bow\n- Stern"],
    ["a few ems in is nested", 120, "- Bow\n    - Stern"],
    ["with its text a little further in is nested", 84, "- Bow\n    - Stern"],
  ])("an item %s", async (_, x, expected) => {
    expect(
      await markdown(
        list([
          [72, "•", 90, "Bow on the north side"],
          [x, "•", x + 10, "Stern"],
        ]),
      ),
    ).toBe(expected.replace("Bow", "Bow on the north side"));
  });

  test("a paragraph ends a list", async () => {
    const page = text(72, 200, "• Bow.") + text(72, 230, "Then:") + text(96, 260, "• Stern");
    expect((await readPage(page)).blocks.at(-1)).toMatchObject({ type: "listItem", depth: 0 });
  });

  test("a Courier o needs no tab, and has a bullet for its marker", async () => {
    const { blocks } = await readPage(text(72, 200, "o", MONO) + text(83, 200, "Bow"));
    expect(blocks).toMatchObject([{ type: "listItem", marker: "•" }]);
  });

  test.each([
    ["a speck", shade(76, 196, 1.5, 1.5, 0)],
    ["an oblong", shade(72, 194, 5, 4, 0)],
    ["a dot far from the text", shade(60, 194, 4, 4, 0)],
    ["a dot above the line", shade(72, 189, 4, 4, 0)],
    ["a dot after the text", shade(110, 194, 4, 4, 0)],
    ["a dot on the text", shade(86, 194, 4, 4, 0.5)],
  ])("%s is no bullet", async (_, shape) => {
    expect(await markdown(shape + text(84, 200, "Bow"))).toBe("Bow");
  });

  test("a counter may touch its text", async () => {
    expect(await markdown(lines(72, 200, ["II. Bow", "III.Stern"]))).toBe("- II. Bow\n- III. Stern");
  });

  test("the Portuguese article is no bullet in a stretched line", async () => {
    expect(await markdown(text(72, 200, "o") + text(88, 200, "mar", { size: 11 }) + text(116.5, 200, "alto"))).toBe(
      "o mar alto",
    );
  });

  test("a Courier o before fixed-width text makes a list and not code", async () => {
    const items = list(
      [
        [72, "o", 90, "berth.depth"],
        [72, "o", 90, "berth.length"],
      ],
      MONO,
    );
    expect(await markdown(items + LOG)).toBe(paragraphs("- `berth.depth`\n- `berth.length`", whole("Log")));
  });

  test.each([
    ["squares", (y) => shade(72, y - 13, 13, 13, 0.4)],
    ["pictures", (y) => picture(72, y - 11, 10, 10)],
  ])("a slide's bullets may be %s, and its items are no headings", async (_, bullet) => {
    const large = { size: 22 };
    const slide =
      bullet(200) +
      text(96, 200, "Two on watch", large) +
      bullet(250) +
      text(96, 250, "Logs kept", large) +
      text(96, 300, "(Rule 12)", large);
    expect(await markdown(slide + LOG)).toContain(paragraphs("- Two on watch\n- Logs kept", "(Rule 12)"));
  });

  test("the key of a chart is no bullet", async () => {
    expect(await markdown(shade(72, 193, 7, 7, 0.4) + text(84, 200, "Tugs"))).toBe("Tugs");
  });
});

describe("fixed-width type", () => {
  test.each([
    ["after a label", text(72, 200, "Ship:") + text(102, 200, "TERN", MONO), "Ship: TERN"],
    ["across from a label", text(72, 200, "Ship") + text(140, 200, "TERN", MONO), "Ship TERN"],
    ["under a small label", text(72, 186, "Ship", { size: 7 }) + text(72, 200, "TERN", MONO), "Ship\n\nTERN"],
    ["on a ruled blank", text(72, 200, "TERN", MONO) + rule(70, 203, 200, 203), "TERN"],
  ])("%s is a typed value", async (_, page, expected) => {
    expect(await markdown(page + LOG)).toBe(paragraphs(expected, whole("Log")));
  });

  test.each([
    ["in a sentence", text(72, 200, "Call") + text(94, 200, "moor", MONO), "Call `moor`"],
    [
      "under a sentence",
      text(72, 186, "Run this:") + text(72, 200, "make all", MONO),
      "Run this:\n\n```\nmake all\n```",
    ],
    ["that assigns after a label", text(72, 200, "Rule:") + text(102, 200, "a = b", MONO), "Rule: `a = b`"],
    [
      "on the next line of a listing",
      text(72, 186, "make", { ...MONO, size: 8 }) +
        text(72, 200, "install", MONO) +
        text(72, 214, "clean", MONO) +
        rule(300, 203, 400, 203),
      "```\nmake\ninstall\nclean\n```",
    ],
    [
      "far above a rule",
      text(72, 200, "make", MONO) + rule(70, 212, 200, 212) + rule(70, 188, 200, 188),
      "```\nmake\n```",
    ],
    ["with a blank line", text(72, 200, "make", MONO) + text(72, 224, "install", MONO), "```\nmake\n\ninstall\n```"],
    ["that is an address", text(72, 200, "See:") + text(102, 200, "http://a.org", MONO), "See: `http://a.org`"],
  ])("%s is code", async (_, page, expected) => {
    expect(await markdown(page + LOG)).toBe(paragraphs(expected, whole("Log")));
  });
});

test("a page that is all a program is code", async () => {
  const program = ["if (tide < 2) {", "wait", "for", "it", "}"];
  expect(await markdown(lines(72, 200, program, MONO))).toBe(["```", ...program, "```"].join("\n"));
});

test("an item's bold opening may run over a line", async () => {
  const first = text(72, 200, "• Meeting of the harbour board on the north", { font: "Bold" });
  const second = `BT 80 578 Td /Bold 11 Tf (Pier: ) Tj /Regular 11 Tf (all are welcome.) Tj ET\n`;
  expect((await readPage(first + second)).blocks).toHaveLength(1);
});

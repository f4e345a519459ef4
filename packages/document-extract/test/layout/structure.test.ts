import { buildPdf, lines, picture, rule, shade, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { plainText } from "../../src/index.ts";
import { annotated, extract, field, markdown, paragraph, paragraphs, readPage, rect, whole } from "./pages.ts";

const LOG = paragraph(72, 300, "Log");

describe("lists, code and styles", () => {
  test("rows that stand too close for a table keep their line breaks", async () => {
    const ships = ["AURORA", "AVALON", "AUTUMN", "ANCHOR", "AZALEA"];
    const row = (ship, index) =>
      text(72, 200 + 14 * index, ship) +
      text(124, 200 + 14 * index, "Outer quay", { font: "Italic" }) +
      text(181, 200 + 14 * index, "12.4");
    const { blocks } = await readPage(ships.map(row).join(""));
    expect(blocks.map(({ spans }) => spans.map((span) => span.text).join(""))).toEqual(
      ships.map((ship) => `${ship} Outer quay 12.4`),
    );
  });

  test("lists nest by their indent, and items wrap", async () => {
    const item = (x, y, marker, value) => text(x, y, marker) + text(x + 18, y, value);
    const content =
      item(72, 200, "1.", "Check the lines and the fenders before") +
      text(90, 214, "the tide turns") +
      item(96, 228, "•", "Bow") +
      item(96, 242, "•", "Stern") +
      item(72, 256, "2.", "Sign the log");
    expect(await markdown(content)).toBe(
      "1. Check the lines and the fenders before the tide turns\n    - Bow\n    - Stern\n2. Sign the log",
    );
  });

  test("a bullet may be drawn as a shape", async () => {
    const content = [200, 214].map((y) => shade(72, y - 6, 4, 4, 0)).join("") + lines(84, 200, ["Bow", "Stern"]);
    expect(await markdown(content)).toBe("- Bow\n- Stern");
  });

  test("the asterisk of a note stays", async () => {
    expect(await markdown(text(72, 200, "* In metres."))).toBe("\\* In metres.");
  });

  test("code keeps its lines and indentation", async () => {
    const code = ["if (tide < 2) {", "    wait(*now);  // low", "}"];
    expect(await markdown(LOG + lines(72, 400, code, { font: "Mono" }))).toBe(
      paragraphs(whole("Log"), ["```", ...code, "```"].join("\n")),
    );
  });

  test("a typewritten page is not code", async () => {
    expect(await markdown(paragraph(72, 200, "Log", { font: "Mono" }))).toBe(whole("Log"));
  });

  test("styles become Markdown, and plain text has none", async () => {
    const words = [
      ["Regular", "Add "],
      ["Bold", "fresh "],
      ["Italic", "cold "],
      ["Regular", "H"],
    ];
    const drawn = words.map(([font, value]) => `/${font} 11 Tf (${value}) Tj`).join(" ");
    const page = await readPage(
      `BT 72 500 Td ${drawn} /Regular 7 Tf -2 Ts (2) Tj /Regular 11 Tf 0 Ts (O <now>.) Tj ET`,
    );
    expect(page.text).toBe("Add **fresh** *cold* H<sub>2</sub>O &lt;now>.");
    expect(plainText(page.blocks)).toBe("Add fresh cold H2O <now>.");
  });

  test("a line through text strikes it out, and one under it does not", async () => {
    const content =
      text(72, 200, "pay ten two now", { font: "Mono", size: 10 }) + rule(96, 197, 114, 197) + rule(120, 202, 138, 202);
    expect(await markdown(content)).toBe("pay ~~ten~~ two now");
  });

  test("dot leaders are shortened", async () => {
    expect(await markdown(text(72, 200, `Berths ${".".repeat(40)} 12`))).toBe("Berths ... 12");
  });
});

describe("forms and comments", () => {
  test("ticks stand by their labels", async () => {
    const tick = (x, state) => field([x, 190, x + 12, 202], `/FT /Btn /T (t${x}) /V /${state} /AS /${state}`);
    const page = annotated(text(90, 200, "Laden") + text(190, 200, "In ballast"), tick(72, "Off"), tick(172, "Yes"));
    expect(await markdown(page)).toBe("[ ] Laden [x] In ballast");
  });

  test("values part a line that has several blanks", async () => {
    const line = text(72, 200, "Ship: ________ Flag: ________", { font: "Mono", size: 10 });
    const value = (x, typed) => field([x, 188, x + 48, 203], `/FT /Tx /T (f${x}) /V (${typed})`);
    expect(await markdown(annotated(line, value(198, "Malta"), value(108, "Tern")))).toMatch(
      /^Ship: Tern _+ Flag: Malta _+$/,
    );
  });

  test("a field with no label is given its name", async () => {
    expect(await markdown(annotated("", field([72, 190, 200, 205], "/FT /Tx /T (Berth) /V (North)")))).toBe(
      "Berth: North",
    );
  });

  test("a highlight quotes its text", async () => {
    const quad = "/QuadPoints [96 602 138 602 96 589 138 589]";
    const highlight = `/Subtype /Highlight ${rect(96, 190, 138, 203)} ${quad} /Contents (Why?\\n# Really)`;
    expect(await markdown(annotated(text(72, 200, "pay ten two now", { font: "Mono", size: 10 }), highlight))).toBe(
      "pay ten two now\n\n> Comment on “ten two”: Why? # Really",
    );
  });

  test("a link over no text is listed", async () => {
    const link = `/Subtype /Link ${rect(72, 500, 200, 600)} /A << /S /URI /URI (https://example.org/map) >>`;
    const { text: result } = await extract(buildPdf([annotated(LOG, link)]));
    expect(result).toContain(paragraphs(whole("Log"), "https://example.org/map"));
  });
});

describe("icons", () => {
  const around = (icon) =>
    lines(72, 200, ["Open the log of the tug and then"]) +
    text(72, 230, "touch") +
    icon +
    text(122, 230, "to start the watch.");

  test("a picture between two words leaves a mark, and its tall line stays in the sentence", async () => {
    expect(await markdown(around(picture(100, 211, 20, 20)))).toBe(
      "Open the log of the tug and then touch [icon] to start the watch.",
    );
  });

  test.each([
    ["a low one", picture(100, 222, 20, 8)],
    ["one most of an em from each word", picture(107, 222, 7, 8)],
    ["one half an em above the line", picture(100, 210, 20, 14.5)],
    ["one three lines tall", picture(100, 200, 20, 30)],
    ["one that the last word touches", picture(97, 211, 22, 20)],
  ])("so does %s", async (_, icon) => {
    expect(await markdown(around(icon))).toContain("touch [icon] to");
  });

  test("so does a drawing", async () => {
    expect(await markdown(around("100 562 m 120 570 l 110 581 l f "))).toContain("touch [icon] to");
  });

  test.each([
    ["a shape around a word", `100 562 m 120 570 l 110 581 l S ${text(104, 230, "it")}`],
    ["a speck", picture(100, 227, 20, 3)],
    ["a flat picture", picture(100, 225, 20, 5)],
    ["a tall picture", picture(100, 190, 20, 40)],
    ["one above the line", picture(100, 206, 20, 14)],
    ["one far from the next word", picture(100, 222, 8, 8)],
    ["one far from the last", picture(113, 222, 8, 8)],
    ["one behind the words", picture(90, 211, 40, 20)],
  ])("%s leaves none", async (_, icon) => {
    expect(await markdown(around(icon))).not.toContain("[icon]");
  });
});

import { lines, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { markdown } from "../layout/pages.ts";
import { mapFromA, readPage, readTexts, unicodeMap } from "./reading.ts";

/** Draws `shown` in a font whose codes, from A on, have these texts and widths. */
function inFont(name, glyphs, shown) {
  const widths = glyphs.map(([, width = 500]) => width).join(" ");
  const font = `/Subtype /Type1 /BaseFont /${name} /FontDescriptor << /Flags 4 /FontFile2 @program >> /FirstChar 65 /Widths [${widths}] /ToUnicode @map`;
  return [
    { content: `BT /F 12 Tf 72 400 Td (${shown}) Tj ET`, fonts: `/F << ${font} >>` },
    { objects: { program: { data: "" }, map: mapFromA(glyphs.map(([value]) => value)) } },
  ];
}

test.each([
  ["a space", [" ", 0], ["า"]],
  ["nothing", ["\ufffd", 0], ["า"]],
  ["the whole vowel", ["ำ", 0], ["า"]],
  ["a space, and sara aa to the whole vowel", [" ", 0], ["ำ"]],
])("reads Thai whose ring of sara am is mapped to %s", async (_, ring, saraAa) => {
  expect(await markdown(...inFont("Thai", [["น"], ring, saraAa, ["้", 0]], "ABCACABDC"))).toBe("นำนาน้ำ");
});

test.each([
  ["-\u00ad\u2010", "-"],
  [";\u037e", ";"],
  ["--", "--"],
  ["fi", "fi"],
])("reads a glyph mapped to %j as %j", async (mapped, expected) => {
  expect(await readTexts(...inFont("Text", [["a"], [mapped]], "ABA"))).toEqual([`a${expected}a`]);
});

test.each([
  ["Wingdings", "\uf0a8\uf06e\uf0fe\uf0a7", "☐■☑•"],
  ["Wingdings2", "\uf0a3\uf052\uf054", "☐☑☒"],
  ["Wingdings-3", "\uf070\uf071", "▲▼"],
  ["Webdings", "\uf061\uf072\uf063\uf067", "✓✗☐■"],
  ["ZapfDingbats", "\uf034\uf06f\uf06e", "✔❏■"],
  ["MonotypeSorts", "48", "✔✘"],
])("reads the symbols of a subset of %s", async (name, mapped, expected) => {
  const glyphs = [...mapped].map((character) => [character]);
  expect(await readTexts(...inFont(name, glyphs, "ABCD".slice(0, glyphs.length)))).toEqual([expected]);
});

test.each([
  ["AdvPS7DA6", 833, "1256,.#$", "+−=±<>≤≥"],
  ["MathematicalPi-One", 833, "3,", "×<"],
  ["AdvP4C4E74", 770, "¼þðÞ", "=+()"],
  ["AdvP4C4E51", 270, ":;=", ".,/"],
  ["AdvPS7CFD", 630, "£", "×"],
  ["txsyc", 636, ",<", "≠∉"],
  ["CMEX10", 556, "b", "ˆ"],
  ["MathDesign-CH-Regular-Symbol-10", 833, "p", "√"],
  ["AdvPS405B6", 500, "1256,.", "1256,."],
  ["WideTypewriter", 833, "1256,.", "1256,."],
])("reads the signs of %s, %i wide, that are given as %s", async (name, width, mapped, expected) => {
  const glyphs = [...mapped].map((character) => [character, width]);
  expect(await readTexts(...inFont(name, glyphs, "ABCDEFGH".slice(0, glyphs.length)))).toEqual([expected]);
});

test("reads the symbols that Linotype names by number", async () => {
  const names = "/H11002 /H11005 /H11006 /H11021 /H11022 /H11032 /H11034 /H11350 /H9004 /H9262";
  const font = `/Subtype /Type1 /BaseFont /Pi /Encoding << /Differences [65 ${names}] >> /FirstChar 65 /Widths [${"833 ".repeat(10)}]`;
  const page = { content: "BT /F 12 Tf 72 400 Td (ABCDEFGHIJ) Tj ET", fonts: `/F << ${font} >>` };
  expect(await readTexts(page)).toEqual(["−=±<>′°≥Δμ"]);
});

test("reads Zapf Dingbats by its codes, and Wingdings by its glyphs' names or places", async () => {
  const descriptor = "/FontDescriptor << /Flags 4 /FontFile2 @program >>";
  const fonts =
    "/Z << /Subtype /Type1 /BaseFont /ZapfDingbats /Encoding /WinAnsiEncoding >> " +
    `/N << /Subtype /Type1 /BaseFont /Wingdings ${descriptor} /Encoding << /Differences [1 /boxcheckbld] >> >> ` +
    `/G << /Subtype /Type0 /Encoding /Identity-H /DescendantFonts [<< /Subtype /CIDFontType2 /BaseFont /Wingdings ${descriptor} >>] >>`;
  const content = "BT /Z 9 Tf 99 99 Td (4) Tj /N 9 Tf 0 20 Td <01> Tj /G 9 Tf 0 20 Td <008600840039> Tj ET";
  expect(await readTexts({ content, fonts }, { objects: { program: { data: "" } } })).toEqual(["✔", "☑", "☐■✓"]);
});

test.each([
  ["The Önancial year of the Örm, and its Öddles", "The financial year of the firm, and its fiddles"],
  ["The e§ect of ináation on the áow", "The effect of inflation on the flow"],
  ["InformaƟon for the naƟon", "Information for the nation"],
  ["Informa5on for the na5on at 5pm", "Information for the nation at 5pm"],
  ["The \ufffdrst in\ufffduence", "The first influence"],
])("mends the ligatures of %s", async (drawn, expected) => {
  expect(await readTexts(text(72, 72, drawn, { font: "Unicode" }))).toEqual([expected]);
});

test.each([
  "The Österreich report, by Öztürk",
  "The café and the idées variées",
  "Herr Önal kommt",
  "the chu\u0309ng to\u0323c and phu\u0323ng",
  "The iPhone and ma5on",
])("leaves %s alone", async (drawn) => {
  expect(await readTexts(lines(72, 72, [drawn], { font: "Unicode" }))).toEqual([drawn]);
});

test("reads leader dots whose ActualText says nothing", async () => {
  const dots = `/Span << /ActualText <feff0008${"fffd".repeat(4)}> >> BDC ${text(200, 72, "....")} EMC`;
  expect(await readTexts(dots)).toEqual(["...."]);
});

test("passes over operators inside a text array, and ends one that is never closed", async () => {
  const content = "BT /Regular 9 Tf 99 99 Td [(Fees) 0 Tc -280 (are) 0 Tw -280 (due)] TJ [(!) TJ 0 20 Td (Next) Tj ET";
  expect(await readTexts(content)).toEqual(["Fees are due!", "Next"]);
});

test.each([
  ["in the tile that is painted", 100, "300 630 100 30", [{ text: "PAID", left: 302 }]],
  ["not when the tile is hatching", 10, "0 0 600 600", []],
])("reads the words of a pattern, %s", async (_, width, area, runs) => {
  const entries = `/PatternType 1 /BBox [0 0 ${width} 30] /XStep ${width} /YStep 30`;
  const tile = { data: "BT /Regular 9 Tf 2 5 Td (PAID) Tj ET", entries };
  const page = { content: `/Pattern cs /P scn ${area} re f`, resources: "/Pattern << /P @tile >>" };
  expect((await readPage(page, { objects: { tile } })).runs).toMatchObject(runs);
});

test("takes a ligature's name over a map that gives one of its letters", async () => {
  const fonts =
    "/F << /Subtype /Type1 /BaseFont /Helvetica /Encoding << /Differences [1 /T_h /fi] >> /ToUnicode @map >>";
  const objects = { map: unicodeMap("2 beginbfchar <01> <0068> <02> <0069> endbfchar") };
  expect(await readTexts({ content: "BT /F 9 Tf 99 99 Td (\x01e \x02rm) Tj ET", fonts }, { objects })).toEqual([
    "The firm",
  ]);
});

test("calls a legacy Indic font's Latin letters garbled, and not its Indic ones", async () => {
  expect((await readPage(...inFont("KrutiDev010", [["H"], ["k"]], "ABAB"))).garbled).toBe(true);
  expect((await readPage(...inFont("KrutiDev010", [["भ"], ["र"]], "ABAB"))).garbled).toBe(false);
});

test("reads the bullet of LaTeX's bitmap symbol font", async () => {
  const fonts =
    "/F << /Subtype /Type3 /FontMatrix [.001 0 0 .001 0 0] /FirstChar 136 /Widths [500] /Encoding << /Differences [136 /a136] >> >>";
  expect(await readTexts({ content: "BT /F 9 Tf 99 99 Td <88> Tj ET", fonts })).toEqual(["•"]);
});

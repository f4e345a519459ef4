import { lines, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { isEastAsian, isIdeographic, isUnspaced, lastCode, startsInLowerCase } from "../../src/layout/text/scripts.ts";
import { annotated, backwards, field, markdown, paragraphs } from "./pages.ts";

describe("right-to-left text", () => {
  test.each([
    [`.${backwards("ספינות")} 1,250 ${backwards("בנמל עגנו")}`, "בנמל עגנו 1,250 ספינות."],
    [`${backwards("לנמל היום")} Sea Star 2 ${backwards("הספינה הגיעה")}`, "הספינה הגיעה Sea Star 2 לנמל היום"],
    [`${backwards("سفينة")} ١٢٣ ${backwards("وصلت")}`, "وصلت ١٢٣ سفينة"],
    [`The sign says ${backwards("ברוך הבא")} in blue`, "The sign says ברוך הבא in blue"],
    [`${backwards("בנמל")} 1998-2001 ${backwards("בשנים")}`, "בשנים 1998-2001 בנמל"],
    [`${backwards("سفينة")} 2001-1998 ${backwards("وصلت")}`, "وصلت 1998-2001 سفينة"],
    [`${backwards("בנמל")} 15% ${backwards("עלייה")}`, "עלייה 15% בנמל"],
    [`${backwards("سفينة")} %15 ${backwards("وصلت")}`, "وصلت 15% سفينة"],
    [`${backwards("לנמל היום")} Star (II) ${backwards("הספינה הגיעה")}`, "הספינה הגיעה Star (II) לנמל היום"],
    [`${backwards("לנמל היום")} (Star) ${backwards("הספינה הגיעה")}`, "הספינה הגיעה (Star) לנמל היום"],
    [`${backwards("רוחב")} > ${backwards("אורך")}`, "אורך < רוחב"],
    // Brackets as they look, and as they were typed.
    [`${backwards("פתוח")} (${backwards("הישן")}) ${backwards("הנמל")}`, "הנמל (הישן) פתוח"],
    [backwards("הנמל (הישן) פתוח"), "הנמל (הישן) פתוח"],
    ["\ufee1\ufefc\ufeb3", "سلام"],
  ])("%s", async (visual, logical) => {
    expect(await markdown(text(72, 200, visual))).toBe(logical);
  });

  test("an OCR layer may store its words as they are typed", async () => {
    const words = ["שלום", "לכם", "אנשים", "טובים"];
    const layer = words.map((word, index) => text(300 - 32 * index, 200, word));
    expect(await markdown(layer.join(""))).toBe(words.join(" "));
  });

  test("a line with more Latin letters takes the direction of its column", async () => {
    const mixed = `Sea Star Express ${backwards("היא")}`;
    expect(await markdown(lines(72, 200, [backwards("הספינה הגיעה לנמל היום בבוקר"), mixed]))).toContain(
      "היא Sea Star Express",
    );
  });

  test("two Latin lines among Hebrew ones are read as a paragraph from the left", async () => {
    const hebrew = Array(4).fill(backwards("הספינה הגיעה לנמל היום בבוקר ויצאה בערב."));
    const latin = ["The ship came in at noon and left again", "By dusk."];
    expect(await markdown(lines(72, 200, [...hebrew, ...latin]))).toMatch(
      /\n\nThe ship came in at noon and left again By dusk\.$/,
    );
  });

  test("columns are read from the right", async () => {
    const column = (word) => [...Array(4).fill(`${word} נפתח בבוקר ונסגר בערב בכל יום`), "סוף."];
    const draw = (right, word) =>
      column(word).map((line, row) =>
        text(
          right - 5.5 * line.replaceAll(" ", "").length - 2.75 * (line.split(" ").length - 1),
          200 + 14 * row,
          backwards(line),
        ),
      );
    expect(await markdown([...draw(280, "השער"), ...draw(520, "הנמל")].join(""))).toBe(
      paragraphs(column("הנמל").join(" "), column("השער").join(" ")),
    );
  });

  test("a form value keeps its order", async () => {
    const value = Buffer.from("\ufeffרחוב הים 12", "utf16le").swap16().toString("hex");
    const page = annotated(
      text(300, 200, backwards("כתובת:")),
      field([200, 188, 295, 203], `/FT /Tx /T (a) /V <${value}>`),
    );
    expect(await markdown(page)).toBe("כתובת: רחוב הים 12");
  });
});

describe("Chinese, Japanese and Korean", () => {
  const verse = ["港の事務所は夜に入る船をすべて", "記録し料金は月ごとにまとめて支", "払う。"];

  test("lines join without spaces", async () => {
    expect(await markdown(lines(72, 200, verse))).toBe(verse.join(""));
  });

  test("a vertical font reads down, from the right", async () => {
    const drawn = verse.map((line, index) => text(400 - 16 * index, 200, line, { font: "Vertical" }));
    expect(await markdown(drawn.reverse().join(""))).toBe(verse.join(""));
  });

  test("upright glyphs set one below another read down, after a title above them", async () => {
    const glyphs = verse.flatMap((line, x) => [...line].map((glyph, y) => text(400 - 16 * x, 200 + 11 * y, glyph)));
    expect(await markdown(glyphs.join("") + text(300, 150, "港の記録"))).toBe(paragraphs("港の記録", verse.join("")));
  });

  test("a reading follows its word", async () => {
    const content = text(72, 188.5, "とうきょう", { size: 4.4 }) + text(72, 200, "東京の港に船が入る");
    expect(await markdown(content)).toBe("東京<sup>とうきょう</sup>の港に船が入る");
  });

  test.each([
    ["Latin", text(72, 188.5, "Tokyo", { size: 4.4 })],
    ["too large", text(72, 187, "とうきょう", { size: 8 })],
    ["too far above", text(72, 183, "とうきょう", { size: 4.4 })],
  ])("small print that is %s is no reading", async (_, small) => {
    expect(await markdown(small + text(72, 200, "東京の港に船が入る"))).toMatch(/\n\n東京の港に船が入る$/);
  });

  const stack = (value, x, step = 11) => [...value].map((glyph, y) => text(x, 200 + step * y, glyph)).join("");

  test("a stack of glyphs reads down on a level page too", async () => {
    expect(await markdown(lines(72, 400, verse) + stack("港の記録", 400))).toBe(paragraphs("港の記録", verse.join("")));
  });

  test.each([
    ["ideographs on lines of their own", stack("港船海", 400, 16) + stack("山川空", 411, 16), "港山"],
    ["digits", stack("123", 400) + stack("456", 406) + stack("港船", 40), "14"],
  ])("%s are no vertical line", async (_, glyphs, across) => {
    expect(await markdown(lines(72, 400, verse) + glyphs)).toContain(across);
  });

  test("on a vertical page, a lone glyph is the last line", async () => {
    expect(await markdown(stack(verse[0], 400) + stack(verse[1], 384) + stack("払", 368))).toBe(
      `${verse[0]}${verse[1]}払`,
    );
  });

  test("a turned running head stays out of the vertical line under it", async () => {
    const turned = (y, value) => `BT /Regular 8 Tf 0 -1 1 0 397 ${792 - y} Tm (${value}) Tj ET\n`;
    const page = stack(verse[0], 400) + stack(verse[1], 384) + turned(20, "Log") + turned(750, "End");
    expect(await markdown(page)).toContain(verse[0] + verse[1]);
    expect(await markdown(page)).toMatch(/Log\n\n/);
  });

  test("justified Korean keeps its words whole", async () => {
    // A change of colour parts the runs, as a change of font subset does in real files.
    const spaced = (value, grey) =>
      `${grey} g /Unicode 11 Tf <${Buffer.from(value, "utf16le").swap16().toString("hex")}> Tj `;
    const content = `BT 1.8 Tc 72 600 Td ${["모든 ", "사회", "복", "지를 ", "누린다"].map((value, index) => spaced(value, (index % 2) / 4)).join("")}ET`;
    expect(await markdown(content)).toBe("모든 사회복지를 누린다");
  });

  test("Korean wraps inside a word where no space is drawn", async () => {
    const content = lines(72, 200, [
      "항구 사무소는 밤에 들어오는 모든 ",
      "선박을 기록하고 요금은 매달 정산",
      "합니다.",
    ]);
    expect(await markdown(content)).toBe("항구 사무소는 밤에 들어오는 모든 선박을 기록하고 요금은 매달 정산합니다.");
  });
});

test("Thai lines join without spaces", async () => {
  const thai = ["สำนักงานท่าเรือบันทึกเรือทุกลำที่เข้า", "มาในเวลากลางคืน"];
  expect(await markdown(lines(72, 200, thai))).toBe(thai.join(""));
});

test.each([
  ["ligatures", "o\ufb03ce \ufb02oor", "office floor"],
  ["radicals", "\u2f08\u2f1d\u2ed1", "人口長"],
  ["vertical forms", "\ufe41港\ufe42\ufe12", "「港」。"],
  ["letter-spaced ideographs", "目 录", "目录"],
  ["no spaces between Korean letters", "ㄱ ㅏ ㄴ", "ㄱ ㅏ ㄴ"],
  ["a vertical ellipsis", "港\ufe19", "港…"],
  ["sara am", "น\u0e4d\u0e49\u0e32", "น้ำ"],
  ["Vietnamese marks", "Vie\u0323\u0302t", "Việt"],
  ["vowel signs in drawing order", "िकताब और िहन्दी", "किताब और हिन्दी"],
  ["vowel signs, if only one in five shows the order", "िकताब किव किव किव किव", "किताब कवि कवि कवि कवि"],
  ["nothing in typed order", "किताब और हिन्दी", "किताब और हिन्दी"],
  ["nothing that has a meaning of its own", "5 m² ½ ① Ａ ™", "5 m² ½ ① Ａ ™"],
])("folds %s", async (_, drawn, typed) => {
  expect(await markdown(text(72, 200, drawn))).toBe(typed);
});

test.each([
  ["港", "unspaced"],
  ["、", "unspaced"],
  ["𠮷", "unspaced"],
  ["\uf900", "unspaced"],
  ["\ufe41", "unspaced"],
  ["Ａ", "unspaced"],
  ["ก", "phrases"],
  ["ក", "phrases"],
  ["항", "Korean"],
  ...[..."ㄱა᠁😀\ue000ﬁ\ufe80\uffe5"].map((character) => [character, "spaced"]),
])("%s is of a script that is %s", (character, expected) => {
  const code = lastCode(`a${character}`);
  const kind = isUnspaced(code)
    ? isIdeographic(code)
      ? "unspaced"
      : "phrases"
    : isEastAsian(code)
      ? "Korean"
      : "spaced";
  expect(kind).toBe(expected);
});

test("small letters are known in any alphabet", () => {
  expect([..."aéжAÉ{1"].map(startsInLowerCase)).toEqual([true, true, true, false, false, false, false]);
});

test("a vertical line keeps a short number, a mark off its centre and a turned word", async () => {
  const glyphs = [..."港の記録"].map((glyph, y) => text(400, 200 + 11 * y, glyph)).join("");
  const rest = text(399.5, 244, "12") + text(400, 255, "年") + text(405, 263, "、") + text(400, 277, "船");
  const turned = "BT /Regular 11 Tf 0 -1 1 0 401.3 513.5 Tm (tug) Tj ET\n";
  expect(await markdown(glyphs + rest + turned)).toMatch(/^港の記録12年、船 ?tug$/);
});

test("a few stray vowel signs in typed text move nothing", async () => {
  const typed = `${"किताब ".repeat(8)}िक`;
  expect(await markdown(text(72, 200, typed))).toBe(typed);
});

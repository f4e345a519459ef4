import { getDingbatsGlyphsUnicode, ZapfDingbatsEncoding } from "#pdfjs/core.js";

/** From the first code of each stretch to the characters at that code and after it. */
const table = (stretches: Record<number, string>): Map<number, string> =>
  new Map(
    Object.entries(stretches).flatMap(([first, text]) => [...text].map((char, at) => [Number(first) + at, char])),
  );

// Only the symbols that carry meaning in forms and tables. The rest serve as bullets.
// biome-ignore format: a table
const WINGDINGS = table({
  0x28: "☎", 0x2a: "✉", 0x43: "👍👎", 0x4a: "☺😐☹", 0x6c: "●○■☐☐☐☐", 0x78: "☒", 0x81: "①②③④⑤⑥⑦⑧⑨⑩",
  0x8c: "❶❷❸❹❺❻❼❽❾❿", 0xa1: "○○○◉", 0xa8: "☐", 0xdf: "←→↑↓", 0xe7: "←→↑↓", 0xf1: "↑↓", 0xfb: "✗✓☒☑",
});
const WINGDINGS_2 = table({ 0x2a: "☐", 0x4f: "✗✓☒☑☒☒", 0x6a: "①②③④⑤⑥⑦⑧⑨⑩", 0x98: "●○○", 0xa2: "■☐" });
const WINGDINGS_3 = table({ 0x21: "←→↑↓", 0x66: "←→↑↓", 0x70: "▲▼△▽", 0x81: "▲▼", 0xc5: "←→↑↓" });
const WEBDINGS = table({ 0x31: "☐", 0x35: "▲▼", 0x3c: "■●", 0x61: "✓", 0x63: "☐", 0x67: "■", 0x6e: "●", 0x72: "✗" });

/** By their places in the font, for a file that gives no codes: Wingdings does not keep its glyphs in their order. */
const WINGDINGS_GLYPHS = table({ 3: " ", 0x38: "✗✓☒☑", 0x7a: "●○", 0x84: "■☐☐☐☐☐" });
const WINGDINGS_NAMES = new Map(
  Object.entries({
    xmarkbld: "✗",
    checkbld: "✓",
    boxxmarkbld: "☒",
    boxcheckbld: "☑",
    square6: "■",
    box2: "☐",
    box3: "☐",
    box4: "☐",
    boxshadowdwn: "☐",
    boxshadowup: "☐",
  }),
);

const BULLET = "•";
const SPACE = 0x20;
const ZAPF_LAYOUT = /zapf ?dingbats|^dingbats$|monotype ?sorts/i;

/** What a font has to go by for one glyph. */
export interface Dingbat {
  /** Its code in the font's own encoding. */
  code?: number;
  glyphId?: number;
  name?: string;
}

function zapfText({ code = 0, name = "" }: Dingbat): string {
  const points = getDingbatsGlyphsUnicode();
  const point = (/^a\d/.test(name) ? points[name] : undefined) ?? points[ZapfDingbatsEncoding[code] ?? ""];
  return point ? String.fromCodePoint(point) : BULLET;
}

function tableOf(fontName: string): Map<number, string> | undefined {
  if (/webdings/i.test(fontName)) return WEBDINGS;
  const match = /wingdings[ -]?([23])?/i.exec(fontName);
  return match ? (match[1] === "2" ? WINGDINGS_2 : match[1] === "3" ? WINGDINGS_3 : WINGDINGS) : undefined;
}

/** For a font of pictures that stand at the codes of letters, what each one shows. */
export function dingbatReader(fontName: string): ((glyph: Dingbat) => string) | undefined {
  if (ZAPF_LAYOUT.test(fontName)) return zapfText;
  const symbols = tableOf(fontName);
  if (!symbols) return undefined;
  return ({ code, glyphId = -1, name = "" }) => {
    if (code === undefined) return (symbols === WINGDINGS ? WINGDINGS_GLYPHS.get(glyphId) : undefined) ?? BULLET;
    return WINGDINGS_NAMES.get(name) ?? (code === SPACE ? " " : (symbols.get(code) ?? BULLET));
  };
}

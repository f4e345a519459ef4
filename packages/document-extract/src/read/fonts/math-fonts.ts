import type { FontStyle, MathAlphabet } from "../page-content.ts";

/** TeX's fonts of large operators and brackets, and OpenType maths fonts, which hold every symbol in many sizes. */
const SIZED_SYMBOLS_NAME =
  /^(?:cm|[nr]?tx|n?px|eu|MT2?|BL)ex|Extension|MathExt|-Ex-|^esint|^TeX-mathx|^MnSymbol|MT-?Extra|Math(?:-Regular|TeXGyre.*)?$|^STIX(?:Size|Integrals)|^(?:KaTeX|MathJax)_Size/i;

/** STIX keeps its integrals with its script letters. */
const HAS_INTEGRALS = /^STIXMathCalligraphy/;

/** The fonts of letters and signs are known only by name. The first that fits decides. */
const MATH_NAMES: [RegExp, MathAlphabet][] = [
  [/^msbm|^[tp]xsyb|^bbm|^bbold|^dsrom|Blackboard|MathDesignSymbolA|-Syb-|_AMS/i, "blackboard"],
  [/^eufm|^eufb|^[tp]xb?mia|Math-?Frak|(?:KaTeX|MathJax)_Frak/i, "fraktur"],
  [
    /^cmb?sy|^n?[tp]xb?sys?$|^eus[mb]|^rsfs|^MTSY|Math(?:Symbols|Script|Calligraphy)|^MathDesign.*-Symbol-|--M-Sy-|(?:KaTeX|MathJax)_(?:Cal|Scr)/i,
    "script",
  ],
  [/^cmmi|^[rn]?[tp]xb?mi|^eur[mb]|^R?MT2?MI|(?:Math|NewTX|NewPX)B?MI|Math-?(?:Bold)?Italic|--M-\w*Italic/i, "italic"],
  [
    /^msam|^[nr]?[tp]xb?sy|^stmary|^lasy|^TeX-math[ab]|^MathDesign|--M-|^(?:Open|Standard)?Sym(?:bol|L)(?:MT)?(?:$|[-,])|^(?:KaTeX|MathJax)_Main/i,
    "upright",
  ],
];

/** In thousandths of an em. */
const MIN_HANGING_DEPTH = 950;

/** `bounds` are those of all its glyphs. A font of unknown name holds large symbols if they reach further down than up. */
export function mathStyleOf(name: string, [, bottom = 0, , top = 0]: number[]): Pick<FontStyle, "math" | "sized"> {
  const named = MATH_NAMES.find(([pattern]) => pattern.test(name))?.[1];
  const hangs = bottom < -MIN_HANGING_DEPTH && top >= 0 && top < -bottom;
  const sized = SIZED_SYMBOLS_NAME.test(name) || (!named && hangs);
  return { math: sized ? "upright" : named, sized: sized || HAS_INTEGRALS.test(name) };
}

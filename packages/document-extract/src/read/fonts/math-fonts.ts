import type { FontStyle, MathAlphabet } from "../page-content.ts";

/** TeX's fonts of large operators and brackets, and OpenType maths fonts, which hold every symbol in many sizes. */
const SIZED_SYMBOLS_NAME =
  /^(?:cm|[nr]?tx|n?px|eu|MT2?|BL)ex|Extension|MathExt|-Ex-|^esint|MT-?Extra|Math(?:-Regular|TeXGyre.*)?$|^STIX(?:Size|Integrals)|^(?:KaTeX|MathJax)_Size/i;

/** Nothing but its name says that a font is made for formulas. The first that fits decides. */
const MATH_NAMES: [RegExp, MathAlphabet][] = [
  [SIZED_SYMBOLS_NAME, "upright"],
  [/^msbm|^[tp]xsyb|^bbm|^bbold|^dsrom|Blackboard|MathDesignSymbolA|-Syb-|_AMS/i, "blackboard"],
  [/^eufm|^eufb|^[tp]xb?mia|Math-?Frak|(?:KaTeX|MathJax)_Frak/i, "fraktur"],
  [
    /^cmb?sy|^n?[tp]xb?sys?$|^eus[mb]|^rsfs|^MTSY|Math(?:Symbols|Script|Calligraphy)|^MathDesign.*-Symbol-|--M-Sy-|(?:KaTeX|MathJax)_(?:Cal|Scr)/i,
    "script",
  ],
  [/^cmmi|^[rn]?[tp]xb?mi|^eur[mb]|^R?MT2?MI|(?:Math|NewTX|NewPX)B?MI|Math-?(?:Bold)?Italic|--M-\w*Italic/i, "italic"],
  [
    /^msam|^[nr]?[tp]xb?sy|^stmary|^lasy|^MnSymbol|^MathDesign|--M-|^(?:Open|Standard)?Sym(?:bol|L)(?:MT)?(?:$|[-,])|^(?:KaTeX|MathJax)_Main/i,
    "upright",
  ],
];

export const mathAlphabetOf = (fontName: string): MathAlphabet | undefined =>
  MATH_NAMES.find(([pattern]) => pattern.test(fontName))?.[1];

export const hasSizedSymbols = ({ name, math }: FontStyle): boolean =>
  math === "upright" && SIZED_SYMBOLS_NAME.test(name);

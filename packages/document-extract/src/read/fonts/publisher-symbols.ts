// The symbol fonts of many journals give their signs as figures and letters, so that `t = −5.7, p < 0.01` reads as
// `t ¼ 25:7; p , 0:01`.

interface SymbolFont {
  name: RegExp;
  /** In thousandths of an em: the width of all its signs, where the name may also be that of a text font. */
  width?: number;
  /** Pairs of what a glyph is given as and what it draws. */
  signs: string;
}

const FONTS: SymbolFont[] = [
  // Advent's copies of TeX's symbols and of its maths italic.
  { name: /^Adv(?:P4C4E74|MathSymb)/, signs: "¼= þ+ ð( Þ) ½[ f{ g} h⟨ i⟩ j| k‖ 0′ 1∞ 2∈ 8∀ 9∃ !→" },
  { name: /^AdvP4C4E51/, signs: ":. ;, =/ @∂" },
  { name: /^AdvPS7CFD/, signs: "£×" },
  // Cairo gives a glyph of TeX's whose name it does not know by its code. These have no shape that would tell.
  { name: /^(?:cm|[tp]x)ex|MathExtension|^MathDesign.*Extension|--M-Ex-/i, signs: "bˆ cˆ dˆ e˜ f˜ g˜" },
  { name: /^[tp]xsyc|--M-Syc-/, signs: ",≠ <∉" },
  { name: /^MathDesign.*-Symbol-/, signs: "p√" },
  // Mathematical Pi One. Advent's typesetter names its fonts by number.
  {
    name: /^(?:AdvP|MathematicalPi-?One|Universal-?GreekwithMathPi)/,
    width: 833,
    signs: "1+ 2− 3× 4÷ 5= 6± 7∓ ,< .> #≤ $≥",
  },
];

/** What a glyph draws, given the text and the width that its font claims for it. */
export function publisherSymbol(fontName: string, text: string, width: number): string | undefined {
  const font = FONTS.find((font) => font.name.test(fontName) && (!font.width || font.width === Math.round(width)));
  return font?.signs.split(" ").find((pair) => pair[0] === text)?.[1];
}

/** Linotype names the glyphs of these fonts by their numbers in its catalogue. Each row counts on from its first. */
const NUMBERED: [first: number, symbols: string][] = [
  [9001, "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"],
  [9251, "αβγδεζηθικλμνξοπρσςτυφχψω"],
  [11001, "+−×÷=±∓ ∞ ∼ ≡ ≈     <>         ′ °"],
  [11349, "≤≥"],
];

/** The symbol of a glyph name such as `H11001`. */
export function symbolNumbered(name: string): string | undefined {
  const number = Number(/^H(\d+)$/.exec(name)?.[1]);
  const row = NUMBERED.findLast(([first]) => first <= number);
  return row?.[1][number - row[0]]?.trim() || undefined;
}

/** A number as some text writes it. */
export interface WrittenNumber {
  start: number;
  end: number;
  /** Each value that its digits can stand for: `1,234` has two, and so has `(5)`. */
  values: number[];
  /** What a word or sign after it multiplies it by. */
  scale?: number;
  /** The numbers that it would be if its spaces parted them. */
  parts: number[];
}

export type DecimalMark = "." | ",";

const SCALES: [words: string, scale: number][] = [
  ["%|percent|per cent|persen|prozent", 0.01],
  ["trillions?|tn|triliun|[万萬][亿億]|兆|ล้านล้าน", 1e12],
  ["billions?|bn|b|miliar|milliard(?:en?|s)?|mrd|พันล้าน", 1e9],
  ["[亿億]", 1e8],
  ["crores?|千[万萬]", 1e7],
  ["million(?:s|en)?|millones|mio|mn|mm|m|juta(?:an)?|百[万萬]|ล้าน", 1e6],
  ["lakhs?", 1e5],
  ["[万萬]", 1e4],
  ["thousands?|k|ribu(?:an)?|tausend|千|พัน", 1e3],
];
const SCALE_WORD = String.raw`(?:${SCALES.map(([words]) => words).join("|")})(?!\p{sc=Latin})`;
const SCALE_PATTERNS = SCALES.map(([words, scale]) => [new RegExp(`^(?:${words})$`, "i"), scale] as const);
const NUMBER = new RegExp(
  String.raw`(?<minus>(?<![\p{sc=Latin}\d%)])[-−–]\p{Sc}?|\p{Sc} ?[-−])?(?<open>\( ?\p{Sc}? ?)?` +
    String.raw`(?<digits>\d{1,3}(?:[ '’]\d{3}(?!\d)){1,6}(?:[.,]\d+)?|\d+(?:[.,]\d+)*|(?<![\p{L}\d.)])\.\d+)` +
    String.raw`(?<after> ?%?\)|-(?![\p{L}\d]))?(?: ?(?<scale>${SCALE_WORD}))?`,
  "giu",
);
/** As in "(in millions, except per share data)" and "单位：万元". */
const DECLARED_UNIT = new RegExp(
  String.raw`(?:(?:\bin|\bdalam|[(\p{Sc}]) ?(?=[a-z]{3})|(?:单位|單位|หน่วย) ?: ?(?:人民[币幣])?)(${SCALE_WORD})`,
  "giu",
);
const GROUPED = {
  ".": /^(?:\d*|[1-9]\d{0,2}(?:,\d{2,3})*,\d{3})(?:\.\d+)?$/,
  ",": /^(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?$/,
};
const SURE_MARK = { ".": /\d,\d{3}(?:\.\d|,\d{3})/g, ",": /\d\.\d{3}(?:,\d|\.\d{3})/g };

const scaleOf = (word: string): number | undefined => SCALE_PATTERNS.find(([pattern]) => pattern.test(word))?.[1];

/** The units that a page declares for its tables. */
export const declaredScales = (text: string): number[] => [
  ...new Set(
    Array.from(text.matchAll(DECLARED_UNIT), ([, word = ""]) => scaleOf(word) ?? 0).filter((scale) => scale > 1),
  ),
];

/** The mark that a text is sure to use for decimals, where its long numbers all agree. */
export function decimalMarkOf(text: string): DecimalMark | undefined {
  const marks = ([".", ","] as const).filter((mark) => text.search(SURE_MARK[mark]) >= 0);
  return marks.length === 1 ? marks[0] : undefined;
}

function valuesOf(digits: string, mark: DecimalMark | undefined): number[] {
  const possible = ([".", ","] as const).filter((each) => GROUPED[each].test(digits));
  const marks = mark && possible.includes(mark) ? [mark] : possible;
  return [...new Set(marks.map((each) => Number(digits.replaceAll(each === "." ? "," : ".", "").replace(",", "."))))];
}

/** `text` has ASCII digits and plain spaces. */
export function numbersIn(text: string, mark?: DecimalMark): WrittenNumber[] {
  return Array.from(text.matchAll(NUMBER), ({ 0: whole, index, groups = {} }) => {
    const { minus, open, digits = "", after = "", scale } = groups;
    const sizes = valuesOf(digits.replace(/[ '’]/g, ""), mark);
    // Accounts put a negative number in brackets or before its sign, but prose has other uses for both.
    const maybeNegative = (open !== undefined && after.endsWith(")")) || after === "-";
    const signs = minus ? [-1] : maybeNegative ? [1, -1] : [1];
    const parted = digits.includes(" ") ? digits.split(" ") : sizes.length === 0 ? digits.split(",") : [];
    return {
      start: index + (open && !maybeNegative ? whole.indexOf(digits) : 0),
      end: index + (maybeNegative || scale ? whole.length : whole.length - after.length + Number(after.includes("%"))),
      values: signs.flatMap((sign) => sizes.map((size) => sign * size)),
      scale: scaleOf(after.includes("%") ? "%" : (scale ?? "")),
      parts: parted.flatMap((part) => valuesOf(part, mark)),
    };
  });
}

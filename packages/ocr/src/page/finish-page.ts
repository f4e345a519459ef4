import { areaOf, type Box, heightOf, indexBoxes, sharedArea, widthOf } from "../geometry.ts";
import type { LineShape } from "../lines/line-shape.ts";
import type { LineReading } from "../read/read-line.ts";
import { confidenceOf, lengthOf } from "../read/words.ts";
import { sum } from "../statistics.ts";
import type { OcrLine, OcrPage } from "../types.ts";
import { readMarks } from "./marks.ts";
import { orderLines } from "./order-lines.ts";
import type { PageShape } from "./plan-page.ts";
import { tidyWords } from "./tidy-words.ts";
import { typesOf } from "./type-sizes.ts";

/** The confidence that a line needs. The less else speaks for its being print, the more. */
const NEEDED = { amongPrint: 0.45, long: 0.6, short: 0.75, suspect: 0.88 };
/** A page is print if this share of its writing is read with confidence, and suspect below the other. */
const LEGIBLE_SHARE = { print: 0.8, suspect: 0.45 };
/** In pixels. A row of taller shapes that gives no words is a row of pictures. */
const TALLEST_WRITING = 90;
/** In its own heights. A photograph makes no straighter row than this. */
const LONGEST_NOISE = 12;
const SHORT_CELL = 10;
const ILLEGIBLE = "[illegible]";
const NUMBER = /^\$?\d[\d.,]*%?$/;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/gu;

interface ReadLine extends LineReading {
  shape: LineShape;
  text: string;
  confidence: number;
}

const bodyOf = (shape: LineShape): number => Math.max(1, shape.baseline - shape.bodyTop);
/** A row of letters, or a number that was too doubtful to keep. */
function looksLikeWriting({ shape, text }: ReadLine): boolean {
  if (bodyOf(shape) > TALLEST_WRITING) return false;
  if (!shape.onPlainGround) return shape.isLong && widthOf(shape) > LONGEST_NOISE * heightOf(shape);
  return shape.isLong || /\d.?\d/.test(text);
}

/** A letter is about as wide as the body of its line is high. */
const lettersIn = (lines: ReadLine[]): number => sum(lines, ({ shape }) => widthOf(shape) / bodyOf(shape));

/** How much writing there is, and the share of it that is not in `read`. */
function measureWriting(read: ReadLine[], all: ReadLine[], hidden = 0): Pick<OcrPage, "writing" | "unread"> {
  const own = new Set(read);
  const rest = hidden + lettersIn(all.filter((line) => !own.has(line) && looksLikeWriting(line)));
  const writing = lettersIn(read) + rest;
  return { writing: Math.round(writing), unread: rest && rest / writing };
}

/** Holes and parts of the letters of a line that has been read are no writing of their own. */
function withoutFragments(lines: ReadLine[]): ReadLine[] {
  const sure = lines.filter(({ shape, confidence }) => shape.isLong && confidence >= NEEDED.short);
  const near = indexBoxes(sure.map(({ shape }) => shape));
  const isPartOf = (part: Box, whole: Box): boolean =>
    areaOf(part) < areaOf(whole) / 2 && sharedArea(part, whole) > 0.8 * areaOf(part);
  return lines.filter(
    ({ shape, confidence }) =>
      (confidence >= NEEDED.suspect && shape.isLong) || !near(shape).some((whole) => isPartOf(shape, whole)),
  );
}

/** Leaves out the words that the engine makes of a photograph, of handwriting or of a script that it does not know. */
function sortOut(lines: ReadLine[]): { kept: ReadLine[]; illegible: ReadLine[] } {
  const sure = lines.filter(({ shape, confidence }) => shape.isLong && confidence >= NEEDED.short);
  const legible = sure.length === 0 ? 0 : 1 - measureWriting(sure, lines).unread;
  const failed = lines.filter((line) => looksLikeWriting(line) && line.confidence < NEEDED.long);
  const isSuspect = legible < LEGIBLE_SHARE.suspect && (sure.length === 0 || failed.length > sure.length);
  const heights = new Set(sure.map(({ shape }) => Math.round(shape.baseline - shape.top)));
  const isInKnownType = ({ baseline, top }: LineShape): boolean =>
    [-1, 0, 1].some((error) => heights.has(Math.round(baseline - top) + error));
  const isAmongPrint = (shape: LineShape): boolean =>
    legible >= LEGIBLE_SHARE.print && shape.onPlainGround && isInKnownType(shape);
  const isBelievable = ({ shape, text, confidence }: ReadLine): boolean => {
    const letters = text.match(LETTER_OR_DIGIT)?.length ?? 0;
    // One doubtful character takes the confidence of a short cell with it.
    if (isAmongPrint(shape))
      return confidence >= NEEDED[letters === 0 ? "short" : letters > SHORT_CELL ? "long" : "amongPrint"];
    if (letters === 0 || (letters < 3 && !shape.onPlainGround)) return false;
    // Numbers are the same in most scripts.
    if (isSuspect)
      return (
        letters > (failed.length > 0 && !NUMBER.test(text) ? 4 : 0) && text.length > 1 && confidence >= NEEDED.suspect
      );
    return confidence >= (letters === 1 ? NEEDED.suspect : shape.isLong ? NEEDED.long : NEEDED.short);
  };
  const illegible = lines.filter((line) => !isBelievable(line) && isAmongPrint(line.shape) && looksLikeWriting(line));
  return { kept: lines.filter(isBelievable), illegible };
}

/** Stands where print could not be read, so that a cell does not pass for empty or a sentence for whole. */
function placeholderFor(line: ReadLine): ReadLine {
  const { left, right, origin, scale } = line.shape;
  const word = { text: ILLEGIBLE, left: (left - origin) / scale, right: (right - origin) / scale, confidence: 0 };
  return { ...line, words: [word], text: line.text || ILLEGIBLE, shape: { ...line.shape, endsInStop: false } };
}

/** `readings` has one for each request of the page's plan. */
export function finishPage(page: PageShape, readings: LineReading[]): OcrPage {
  const read = readings.map((reading, index) => ({
    ...reading,
    shape: page.lines[index]!,
    text: reading.words.map(({ text }) => text).join(" "),
    confidence: confidenceOf(reading.words),
  }));
  const all = withoutFragments(read);
  const { kept, illegible } = sortOut(all);
  const shown = [...kept, ...illegible.map(placeholderFor)];
  const lines = typesOf(shown).map((type, index): OcrLine => {
    const { words, shape } = shown[index]!;
    const onPage = (x: number): number => shape.origin + x * shape.scale;
    const placed = words.map((word) => ({ ...word, left: onPage(word.left), right: onPage(word.right) }));
    return { ...type, words: tidyWords(placed, type.size, shape.endsInStop) };
  });
  const byLanguage = [...Map.groupBy(kept, ({ language }) => language)];
  const { width, height, angle, rules } = page;
  return {
    width,
    height,
    angle,
    lines: orderLines([...lines, ...readMarks(page.marks, lines)]),
    rules,
    languages: byLanguage.sort(([, a], [, b]) => lengthOf(b) - lengthOf(a)).map(([language]) => language),
    confidence: confidenceOf(kept),
    ...measureWriting(kept, all, page.hidden),
  };
}

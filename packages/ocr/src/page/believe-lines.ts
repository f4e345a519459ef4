import { areaOf, type Box, heightOf, indexBoxes, sharedArea, widthOf } from "../geometry.ts";
import type { LineShape } from "../lines/line-shape.ts";
import type { LineReading } from "../read/read-line.ts";
import { sum } from "../statistics.ts";
import type { OcrPage } from "../types.ts";
import { lostLetters } from "./lost-letters.ts";

/** The confidence that a line needs. The less else speaks for its being print, the more. */
const NEEDED = { amongPrint: 0.45, long: 0.6, short: 0.75, suspect: 0.88 };
/** A page is print if this share of its writing is read with confidence, and suspect below the other. */
const LEGIBLE_SHARE = { print: 0.8, suspect: 0.45 };
/** In pixels. A row of taller shapes that gives no words is a row of pictures. */
const TALLEST_WRITING = 90;
/** In its own heights. A photograph makes no straighter row than this. */
const LONGEST_NOISE = 12;
/** More unread scraps than this are no icons or specks, but text that runs across the rest of the page. */
const MOST_STRAYS = 25;
const SHORT_CELL = 10;
const NUMBER = /^\$?\d[\d.,]*%?$/;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/gu;

export interface ReadLine extends LineReading {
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

const isStrayLetter = ({ shape, confidence }: ReadLine): boolean =>
  shape.onPlainGround && confidence < NEEDED.short && heightOf(shape) <= TALLEST_WRITING;

/** A letter is about as wide as the body of its line is high. */
const lettersIn = (lines: ReadLine[]): number => sum(lines, ({ shape }) => widthOf(shape) / bodyOf(shape));

/** About how many letters there are in the lines that are not among `read`. */
function lettersBeside(read: ReadLine[], all: ReadLine[]): number {
  const own = new Set(read);
  const others = all.filter((line) => !own.has(line));
  const strays = others.filter((line) => !looksLikeWriting(line) && isStrayLetter(line)).length;
  return lettersIn(others.filter(looksLikeWriting)) + (strays > MOST_STRAYS ? strays : 0);
}

/** How much writing there is, and the share of it that is not in `read`. */
export function measureWriting(read: ReadLine[], all: ReadLine[], hidden: number): Pick<OcrPage, "writing" | "unread"> {
  const rest = hidden + lettersBeside(read, all);
  const writing = lettersIn(read) + rest;
  const missed = rest + sum(read, lostLetters);
  return { writing: Math.round(writing), unread: missed && missed / writing };
}

/** The holes and parts of letters that have been read, and the cells around them, are no writing of their own. */
export function withoutFragments(lines: ReadLine[]): ReadLine[] {
  const sure = lines.filter(({ shape, confidence }) => shape.isLong && confidence >= NEEDED.short);
  const near = indexBoxes(sure.map(({ shape }) => shape));
  const liesIn = (part: Box, whole: Box): boolean => sharedArea(part, whole) > 0.8 * areaOf(part);
  const isPartOf = (part: Box, whole: Box): boolean => areaOf(part) < areaOf(whole) / 2 && liesIn(part, whole);
  return lines.filter(({ shape, confidence }) => {
    if (confidence >= NEEDED.suspect && shape.isLong) return true;
    // On a tint, the gaps between the letters of a line make a light one of the same size.
    const isEcho = (other: Box): boolean =>
      confidence < NEEDED.long && (liesIn(shape, other) || isPartOf(other, shape));
    return !near(shape).some((other) => isPartOf(shape, other) || isEcho(other));
  });
}

const isAbout = (height: number, known: Set<number>): boolean =>
  [-1, 0, 1].some((error) => known.has(Math.round(height) + error));

/** Leaves out the words that the engine makes of a photograph, of handwriting or of a script that it does not know. */
export function sortOut(lines: ReadLine[]): { kept: ReadLine[]; illegible: ReadLine[] } {
  const sure = lines.filter(({ shape, confidence }) => shape.isLong && confidence >= NEEDED.short);
  const legible = sure.length === 0 ? 0 : lettersIn(sure) / (lettersIn(sure) + lettersBeside(sure, lines));
  const failed = lines.filter((line) => looksLikeWriting(line) && line.confidence < NEEDED.long);
  const isSuspect = legible < LEGIBLE_SHARE.suspect && (sure.length === 0 || failed.length > sure.length);
  const heights = new Set(sure.map(({ shape }) => Math.round(shape.baseline - shape.top)));
  const isOnPrintedPaper = (shape: LineShape): boolean => legible >= LEGIBLE_SHARE.print && shape.onPlainGround;
  const isAmongPrint = (shape: LineShape): boolean =>
    isOnPrintedPaper(shape) && isAbout(shape.baseline - shape.top, heights);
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
  // The baseline of a short cell is unsure, so it goes by its whole height. A turned letter or a marker is narrower.
  const wholeHeights = new Set(sure.map(({ shape }) => Math.round(heightOf(shape))));
  const isShortCell = ({ shape, text }: ReadLine): boolean =>
    isOnPrintedPaper(shape) &&
    /\d/.test(text) &&
    widthOf(shape) > heightOf(shape) &&
    isAbout(heightOf(shape), wholeHeights);
  const illegible = lines.filter(
    (line) => !isBelievable(line) && ((isAmongPrint(line.shape) && looksLikeWriting(line)) || isShortCell(line)),
  );
  return { kept: lines.filter(isBelievable), illegible };
}

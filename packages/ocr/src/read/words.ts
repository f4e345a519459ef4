import type { Engine, EngineWord } from "../engine/engine.ts";
import { type Bitmap, narrowed, rowOf } from "../image/bitmap.ts";
import { sum } from "../statistics.ts";
import type { OcrWord } from "../types.ts";

export const INK_LEVEL = 150;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

interface Span {
  left: number;
  right: number;
}

export const lengthOf = (words: { text: string }[]): number => sum(words, (word) => word.text.length);

/** The mean over the characters, or 0 if there are none. */
export const confidenceOf = (words: { text: string; confidence: number }[]): number =>
  sum(words, (word) => word.confidence * word.text.length) / Math.max(1, lengthOf(words));

function markInk(inked: Uint8Array, row: Uint8Array): void {
  for (let x = 0; x < row.length; x++) if (row[x]! < INK_LEVEL) inked[x] = 1;
}

/** The stretches of columns that have no ink, the margins included. */
export function gapsIn(line: Bitmap): Span[] {
  const { width, height } = line;
  const inked = new Uint8Array(width + 1);
  for (let y = 0; y < height; y++) markInk(inked, rowOf(line, y));
  const gaps: Span[] = [{ left: 0, right: 0 }];
  for (let x = 0; x <= width; x++) {
    if (inked[x]) continue;
    if (gaps.at(-1)!.right >= x) gaps.at(-1)!.right = x + 1;
    else gaps.push({ left: x, right: x + 1 });
  }
  return gaps;
}

function joinUnspaced(pieces: EngineWord[]): OcrWord[] {
  const groups: EngineWord[][] = [];
  const isReversed = pieces.some(({ text }) => RIGHT_TO_LEFT.test(text));
  for (const piece of isReversed ? pieces.toSorted((a, b) => a.left - b.left) : pieces) {
    if (piece.spaceBefore || isReversed || groups.length === 0) groups.push([piece]);
    else groups.at(-1)!.push(piece);
  }
  return groups.map((group) => ({
    text: group.map(({ text }) => text).join(""),
    left: group[0]!.left,
    right: group.at(-1)!.right,
    confidence: confidenceOf(group),
  }));
}

/** The engine's boxes are rough, so each space is moved to the widest gap near it. */
function fitToInk(words: OcrWord[], gaps: Span[]): OcrWord[] {
  const end = gaps.at(-1)!.left;
  let left = gaps[0]!.right;
  return words.map((word, index) => {
    const next = words[index + 1]?.left;
    if (next === undefined) return { ...word, left: Math.min(left, end), right: end };
    const fit = (gap: Span): number => gap.right - gap.left - Math.max(0, gap.left - next, next - gap.right) / 2;
    const untouched = { left: Math.max(left, next - 1), right: Math.max(left, next) };
    const candidates = gaps.filter((gap) => gap.left > left && gap.left < end);
    const gap = candidates.reduce((best, candidate) => (fit(candidate) > fit(best) ? candidate : best), untouched);
    const fitted = { ...word, left, right: gap.left };
    left = gap.right;
    return fitted;
  });
}

/** Reads a line at `share` of its width. The engine's time goes by the width. */
export function readWords(engine: Engine, line: Bitmap, language: string, share = 1): OcrWord[] {
  const pieces = engine.read(share < 1 ? narrowed(line, share) : line, language);
  const words = joinUnspaced(pieces).map((word) => ({ ...word, left: word.left / share }));
  return fitToInk(words, gapsIn(line));
}

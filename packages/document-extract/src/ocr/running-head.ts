import type { OcrLine, OcrPage } from "@openclaw/ocr";

/** Shares of the page: the margin in which a running head stands, and the most of the width that it fills. */
const TOP_MARGIN = 0.08;
const WIDEST = 0.5;
/** From its baseline to the next, in ems. */
const CLEARANCE = 2.3;
/** Times the usual size. Latin letters are taller than Thai ones of the same type. */
const LARGEST = 1.2;
/** With fewer, the page may be a slide or a cover, whose top line is its title. */
const FEWEST_LINES = 20;

/**
 * The plain, small line that stands apart in the top margin. On a typed page a running head is known by its
 * repeating, but OCR reads small print a little differently each time, and no two sheets lie alike on the glass.
 */
export function runningHeadOf({ lines, width, height }: OcrPage): OcrLine[] {
  if (lines.length < FEWEST_LINES) return [];
  const top = lines.reduce((a, b) => (b.baseline < a.baseline ? b : a));
  const head = lines.filter(({ baseline }) => baseline - top.baseline < CLEARANCE * top.size);
  const usualSize = lines.map(({ size }) => size).sort((a, b) => a - b)[lines.length >> 1]!;
  const isPlain = ({ baseline, size, bold }: OcrLine): boolean =>
    baseline - top.baseline < top.size / 2 && size <= LARGEST * usualSize && !bold;
  const filled = head.reduce((sum, { words }) => sum + words.at(-1)!.right - words[0]!.left, 0);
  return top.baseline < TOP_MARGIN * height && filled <= WIDEST * width && head.every(isPlain) ? head : [];
}

import { heightOf, widthOf } from "../geometry.ts";
import type { Blob } from "../image/blobs.ts";

/** In the heights of a line's body: the largest accent, and the widest gap between it and its letter. */
const ACCENT = { height: 0.8, width: 1.1, gap: 0.5 };
/** In squares of a stroke's breadth. Less ink is a speck. */
const LEAST_INK = 0.6;

/** How many letters have a mark above them that does not touch them. */
export function accentsIn(blobs: Blob[], bodyTop: number, baseline: number, stroke: number): number {
  const body = baseline - bodyTop;
  const isMark = (blob: Blob): boolean =>
    blob.bottom <= bodyTop + 1 &&
    blob.ink >= LEAST_INK * stroke ** 2 &&
    heightOf(blob) <= ACCENT.height * body &&
    widthOf(blob) <= ACCENT.width * body;
  const standsOn = (mark: Blob, letter: Blob): boolean => {
    const [centre, gap] = [(mark.left + mark.right) / 2, letter.top - mark.bottom];
    return letter.left <= centre && centre <= letter.right && gap >= 0 && gap <= ACCENT.gap * body;
  };
  const marks = blobs.filter(isMark);
  return blobs.filter((blob) => heightOf(blob) > ACCENT.height * body && marks.some((mark) => standsOn(mark, blob)))
    .length;
}

import type { Box } from "../../geometry.ts";
import type { Outline } from "../../pdfjs/outlines.ts";

/** The heights, as shares of a glyph's own, at which its ink is measured. */
const CUTS = [0.015, 0.25, 0.5, 0.75, 0.985];

/** Where the ink starts and ends at each cut, in hundredths of the width. A second character is the mirror image. */
const PROFILES: [symbols: string, profile: number[]][] = [
  ["()", [85, 98, 12, 36, 0, 25, 12, 36, 85, 98]],
  ["[]", [0, 100, 0, 25, 0, 25, 0, 25, 0, 100]],
  ["{}", [70, 100, 38, 60, 0, 18, 38, 60, 70, 100]],
  ["⟨⟩", [85, 98, 43, 57, 0, 14, 43, 57, 85, 98]],
  ["⌊⌋", [0, 22, 0, 22, 0, 22, 0, 22, 0, 100]],
  ["⌈⌉", [0, 100, 0, 22, 0, 22, 0, 22, 0, 22]],
  ["/∖", [92, 100, 71, 79, 46, 54, 21, 29, 0, 8]],
  ["∑", [0, 92, 18, 35, 38, 54, 20, 30, 0, 92]],
  ["∏", [0, 100, 13, 87, 13, 87, 13, 87, 0, 100]],
  ["∫", [70, 96, 48, 66, 41, 59, 34, 52, 4, 30]],
  ["√", [94, 100, 80, 86, 20, 72, 28, 58, 38, 45]],
];
/** In the same hundredths, as a mean over the profile. */
const MAX_MISMATCH = 13;
// In ems.
const MIN_HEIGHT = 0.85;
const MAX_BAR_WIDTH = 0.12;

function profileOf(outline: Outline, { left, top, right, bottom }: Box): number[] {
  return CUTS.flatMap((cut) => {
    const y = top + cut * (bottom - top);
    const crossings = outline.flatMap((contour) =>
      contour.flatMap((from, index) => {
        const to = contour[(index + 1) % contour.length]!;
        return from.y < y === to.y < y ? [] : from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x);
      }),
    );
    crossings.sort((a, b) => a - b);
    return [crossings[0], crossings.at(-1)].map((x = Number.NaN) => (100 * (x - left)) / (right - left));
  });
}

/** Word gives no character to the larger sizes of a bracket or an operator, so their shape must tell. */
export function symbolShaped(outline: Outline, ink: Box): string | undefined {
  if (ink.bottom - ink.top < MIN_HEIGHT) return undefined;
  if (ink.right - ink.left < MAX_BAR_WIDTH) return "|";
  const drawn = profileOf(outline, ink);
  const mirrored = drawn.map((_, index) => 100 - drawn[index ^ 1]!);
  let best: string | undefined;
  let least = MAX_MISMATCH;
  for (const [symbols, profile] of PROFILES) {
    for (const [side, symbol] of [...symbols].entries()) {
      const edges = side === 0 ? drawn : mirrored;
      const mismatch = profile.reduce((sum, edge, index) => sum + Math.abs(edge - edges[index]!), 0) / profile.length;
      if (mismatch < least) [best, least] = [symbol, mismatch];
    }
  }
  return best;
}

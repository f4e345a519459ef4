import type { Box } from "../../geometry.ts";
import type { Outline } from "../../pdfjs/outlines.ts";

/** The heights, as shares of a glyph's own, at which its ink is measured. */
const CUTS = [0, 0.1, 0.3, 0.5, 0.7, 0.9, 1];
/** In ems. The outer cuts go through the serifs. */
const INSET = 0.015;

/** Where the ink starts and ends at each cut, in hundredths of the width, as a mean over common fonts. A second character is the mirror image. */
const PROFILES: [symbols: string, profile: number[]][] = [
  ["()", [90, 99, 47, 65, 9, 34, 0, 27, 9, 33, 47, 65, 90, 99]],
  ["[]", [0, 100, 0, 29, 0, 29, 0, 29, 0, 29, 0, 29, 0, 100]],
  ["{}", [78, 99, 41, 62, 39, 61, 0, 24, 39, 61, 41, 62, 78, 99]],
  ["⟨⟩", [83, 99, 66, 85, 32, 53, 0, 21, 32, 53, 66, 85, 83, 99]],
  ["⌊⌋", [0, 23, 0, 23, 0, 23, 0, 23, 0, 23, 0, 23, 0, 100]],
  ["⌈⌉", [0, 100, 0, 32, 0, 31, 0, 31, 0, 31, 0, 31, 0, 31]],
  ["/∖", [88, 99, 79, 91, 61, 74, 44, 56, 26, 39, 9, 21, 1, 12]],
  ["∑", [4, 92, 9, 84, 25, 39, 41, 51, 27, 34, 9, 89, 0, 95]],
  ["∏", [0, 100, 12, 88, 12, 88, 12, 88, 12, 88, 12, 88, 0, 100]],
  ["‖", [0, 100, 0, 100, 0, 100, 0, 100, 0, 100, 0, 100, 0, 100]],
  ["⋃", [0, 100, 0, 100, 0, 100, 0, 100, 1, 99, 13, 87, 39, 61]],
  ["∫", [73, 93, 55, 81, 46, 61, 43, 58, 40, 54, 20, 46, 7, 27]],
  ["√", [90, 100, 85, 91, 73, 82, 47, 73, 22, 64, 37, 55, 44, 50]],
  ["⋂", [39, 61, 13, 87, 1, 99, 0, 100, 0, 100, 0, 100, 0, 100]],
];
/** In the same hundredths, as a mean over the profile. */
const MAX_MISMATCH = 13;
// In ems.
const MIN_HEIGHT = 0.85;
const MAX_BAR_WIDTH = 0.12;

function profileOf(outline: Outline, { left, top, right, bottom }: Box): number[] {
  return CUTS.flatMap((cut) => {
    const y = top + INSET + cut * (bottom - top - 2 * INSET);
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

import { type Box, heightOf, indexBoxes, widthOf } from "../geometry.ts";
import type { Bitmap } from "../image/bitmap.ts";
import { sum } from "../statistics.ts";
import { levelAt } from "./contrast.ts";
import type { Line } from "./group-lines.ts";

/** No ink shows on paper darker than this level. */
const BLACK = 24;
/** In the heights of a line's body: how soon after its end, or beyond its row, the dark begins if it hides more text. */
const REACH = { along: 2, across: 5 };
/** In the heights of a body: from one line to the next, and the least depth of a shadow. */
const LINE_PITCH = 2.8;
const SHALLOWEST = 3;
/** The edge of a fill passes through grey in fewer pixels than this. */
const SOFT_EDGE = 8;
const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** The black that begins near a line in one direction, and how many pixels of half shade come before it. */
function probe(image: Bitmap, line: Line, [stepX, stepY]: readonly [number, number]): { dark: Box; grey: number } {
  const { body } = line;
  const along = (step: number, from: number, to: number): number => (step > 0 ? to : step < 0 ? from : (from + to) / 2);
  let [x, y] = [along(stepX, line.left, line.right), along(stepY, body.top, body.bottom)];
  const isInside = (): boolean => x >= 0 && y >= 0 && x < image.width && y < image.height;
  let grey = 0;
  for (let left = REACH[stepX ? "along" : "across"] * heightOf(body); left > 0; left--, x += stepX, y += stepY) {
    if (levelAt(image, x, y) <= BLACK && levelAt(image, x + 4 * stepX, y + 4 * stepY) <= BLACK) break;
    grey = levelAt(image, x, y) < 4 * BLACK ? grey + 1 : 0;
  }
  const [startX, startY] = [x, y];
  while (isInside() && levelAt(image, x, y) <= 1.5 * BLACK) [x, y] = [x + stepX, y + stepY];
  const dark = {
    left: Math.min(x, startX),
    top: Math.min(y, startY),
    right: Math.max(x, startX),
    bottom: Math.max(y, startY),
  };
  return { dark, grey };
}

/**
 * About how many letters are lost where dark print runs into black. What is left reads with full confidence, and
 * the black shows no ink, so nothing else would tell. `lightLines` stand on black that hides nothing.
 */
export function lettersInShadow(image: Bitmap, darkLines: Line[], lightLines: Line[]): number {
  const lightNear = indexBoxes(lightLines);
  return sum(darkLines, (line) => {
    const height = heightOf(line.body);
    return sum([...DIRECTIONS], (direction) => {
      const { dark, grey } = probe(image, line, direction);
      const depth = (widthOf(dark) + heightOf(dark)) / height;
      if (depth < SHALLOWEST || lightNear(dark).length > 0) return 0;
      if (direction[0] !== 0) return Math.min(depth, (2 * widthOf(line)) / height);
      return grey >= SOFT_EDGE ? ((depth / LINE_PITCH) * widthOf(line)) / height : 0;
    });
  });
}

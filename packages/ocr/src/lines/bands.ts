import { type Box, heightOf, overlapX } from "../geometry.ts";
import type { Bitmap } from "../image/bitmap.ts";
import { levelAt } from "./contrast.ts";
import type { Line } from "./group-lines.ts";

/** In the heights of the line. A fill that reaches further is the ground of the page or of a picture. */
const DEEPEST_BAND = 3;
/** In levels and in pixels: how much a fill varies, and the thickest wall that it runs on behind. */
const SAME_FILL = 24;
const THICKEST_WALL = 5;
const CLEARANCE = 3;

/** How far the fill at a point goes on in one direction. */
function reachOf(image: Bitmap, x: number, y: number, [stepX, stepY]: [number, number], most: number): number {
  const level = levelAt(image, x, y);
  let reach = 0;
  for (let step = 1; step <= most && step - reach <= (stepX ? THICKEST_WALL : 1); step++) {
    if (Math.abs(levelAt(image, x + step * stepX, y + step * stepY) - level) <= SAME_FILL) reach = step;
  }
  return reach;
}

/** The upper and lower edges of the dark bands that light lines stand on, which part a table's rows as rules do. */
export function bandEdges(image: Bitmap, lightLines: Line[]): Box[] {
  const edges: Box[] = [];
  for (const line of lightLines) {
    const [x, y, most] = [line.left - CLEARANCE, line.top - CLEARANCE, DEEPEST_BAND * heightOf(line)];
    const [above, below] = [reachOf(image, x, y, [0, -1], most), reachOf(image, x, y, [0, 1], most + heightOf(line))];
    if (above >= most || below >= most + heightOf(line) || y + below < line.bottom) continue;
    const left = x - reachOf(image, x, y, [-1, 0], x);
    const right = x + reachOf(image, x, y, [1, 0], image.width - x);
    for (const top of right < line.right ? [] : [y - above, y + below]) {
      const edge = { left, top, right, bottom: top + 1 };
      const isStep = (at: number): boolean =>
        Math.abs(levelAt(image, at, top - CLEARANCE) - levelAt(image, at, top + CLEARANCE)) > SAME_FILL;
      if (![0.2, 0.5, 0.8].every((share) => isStep(left + share * (right - left)))) continue;
      if (!edges.some((other) => Math.abs(other.top - top) <= CLEARANCE && overlapX(other, edge) > 0)) edges.push(edge);
    }
  }
  return edges;
}

import { areaOf, heightOf } from "../geometry.ts";
import { columnsOf, createBitmap, turned, WHITE } from "../image/bitmap.ts";
import { sum } from "../statistics.ts";
import { type FoundLine, isLong } from "./find-lines.ts";
import type { Strip } from "./strips.ts";

/** From one character to the next, in the breadths of their column. */
const PITCH = { least: 0.95, most: 1.45, step: 0.005 };
/** Characters stand this much closer along their lines than across them. */
const CLOSER = 1.15;

/** Whether the lines found down the page are the true ones. A grid of Chinese characters can be read either way. */
export function runsDown(down: FoundLine[], across: FoundLine[]): boolean {
  const [longDown, longAcross] = [down.filter(isLong), across.filter(isLong)];
  const inkOf = (lines: FoundLine[]): number => sum(lines, ({ blobs }) => sum(blobs, ({ ink }) => ink));
  const fillOf = (lines: FoundLine[]): number => inkOf(lines) / sum(lines, areaOf);
  return inkOf(longDown) > 2 * inkOf(longAcross) || fillOf(longDown) > CLOSER * fillOf(longAcross);
}

/** The even cuts that pass through the least ink. */
function findCuts({ data, width }: Strip, breadth: number): number[] {
  const ink = new Float64Array(width);
  for (let at = 0; at < data.length; at++) ink[at % width]! += WHITE - data[at]!;
  let best = { cost: Infinity, cuts: [0, width] };
  for (let pitch = PITCH.least * breadth; pitch <= PITCH.most * breadth; pitch += PITCH.step * breadth) {
    for (let first = -pitch / 2; first < pitch / 4; first++) {
      const cuts = Array.from({ length: Math.ceil((width - first) / pitch) + 1 }, (_, at) =>
        Math.round(first + at * pitch),
      );
      const cost = sum(cuts, (x) => (ink[x - 1] ?? 0) + (ink[x] ?? 0) + (ink[x + 1] ?? 0));
      if (cost < best.cost) best = { cost, cuts };
    }
  }
  return best.cuts;
}

/** A column of Chinese that has been laid on its side, with each character stood up again, so that it reads as a row. */
export function stoodUp(line: FoundLine): FoundLine {
  const { strip } = line;
  const { width, height } = strip;
  const result = createBitmap(width, height);
  result.data.fill(WHITE);
  const cuts = findCuts(strip, heightOf(line) / strip.scale).map((x) => Math.min(width, Math.max(0, x)));
  cuts.slice(1).forEach((right, index) => {
    const left = cuts[index]!;
    if (right - left < 2) return;
    const character = turned(columnsOf(strip, left, right), -90);
    const [x0, y0] = [(left + right - character.width) >> 1, (height - character.height) >> 1];
    character.data.forEach((level, at) => {
      const [x, y] = [x0 + (at % character.width), y0 + Math.floor(at / character.width)];
      if (x >= 0 && x < width && level < result.data[y * width + x]!) result.data[y * width + x] = level;
    });
  });
  return { ...line, strip: { ...strip, ...result } };
}

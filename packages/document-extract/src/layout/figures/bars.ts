import { type Box, gapX, gapY, heightOf, widthOf } from "../../geometry.ts";
import { sortBy } from "../sort-by.ts";

/** Rectangles of one thickness that start from one base and end where their values say. */
export interface Bars {
  boxes: Box[];
  upright: boolean;
}

export const MIN_LENGTHS = 3;
/** In points. Producers round each edge on its own. */
const SAME_EDGE = 1.5;
/** In ems: the thickest bar, and the widest space between two. */
const THICKEST = 10;
const WIDEST_SPACE = 12;

const DIRECTIONS = [
  { base: "left", upright: false },
  { base: "right", upright: false },
  { base: "bottom", upright: true },
  { base: "top", upright: true },
] as const;

export const lengthOf = (box: Box, upright: boolean): number => (upright ? heightOf(box) : widthOf(box));

/** The sets of two or more boxes that measure the same. */
function alike(boxes: Box[], measure: (box: Box) => number): Box[][] {
  const sorted = sortBy(boxes.slice(), measure);
  const sets: Box[][] = [];
  for (let start = 0, end = 1; start < sorted.length; end++) {
    if (end < sorted.length && measure(sorted[end]!) - measure(sorted[start]!) < SAME_EDGE) continue;
    if (end - start > 1) sets.push(sorted.slice(start, end));
    start = end;
  }
  return sets;
}

function varies(boxes: Box[], upright: boolean): boolean {
  const lengths = new Set(boxes.map((box) => Math.round(lengthOf(box, upright)))).size;
  return lengths >= Math.min(boxes.length, MIN_LENGTHS) && lengths > Math.min(boxes.length / 2, 2 * MIN_LENGTHS);
}

/** Two charts may share a base by chance. */
function partAtSpaces(boxes: Box[], upright: boolean, em: number): Box[][] {
  const [start, gap] = upright ? (["left", gapX] as const) : (["top", gapY] as const);
  const sets: Box[][] = [];
  for (const box of sortBy(boxes, (own) => own[start])) {
    const last = sets.at(-1)?.at(-1);
    if (!last || gap(last, box) > WIDEST_SPACE * em) sets.push([box]);
    else if (box[start] - last[start] > SAME_EDGE) sets.at(-1)!.push(box);
  }
  return sets;
}

/** Needs no text, so that a page of shaded tables is passed over at once: shaded cells end alike. */
export function findBars(rectangles: Box[], em: number): Bars[] {
  if (rectangles.length < 2) return [];
  return DIRECTIONS.flatMap(({ base, upright }) =>
    alike(rectangles, (box) => box[base])
      .filter((based) =>
        based.some((box) => Math.abs(lengthOf(box, upright) - lengthOf(based[0]!, upright)) > SAME_EDGE),
      )
      .flatMap((based) => alike(based, (box) => lengthOf(box, !upright)))
      .filter((set) => lengthOf(set[0]!, !upright) < THICKEST * em)
      .flatMap((set) => partAtSpaces(set, upright, em))
      .filter((boxes) => boxes.length > 1 && varies(boxes, upright))
      .map((boxes) => ({ boxes, upright })),
  );
}

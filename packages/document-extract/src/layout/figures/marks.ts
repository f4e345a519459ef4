import { areaOf, type Box, gapX, gapY, unite, widthOf } from "../../geometry.ts";
import { type DrawnShape, WHITE } from "../../read/page-content.ts";
import type { Graphics } from "../regions.ts";
import { encloses, holdsMiddle, padded } from "./boxes.ts";
import { clusterBoxes } from "./clusters.ts";
import type { Phrase } from "./wording.ts";

/** What a page paints besides text, by how much it says about figures. */
export interface Marks {
  pictures: Box[];
  /** Curves, polygons and slanted lines. */
  shapes: DrawnShape[];
  /** Rules and boxes, of which tables and forms are made as well as figures. */
  plain: Box[];
  /** What lies under or around prose. */
  grounds: Box[];
}

/** Anything that covers this much of a page is the page: a scan, a slide or a background. */
const WHOLE_PAGE = 0.8;
/** Prose over this share of a picture or a shape makes it the ground of that prose. */
const PROSE_COVER = 0.05;
/** In points. */
const SEAM = 1;
/** In ems. A narrower mark holds no line of prose. */
const LEAST_GROUND = 7;
/** A page has few grounds, so only its largest marks are compared with the prose. */
const MOST_GROUNDS = 200;

export const isWholePage = (box: Box, sheet: Box): boolean => areaOf(box) > WHOLE_PAGE * areaOf(sheet);

function sharesEdge(a: Box, b: Box): boolean {
  const isLevel = (edge: keyof Box): boolean => Math.abs(a[edge] - b[edge]) < SEAM;
  if (isLevel("left") && isLevel("right")) return Math.abs(gapY(a, b)) < SEAM;
  return isLevel("top") && isLevel("bottom") && Math.abs(gapX(a, b)) < SEAM;
}

/** A picture may be stored as strips, or as rows of tiles, drawn one after another. */
export function joinTiles(tiles: Box[]): Box[] {
  const join = (parts: Box[]): Box[] => {
    const joined: Box[] = [];
    for (const part of parts) {
      const last = joined.at(-1);
      joined.push(last && sharesEdge(last, part) ? unite(joined.pop()!, part) : part);
    }
    return joined;
  };
  return join(join(tiles));
}

export function sortMarks(graphics: Graphics, pictures: Box[], prose: Phrase[], sheet: Box, em: number): Marks {
  const coverOf = (box: Box): number =>
    prose.reduce((sum, line) => sum + (holdsMiddle(box, line) ? areaOf(line) : 0), 0) / areaOf(box);
  const tinted = graphics.shades.filter(({ color }) => color !== WHITE);
  const grounds = new Set(
    [...pictures, ...graphics.drawings, ...tinted]
      .filter((mark) => widthOf(mark) > LEAST_GROUND * em)
      .sort((a, b) => areaOf(b) - areaOf(a))
      .slice(0, MOST_GROUNDS)
      .filter((mark) => isWholePage(mark, sheet) || coverOf(mark) > PROSE_COVER),
  );
  // A shape that runs to the edge of the sheet is the page's decoration.
  const inner = padded(sheet, -SEAM);
  const isOwn = (mark: Box): boolean => !grounds.has(mark) && encloses(inner, mark);
  const { boxes = [], shapes = [] } = Object.groupBy(graphics.drawings.filter(isOwn), ({ outline }) =>
    outline === "box" ? "boxes" : "shapes",
  );
  return {
    pictures: clusterBoxes(
      pictures.filter((picture) => !grounds.has(picture)),
      SEAM,
    ).filter((picture) => !isWholePage(picture, sheet)),
    shapes,
    plain: [...graphics.rules.filter(isOwn), ...tinted.filter(isOwn), ...boxes],
    grounds: [...grounds].filter((ground) => !isWholePage(ground, sheet)),
  };
}

import { grown, heightOf, scaled, sharedArea, widthOf } from "../geometry.ts";
import { isRectangle, isSlanted } from "../image/outlines.ts";
import type { Findings } from "../lines/find-lines.ts";
import { DRAWING_HEIGHT, type Line } from "../lines/group-lines.ts";
import type { Artwork, OcrPage } from "../types.ts";
import { evenAreas } from "./even-areas.ts";
import { findNetworks } from "./networks.ts";
import { withoutText } from "./without-text.ts";

/** In levels. */
const FAINTEST_TINT = 12;
/** In pixels: the blur at the edge of a letter or a fill, and the smallest slice. */
const EDGE = 2;
const SMALLEST_SHAPE = 30;

/** One blob may be an arrowhead. */
const mayBeWords = (line: Line): boolean => line.blobs.length > 1 && heightOf(line) < DRAWING_HEIGHT;

/** Finds curves, diagrams, and the areas that are not of the paper's shade: bars, slices and shaded cells. */
export function findArtwork({ picture, lines, curves }: Findings): Pick<OcrPage, "artwork" | "diagrams"> {
  // Letters would cut a tight cell into pieces that vary as bars do.
  const text = lines.filter(mayBeWords);
  const { even, areas } = evenAreas(withoutText(picture, text));
  const [paper] = areas.toSorted((a, b) => b.ink - a.ink);
  const fills = areas.flatMap((area): Artwork | [] => {
    const { level } = area;
    if (Math.abs(level - paper!.level) < FAINTEST_TINT) return [];
    const box = grown(scaled(area, 2), EDGE);
    if (isRectangle(area)) return { ...box, level };
    return isSlanted(area) && Math.min(widthOf(box), heightOf(box)) > SMALLEST_SHAPE ? box : [];
  });
  const { diagrams, tables } = findNetworks(
    even,
    areas,
    text.map((line) => scaled(grown(line, EDGE), 1 / 2)),
  );
  // A stamp or a signature on a table does not make it a chart.
  const isClear = (shape: Artwork): boolean =>
    shape.level !== undefined || tables.every((table) => sharedArea(scaled(table, 2), shape) === 0);
  return {
    artwork: [...fills, ...curves.map((curve) => scaled(curve, 1))].filter(isClear),
    diagrams: diagrams.map((diagram) => scaled(diagram, 2)),
  };
}

import { areaOf, type Box, boundsOf, grown, heightOf, indexBoxes, sharedArea, widthOf } from "../geometry.ts";
import type { Bitmap } from "../image/bitmap.ts";
import { type Blob, trace } from "../image/blobs.ts";
import { isSlanted, type Outline } from "../image/outlines.ts";
import { sum } from "../statistics.ts";

const LEAST = { nodes: 3, cells: 4 };
/** In pixels of the halved picture: the thickest wall between two cells, with its blur. */
const WALL = 5;
/** An area with text over more of it is only where that text was painted over. */
const TEXT_COVER = 0.8;
/** In its own heights. A longer box is a row of a table. */
const LONGEST_NODE = 12;

/** Gives the lines that run round an area, with all that they touch. */
function networksIn(even: Bitmap): (area: Outline) => Blob | undefined {
  const { rows, ends, owners } = trace({ ...even, data: even.data.map((isEven) => 1 - isEven) });
  const byEnd = new Map(owners.map((owner, index) => [rows[index]! * even.width + ends[index]!, owner]));
  return ({ top, starts }) => byEnd.get(top * even.width + starts[0]!);
}

/** Sorts the boxes with words in them that lines join. Those of a diagram stand apart, and those of a table share walls. */
export function findNetworks(even: Bitmap, areas: Outline[], lines: Box[]): { diagrams: Box[]; tables: Box[] } {
  const found = { diagrams: [] as Box[], tables: [] as Box[] };
  const linesNear = indexBoxes(lines);
  const worded = areas.filter((area) => linesNear(area).some((line) => sharedArea(line, area) > areaOf(line) / 2));
  if (worded.length < LEAST.nodes) return found;
  const mayBeNode = (area: Outline): boolean =>
    widthOf(area) < LONGEST_NODE * heightOf(area) &&
    sum(linesNear(area), (line) => sharedArea(line, area)) < TEXT_COVER * area.ink;
  for (const [network, boxes] of Map.groupBy(worded, networksIn(even))) {
    const near = indexBoxes(boxes);
    const { apart = [], walled = [] } = Object.groupBy(boxes, (box) =>
      near(grown(box, WALL)).length > 1 ? "walled" : "apart",
    );
    if (network && apart.filter(mayBeNode).length >= Math.max(LEAST.nodes, boxes.length / 2))
      found.diagrams.push(network);
    // Few of the squares in a chart's grid have words, and the slices of a pie slant.
    const cells = walled.filter((box) => !isSlanted(box));
    if (cells.length >= LEAST.cells && sum(cells, ({ ink }) => ink) > areaOf(boundsOf(cells)) / 2)
      found.tables.push(boundsOf(cells));
  }
  return found;
}

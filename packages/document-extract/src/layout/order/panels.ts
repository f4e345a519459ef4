import { areaOf, type Box, containsPoint, intersect, thicknessOf, unite } from "../../geometry.ts";
import type { Shade } from "../../read/page-content.ts";
import type { Graphics } from "../regions.ts";
import { groupLines } from "../runs/group-lines.ts";
import { share } from "../statistics.ts";
import { groupPiece, type Piece, withGroups } from "./pieces.ts";

/** A page with more shapes or pieces than this is a plan or a map. */
const MOST_SHAPES = 400;
const MOST_PIECES = 1000;
/** A box with more short lines than this may be one column of a table, which is read across. */
const MOST_SHORT_LINES = 8;
/** In ems. */
const LONG_LINE = 9;
/** In points. */
const SEAM = 0.5;

/** The space that the nearest rules on all four sides of a point enclose. */
function ruledSpace(x: number, y: number, rules: Box[]): Box {
  const space = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
  for (const { left, top, right, bottom } of rules) {
    if (top <= y && y <= bottom) {
      if (right < x) space.left = Math.max(space.left, right);
      else if (left > x) space.right = Math.min(space.right, left);
    }
  }
  // A shorter rule underlines a word or a blank.
  const slack = (space.right - space.left) / 20;
  for (const { left, top, right, bottom } of rules) {
    if (left <= space.left + slack && space.right - slack <= right) {
      if (bottom < y) space.top = Math.max(space.top, bottom);
      else space.bottom = Math.min(space.bottom, top);
    }
  }
  return space;
}

/** The smallest border or ground around a piece. */
function panelOf(piece: Piece, rules: Box[], grounds: Box[]): Box | undefined {
  const y = (piece.top + piece.bottom) / 2;
  const around = grounds.filter(
    (ground) => containsPoint(ground, piece.left, y) && containsPoint(ground, piece.right, y),
  );
  const ruled = ruledSpace((piece.left + piece.right) / 2, y, rules);
  return around.reduce(
    (least, box) => (areaOf(box) < areaOf(least ?? ruled) ? box : least),
    Number.isFinite(areaOf(ruled)) ? ruled : undefined,
  );
}

const standsBeside = (a: Box, b: Box): boolean =>
  (a.right <= b.left || b.right <= a.left) &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.bottom - a.top, b.bottom - b.top) / 2;

/** Makes one piece of all that is in a box which has another beside it, so that each is read to its end. */
export function gatherPanels(pieces: Piece[], { rules, shades, drawings }: Graphics, em: number): Piece[] {
  const isTall = ({ top, bottom }: Box): boolean => bottom - top > 2 * em;
  const tall = shades.filter(isTall);
  const grounds = [...tall, ...drawings.filter(isTall)];
  // A border has two tall sides.
  const mayHavePanels = grounds.length + rules.filter(isTall).length / 2 > 1;
  if (!mayHavePanels || rules.length + grounds.length > MOST_SHAPES || pieces.length > MOST_PIECES) return pieces;

  // Shading is often laid cell by cell, with no edge to be seen.
  const isSeamless = (shade: Shade): boolean =>
    tall.some(
      (other) =>
        other.color === shade.color &&
        thicknessOf(intersect(shade, other)) > -SEAM &&
        areaOf(unite(shade, other)) > areaOf(shade),
    );
  const seamless = new Set<Box>(tall.filter(isSeamless));
  const edged = grounds.filter((ground) => !seamless.has(ground));
  const panels = new Map<string, Box & { inner: Piece[] }>();
  for (const piece of pieces) {
    const box = panelOf(piece, rules, edged);
    if (!box) continue;
    const key = [box.left, box.top, box.right, box.bottom].map(Math.round).join();
    if (!panels.has(key)) panels.set(key, { ...box, inner: [] });
    panels.get(key)!.inner.push(piece);
  }
  const whole = [...panels.values()].filter(({ inner }) => {
    const { length } = groupLines(inner);
    return (
      length > 1 &&
      (length <= MOST_SHORT_LINES || share(inner, ({ left, right }) => right - left > LONG_LINE * em) > 0.5)
    );
  });
  const paired = whole.filter((panel) => whole.some((other) => standsBeside(panel, other)));
  // Boxes that touch still have a gutter between them.
  const inset = ({ left, top, right, bottom }: Box): Box => ({
    left: left + em / 2,
    top: top + 1,
    right: right - em / 2,
    bottom: bottom - 1,
  });
  return withGroups(
    pieces,
    paired.map((panel) => groupPiece(inset(panel), [panel.inner])),
  );
}

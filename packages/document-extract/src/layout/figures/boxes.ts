import { areaOf, type Box, centreOf, containsPoint, heightOf, intersect, levelOf, widthOf } from "../../geometry.ts";
import { max, min } from "../../inlined.ts";

export const extentOf = (box: Box): number => max(widthOf(box), heightOf(box));

/** The space between two boxes, side to side and top to bottom. Negative where they overlap. */
export const gapX = (a: Box, b: Box): number => max(a.left, b.left) - min(a.right, b.right);
export const gapY = (a: Box, b: Box): number => max(a.top, b.top) - min(a.bottom, b.bottom);
export const isWithin = (a: Box, b: Box, reach: number): boolean => gapX(a, b) <= reach && gapY(a, b) <= reach;

export const holdsMiddle = (outer: Box, inner: Box): boolean => containsPoint(outer, centreOf(inner), levelOf(inner));

/** How much of `box` lies in `other`, from 0 to 1. */
export const shareIn = (box: Box, other: Box): number => areaOf(intersect(box, other)) / (areaOf(box) || 1);

export const padded = (box: Box, by: number): Box => ({
  left: box.left - by,
  top: box.top - by,
  right: box.right + by,
  bottom: box.bottom + by,
});

export const encloses = (outer: Box, inner: Box): boolean =>
  outer.left <= inner.left && outer.top <= inner.top && inner.right <= outer.right && inner.bottom <= outer.bottom;

import {
  areaOf,
  type Box,
  centreOf,
  containsPoint,
  gapX,
  gapY,
  heightOf,
  intersect,
  levelOf,
  widthOf,
} from "../../geometry.ts";
import { max } from "../../inlined.ts";

export const extentOf = (box: Box): number => max(widthOf(box), heightOf(box));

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

import { max, min } from "./inlined.ts";

/** In points, from the top left corner of the page as it is displayed: cropped and rotated. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

type Extent = Pick<Box, "left" | "right">;

export const widthOf = ({ left, right }: Extent): number => right - left;
export const centreOf = ({ left, right }: Extent): number => (left + right) / 2;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const levelOf = (box: Box): number => (box.top + box.bottom) / 2;

/** The space between two boxes, side to side and top to bottom. Negative where they overlap. */
export const gapX = (a: Box, b: Box): number => max(a.left, b.left) - min(a.right, b.right);
export const gapY = (a: Box, b: Box): number => max(a.top, b.top) - min(a.bottom, b.bottom);

export const areaOf = (box: Box): number => max(0, box.right - box.left) * max(0, box.bottom - box.top);

/** The shorter side: negative for the intersection of boxes that are apart, and not a number if an edge is none. */
export const thicknessOf = (box: Box): number => Math.min(box.right - box.left, box.bottom - box.top);

/** Has no area when the boxes are apart. */
export const intersect = (a: Box, b: Box): Box => ({
  left: max(a.left, b.left),
  top: max(a.top, b.top),
  right: min(a.right, b.right),
  bottom: min(a.bottom, b.bottom),
});

export const unite = (a: Box, b: Box): Box => ({
  left: min(a.left, b.left),
  top: min(a.top, b.top),
  right: max(a.right, b.right),
  bottom: max(a.bottom, b.bottom),
});

/** Of no boxes, it has no area and holds no point. */
export function boundsOf(boxes: readonly Box[]): Box {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    bounds.left = min(bounds.left, left);
    bounds.top = min(bounds.top, top);
    bounds.right = max(bounds.right, right);
    bounds.bottom = max(bounds.bottom, bottom);
  }
  return bounds;
}

export const containsPoint = (box: Box, x: number, y: number): boolean =>
  box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;

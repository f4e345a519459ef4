/** In pixels from the top left. `right` and `bottom` are just outside. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const widthOf = (box: Box): number => box.right - box.left;
export const heightOf = (box: Box): number => box.bottom - box.top;
export const areaOf = (box: Box): number => widthOf(box) * heightOf(box);

/** Negative when there is a gap between them. */
export const overlapX = (a: Box, b: Box): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const overlapY = (a: Box, b: Box): number => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
export const sharedArea = (a: Box, b: Box): number => Math.max(0, overlapX(a, b)) * Math.max(0, overlapY(a, b));

export const grown = (box: Box, x: number, y = x): Box => ({
  left: box.left - x,
  top: box.top - y,
  right: box.right + x,
  bottom: box.bottom + y,
});

/** Rounded outwards to whole pixels. */
export const scaled = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: Math.floor(left * by),
  top: Math.floor(top * by),
  right: Math.ceil(right * by),
  bottom: Math.ceil(bottom * by),
});

export function boundsOf(boxes: Box[]): Box {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    bounds.left = Math.min(bounds.left, left);
    bounds.top = Math.min(bounds.top, top);
    bounds.right = Math.max(bounds.right, right);
    bounds.bottom = Math.max(bounds.bottom, bottom);
  }
  return bounds;
}

const CELL = 48;
const CELLS_IN_A_ROW = 4096;

function* cellsOf(box: Box): Generator<number> {
  for (let y = Math.floor(box.top / CELL); y * CELL <= box.bottom; y++) {
    for (let x = Math.floor(box.left / CELL); x * CELL <= box.right; x++) yield y * CELLS_IN_A_ROW + x;
  }
}

/** Gives a function that finds the boxes which touch an area, without looking at the rest. */
export function indexBoxes<T extends Box>(boxes: T[]): (area: Box) => T[] {
  const cells = new Map<number, T[]>();
  for (const box of boxes) {
    for (const cell of cellsOf(box)) {
      if (!cells.has(cell)) cells.set(cell, []);
      cells.get(cell)!.push(box);
    }
  }
  return (area) => {
    const found = new Set<T>();
    for (const cell of cellsOf(area)) {
      for (const box of cells.get(cell) ?? []) if (overlapX(box, area) >= 0 && overlapY(box, area) >= 0) found.add(box);
    }
    return [...found];
  };
}

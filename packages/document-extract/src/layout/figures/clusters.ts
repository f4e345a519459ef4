import { type Box, boundsOf, heightOf, widthOf } from "../../geometry.ts";
import { Sets } from "../sets.ts";

export interface Cluster<Item> extends Box {
  items: Item[];
}

/** Up to this many boxes are compared in pairs. More are laid on a grid, whose cost does not grow with their size. */
const MOST_PAIRED = 250;
const MOST_CELLS_ACROSS = 160;

function groupsByPairs(boxes: Box[], gap: number): number[] {
  const sets = new Sets();
  for (let index = 0; index < boxes.length; index++) {
    sets.add();
    const { left, top, right, bottom } = boxes[index]!;
    for (let earlier = 0; earlier < index; earlier++) {
      const other = boxes[earlier]!;
      const isApart =
        other.left - right > gap || left - other.right > gap || other.top - bottom > gap || top - other.bottom > gap;
      if (!isApart) sets.join(index, earlier);
    }
  }
  return boxes.map((_, index) => sets.find(index));
}

function groupsByGrid(boxes: Box[], gap: number): number[] {
  const bounds = boundsOf(boxes);
  // Boxes in neighbouring cells are a cell apart on average.
  const cell = Math.max(gap, 1, widthOf(bounds) / MOST_CELLS_ACROSS, heightOf(bounds) / MOST_CELLS_ACROSS);
  const columnOf = (x: number): number => Math.floor((x - bounds.left) / cell) + 1;
  const rowOf = (y: number): number => Math.floor((y - bounds.top) / cell) + 1;
  const stride = columnOf(bounds.right) + 2;
  // Each box marks only its corners. Running sums then give the number of boxes over each cell.
  const cover = new Int32Array(stride * (rowOf(bounds.bottom) + 2));
  for (const box of boxes) {
    const [left, right] = [columnOf(box.left), columnOf(box.right) + 1];
    const [top, bottom] = [rowOf(box.top) * stride, (rowOf(box.bottom) + 1) * stride];
    cover[top + left]!++;
    cover[top + right]!--;
    cover[bottom + left]!--;
    cover[bottom + right]!++;
  }
  const sets = new Sets();
  const groups = new Int32Array(cover.length);
  for (let at = stride + 1; at < cover.length; at++) {
    const before = cover[at - 1]!;
    const over = cover[at - stride]!;
    const count = cover[at]! + before + over - cover[at - stride - 1]!;
    cover[at] = count;
    if (count === 0) continue;
    const group = before !== 0 ? groups[at - 1]! : over !== 0 ? groups[at - stride]! : sets.add();
    groups[at] = group;
    if (over !== 0 && groups[at - stride] !== group) sets.join(group, groups[at - stride]!);
  }
  return boxes.map((box) => sets.find(groups[rowOf(box.top) * stride + columnOf(box.left)]!));
}

/** Groups the boxes that a chain of steps no longer than about `gap` connects. */
export function clusterBoxes<Item extends Box>(boxes: Item[], gap: number): Cluster<Item>[] {
  const groups = (boxes.length > MOST_PAIRED ? groupsByGrid : groupsByPairs)(boxes, gap);
  return Array.from(Map.groupBy(boxes, (_, index) => groups[index]).values(), (items) => ({
    ...boundsOf(items),
    items,
  }));
}

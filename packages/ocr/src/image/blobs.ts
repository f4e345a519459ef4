import type { Box } from "../geometry.ts";
import { type Bitmap, WHITE } from "./bitmap.ts";

/** Ink that hangs together: a letter, a part of one, several that touch, or anything else. */
export interface Blob extends Box {
  /** How many pixels it has. */
  ink: number;
  /** The darkest level of its ink, once `measureLevels` has looked. */
  level: number;
}

/** Unbroken stretches of ink in rows. The lists have one entry for each. */
interface Stretches {
  rows: number[];
  starts: number[];
  ends: number[];
}

type Test = (row: number, start: number, end: number) => boolean;

/** Most of a page is blank, and is passed over four pixels at a time. */
function pastBlank(fours: Int32Array, start: number, end: number): number {
  const last = Math.min(fours.length, end >> 2);
  let four = start >> 2;
  while (four < last && fours[four] === 0) four++;
  return four << 2 > start ? four << 2 : start;
}

function findInRow(
  found: Stretches,
  data: Uint8Array,
  fours: Int32Array,
  row: number,
  width: number,
  counts?: Test,
): void {
  const first = (row * width) | 0;
  const end = (first + width) | 0;
  for (let at = first; at < end; at++) {
    at = pastBlank(fours, at, end);
    const start = at;
    while (at < end && data[at] === 1) at++;
    if (at === start || (counts && !counts(row, start - first, at - first))) continue;
    found.rows.push(row);
    found.starts.push(start - first);
    found.ends.push(at - first);
  }
}

function findStretches({ data, width, height }: Bitmap, counts?: Test): Stretches {
  const found: Stretches = { rows: [], starts: [], ends: [] };
  const fours = new Int32Array(data.buffer, 0, data.length >> 2);
  for (let row = 0; row < height; row++) findInRow(found, data, fours, row, width, counts);
  return found;
}

export interface Traced extends Stretches {
  blobs: Blob[];
  /** The blob of each stretch. */
  owners: Blob[];
}

/** Joins the stretches that touch, corners included. `counts` picks the stretches. */
export function trace(mask: Bitmap, counts?: Test): Traced {
  const { rows, starts, ends } = findStretches(mask, counts);
  const parents = new Int32Array(rows.length).map((_, index) => index);
  const rootOf = (index: number): number => {
    let at = index;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]!]!;
    return at;
  };
  for (let index = 0, above = 0; index < rows.length; index++) {
    const row = rows[index]! - 1;
    while (rows[above]! < row || (rows[above] === row && ends[above]! < starts[index]!)) above++;
    for (let other = above; rows[other] === row && starts[other]! <= ends[index]!; other++) {
      const [a, b] = [rootOf(other), rootOf(index)];
      parents[Math.max(a, b)] = Math.min(a, b);
    }
  }
  const blobs: Blob[] = [];
  const owners: Blob[] = [];
  for (let index = 0; index < rows.length; index++) {
    const root = rootOf(index);
    if (root === index)
      blobs.push({ left: starts[index]!, top: rows[index]!, right: 0, bottom: 0, ink: 0, level: WHITE });
    const blob = root === index ? blobs.at(-1)! : owners[root]!;
    blob.left = Math.min(blob.left, starts[index]!);
    blob.right = Math.max(blob.right, ends[index]!);
    blob.bottom = rows[index]! + 1;
    blob.ink += ends[index]! - starts[index]!;
    owners.push(blob);
  }
  return { rows, starts, ends, blobs, owners };
}

export function measureLevels({ rows, starts, ends, owners, blobs }: Traced, { data, width }: Bitmap): Blob[] {
  owners.forEach((blob, index) => {
    blob.level = Math.min(blob.level, data[rows[index]! * width + ((starts[index]! + ends[index]!) >> 1)]!);
  });
  return blobs;
}

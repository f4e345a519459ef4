import { type Box, boundsOf, grown, heightOf, indexBoxes, widthOf } from "../geometry.ts";
import { type Bitmap, createBitmap } from "./bitmap.ts";
import { type Blob, type Traced, trace } from "./blobs.ts";
import { erase, type Ink } from "./ink.ts";

// Lengths are in the heights of the page's usual letter.
const SHORTEST_PIECE = 1.6;
const SHORTEST_RULE = 4.5;
/** No row of letters that touch is this long. */
const CERTAIN_RULE = 20;
const THICKEST_RULE = 0.6;
/** Length over thickness. The stroke of a large letter is stouter. */
const SLENDERNESS = 26;
/** Serifs that touch, and the bar of Devanagari, have strokes standing on more of their length than this. */
const MAX_CONTACT = 0.2;
const PROBES = [0.1, 0.3, 0.5, 0.7, 0.9];

/** A straight piece of ink. Upright ones are described with x and y swapped. */
interface Piece extends Blob {
  /** How many of its pixels have ink two rows beyond its edges. */
  contact: number;
}

/** The blobs that are tall enough to hold an upright rule, with x and y swapped. */
function transposed({ width, height }: Bitmap, { rows, starts, ends, owners }: Traced, letter: number): Bitmap {
  const result = createBitmap(height, width);
  owners.forEach((owner, index) => {
    if (heightOf(owner) < SHORTEST_PIECE * letter) return;
    for (let x = starts[index]!; x < ends[index]!; x++) result.data[x * height + rows[index]!] = 1;
  });
  return result;
}

const swapped = ({ left, top, right, bottom }: Box): Box => ({ left: top, top: left, right: bottom, bottom: right });
const thicknessOf = (piece: Blob): number => piece.ink / widthOf(piece);

/** The length of the unbroken ink through a pixel, in its column. */
function inkDown({ data, width }: Bitmap, row: number, x: number): number {
  let [top, bottom] = [row, row];
  while (data[(top - 1) * width + x]) top--;
  while (data[(bottom + 1) * width + x]) bottom++;
  return bottom - top + 1;
}

function findPieces(mask: Bitmap, letter: number): Traced & { pieces: Piece[] } {
  // A rule may end in a fill, which must not count as part of it.
  const isThin = (row: number, x: number): boolean => inkDown(mask, row, x) <= THICKEST_RULE * letter;
  const traced = trace(
    mask,
    (row, start, end) =>
      end - start >= SHORTEST_PIECE * letter &&
      PROBES.filter((share) => isThin(row, Math.floor(start + share * (end - start)))).length > 1,
  );
  const inkIn = (row: number, { left, right }: Box): number =>
    row < 0 ? 0 : mask.data.subarray(row * mask.width + left, row * mask.width + right).reduce((a, b) => a + b, 0);
  const pieces = traced.blobs
    .filter((blob) => thicknessOf(blob) <= THICKEST_RULE * letter)
    .map((blob) => Object.assign(blob, { contact: Math.max(inkIn(blob.top - 2, blob), inkIn(blob.bottom + 1, blob)) }));
  return { ...traced, pieces };
}

function standsAlone(piece: Piece, letter: number): boolean {
  const length = widthOf(piece);
  if (length < Math.max(SHORTEST_RULE * letter, SLENDERNESS * thicknessOf(piece))) return false;
  return length >= CERTAIN_RULE * letter || piece.contact <= MAX_CONTACT * length;
}

/** Any piece is a rule if it joins two rules, as the wall of a cell does. */
function rulesAmong(pieces: Piece[], crossing: Piece[], letter: number): Piece[] {
  const near = indexBoxes(crossing.filter((piece) => standsAlone(piece, letter)).map(swapped));
  const joinsRules = (piece: Box): boolean => {
    const met = near(grown(piece, 2));
    return met.length > 1 && widthOf(boundsOf(met)) >= widthOf(piece) / 2;
  };
  return pieces.filter((piece) => standsAlone(piece, letter) || joinsRules(piece));
}

/** The parts of a stretch of a level rule on which no tail of a letter stands, as it does on an underline. */
function betweenTails({ data, width }: Bitmap, stretch: Box, rule: Piece): Box[] {
  if (rule.contact > MAX_CONTACT * widthOf(rule) || rule.top < 2) return [stretch];
  const parts = [{ ...stretch }];
  for (let x = stretch.left; x < stretch.right; x++) {
    if (!data[(rule.top - 2) * width + x]) continue;
    parts.at(-1)!.right = x - 1;
    parts.push({ ...stretch, left: x + 2 });
  }
  return parts.filter((part) => widthOf(part) > 0);
}

/** Finds level and upright lines, and takes them out of `ink`, so that the letters which touch them come free. */
export function takeRules(ink: Ink, traced: Traced, letter: number): Box[] {
  const level = findPieces(ink.mask, letter);
  const upright = findPieces(transposed(ink.mask, traced, letter), letter);
  const take = (own: typeof level, other: typeof level, onPage: (stretch: Box, rule: Piece) => Box[]): Box[] => {
    const rules = new Set<Blob>(rulesAmong(own.pieces, other.pieces, letter));
    const { rows, starts, ends } = own;
    own.owners.forEach((owner, index) => {
      if (!rules.has(owner)) return;
      const stretch = { left: starts[index]!, top: rows[index]!, right: ends[index]!, bottom: rows[index]! + 1 };
      for (const part of onPage(grown(stretch, 1), owner as Piece)) erase(ink, part);
    });
    return [...rules].map((rule) => grown(rule, 0, (thicknessOf(rule) - heightOf(rule)) / 2));
  };
  const walls = take(upright, level, (stretch) => [swapped(stretch)]).map(swapped);
  return [...take(level, upright, (stretch, rule) => betweenTails(ink.mask, stretch, rule)), ...walls];
}

import { type Box, grown, heightOf, indexBoxes, widthOf } from "../geometry.ts";
import { type Bitmap, createBitmap, WHITE } from "./bitmap.ts";
import { type Blob, type Traced, trace } from "./blobs.ts";
import type { Ink } from "./ink.ts";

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

function findPieces(mask: Bitmap, letter: number): Traced & { pieces: Piece[] } {
  const traced = trace(mask, SHORTEST_PIECE * letter);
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

/** A short piece is a rule if it runs from one rule to another, as the wall of a cell does. */
function rulesAmong(pieces: Piece[], crossing: Piece[], letter: number): Piece[] {
  const near = indexBoxes(crossing.filter((piece) => standsAlone(piece, letter)).map(swapped));
  const meetsRule = (piece: Box, x: number): boolean => near(grown({ ...piece, left: x, right: x }, 2)).length > 0;
  return pieces.filter(
    (piece) => standsAlone(piece, letter) || (meetsRule(piece, piece.left) && meetsRule(piece, piece.right)),
  );
}

function erase({ image, mask }: Ink, box: Box): void {
  const [left, right] = [Math.max(0, box.left), Math.min(mask.width, box.right)];
  for (let y = Math.max(0, box.top); y < Math.min(mask.height, box.bottom); y++) {
    mask.data.fill(0, y * mask.width + left, y * mask.width + right);
    image.data.fill(WHITE, y * mask.width + left, y * mask.width + right);
  }
}

/** Finds level and upright lines, and takes them out of `ink`, so that the letters which touch them come free. */
export function takeRules(ink: Ink, traced: Traced, letter: number): Box[] {
  const level = findPieces(ink.mask, letter);
  const upright = findPieces(transposed(ink.mask, traced, letter), letter);
  const take = (own: typeof level, other: typeof level, onPage: (box: Box) => Box): Box[] => {
    const rules = new Set<Blob>(rulesAmong(own.pieces, other.pieces, letter));
    const { rows, starts, ends } = own;
    own.owners.forEach((owner, index) => {
      const stretch = { left: starts[index]!, top: rows[index]!, right: ends[index]!, bottom: rows[index]! + 1 };
      if (rules.has(owner)) erase(ink, onPage(grown(stretch, 1)));
    });
    return [...rules].map((rule) => onPage(grown(rule, 0, (thicknessOf(rule) - heightOf(rule)) / 2)));
  };
  return [...take(level, upright, (box) => box), ...take(upright, level, swapped)];
}

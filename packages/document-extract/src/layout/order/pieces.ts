import type { Block } from "../../blocks.ts";
import type { Box } from "../../geometry.ts";
import { max, min } from "../../inlined.ts";
import { prominence, shareLine } from "../runs/group-lines.ts";
import { ASCENT, DESCENT, type Run } from "../runs/run.ts";
import { startsWithMark } from "../text/scripts.ts";

/** What is put in order: a stretch of one line that no gutter can cross, a claimed block, or a group of pieces. */
export interface Piece extends Box {
  runs: Run[];
  /** Of the run that has the most text. */
  baseline: number;
  size: number;
  /** Its place in drawing order. */
  order: number;
  block: Block | undefined;
  /** Text that is kept together, such as all in one box. Each list is read to its end before the next. */
  inner: Piece[][] | undefined;
}

/** The narrowest space between two columns, in ems. */
export const NARROWEST_GUTTER = 0.7;
/** How far, in ems, a run may step back over the last: accents, and subscripts under superscripts. */
const STEP_BACK = 1.2;

function continues(piece: Piece, run: Run): boolean {
  const reach = NARROWEST_GUTTER * min(piece.size, run.size);
  if (run.left - piece.right >= reach || piece.left - run.right >= reach) return false;
  if (run.right - run.left < run.size && startsWithMark(run.text)) {
    return Math.abs(run.baseline - piece.baseline) < piece.size;
  }
  return shareLine(piece, run) && (run.left > piece.right - STEP_BACK * piece.size || run.right < piece.left + reach);
}

/** Chains the runs that were drawn one after another along a line, in either direction. */
export function chainPieces(runs: Run[]): Piece[] {
  const pieces: Piece[] = [];
  let piece: Piece | undefined;
  let longest = 0;
  let leftwards = false;
  const finish = (): void => {
    if (leftwards) piece?.runs.sort((a, b) => a.left - b.left);
    leftwards = false;
  };
  for (let index = 0; index < runs.length; index++) {
    const run = runs[index]!;
    if (piece && continues(piece, run)) {
      leftwards ||=
        run.left < piece.left && run.right - piece.left < NARROWEST_GUTTER * run.size && run.right > run.left;
      piece.runs.push(run);
      piece.left = min(piece.left, run.left);
      piece.right = max(piece.right, run.right);
    } else {
      finish();
      const { left, right } = run;
      piece = {
        left,
        top: 0,
        right,
        bottom: 0,
        runs: [run],
        baseline: 0,
        size: 0,
        order: pieces.length,
        block: undefined,
        inner: undefined,
      };
      pieces.push(piece);
      longest = -1;
    }
    const weight = prominence(run);
    if (weight > longest) {
      longest = weight;
      piece.baseline = run.baseline;
      piece.size = run.size;
      piece.top = run.baseline - ASCENT * run.size;
      piece.bottom = run.baseline + DESCENT * run.size;
    }
  }
  finish();
  return pieces;
}

export function blockPiece(block: Block, size: number): Piece {
  const { left, top, right, bottom } = block.box;
  return {
    left,
    top,
    right,
    bottom,
    runs: [],
    baseline: (top + bottom) / 2,
    size,
    order: Number.NaN,
    block,
    inner: undefined,
  };
}

export function groupPiece({ left, top, right, bottom }: Box, inner: Piece[][]): Piece {
  const { baseline, size } = inner[0]![0]!;
  return { left, top, right, bottom, runs: [], baseline, size, order: Number.NaN, block: undefined, inner };
}

/** Puts groups in the place of the pieces that they hold. */
export function withGroups(pieces: Piece[], groups: Piece[]): Piece[] {
  if (groups.length === 0) return pieces;
  const held = new Set(groups.flatMap(({ inner }) => inner!.flat()));
  return pieces.filter((piece) => !held.has(piece)).concat(groups);
}

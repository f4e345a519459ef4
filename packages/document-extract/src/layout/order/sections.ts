import { centreOf } from "../../geometry.ts";
import { startsInLowerCase } from "../text/scripts.ts";
import { isMarkers, MARGIN_GAP } from "./columns.ts";
import type { Band } from "./gutters.ts";
import type { Piece } from "./pieces.ts";
import type { Strip } from "./strips.ts";

// In ems.
/** A gap across all columns that may end them. */
const SECTION_GAP = 0.9;
const TITLE_SIZE = 1.15;

/** How the producer went down the columns. Each list goes by band. */
interface Trace {
  /** A column was drawn on into this band. */
  drawnOn: Uint8Array;
  /** It may have been: a claimed block or a group has no place in drawing order. */
  unknown: Uint8Array;
  /** How many columns have something here, and in how many of those no sentence goes on. */
  filled: Uint8Array;
  opened: Uint8Array;
  isDrawnDown: boolean;
}

function traceDrawing(bands: Band[], columns: Strip[]): Trace {
  const byBand = (): Uint8Array => new Uint8Array(bands.length);
  const [drawnOn, unknown, filled, opened] = [byBand(), byBand(), byBand(), byBand()];
  let steps = 0;
  let stepsDown = 0;
  for (const { left, right } of columns) {
    let previous = -1;
    let lastDrawn = 0;
    for (let index = 0; index < bands.length; index++) {
      let first: Piece | undefined;
      let last = -Infinity;
      const { pieces } = bands[index]!;
      for (let at = 0; at < pieces.length; at++) {
        const piece = pieces[at]!;
        if (piece.left < left || piece.left > right) continue;
        if (!first || piece.order < first.order) first = piece;
        last = Math.max(last, piece.order);
      }
      if (!first) continue;
      filled[index]!++;
      if (!startsInLowerCase(first.runs[0]?.text ?? "")) opened[index]!++;
      if (previous >= 0 && (first.order === lastDrawn + 1 || Number.isNaN(last + lastDrawn))) {
        (Number.isNaN(last + lastDrawn) ? unknown : drawnOn).fill(1, previous + 1, index + 1);
        stepsDown++;
      }
      if (previous >= 0) steps++;
      previous = index;
      lastDrawn = last;
    }
  }
  return { drawnOn, unknown, filled, opened, isDrawnDown: stepsDown >= steps / 2 };
}

/**
 * The bands at which one set of columns ends and another starts: at a gap across them all, at a label beside its text,
 * or around a centred title. These can line up by chance, so none counts where a column was drawn on across it.
 */
export function sectionStarts(bands: Band[], columns: Strip[], em: number): number[] {
  const { drawnOn, unknown, filled, opened, isDrawnDown } = traceDrawing(bands, columns);
  const middle = (columns[0]!.left + columns.at(-1)!.right) / 2;
  const isTitle = ({ pieces }: Band): boolean =>
    pieces.every((piece) => piece.size > TITLE_SIZE * em && Math.abs(centreOf(piece) - middle) < em);
  const isNumbered = isMarkers(columns[0]!, em);
  const starts: number[] = [];
  for (let index = 1; index < bands.length; index++) {
    if (drawnOn[index]) continue;
    const gap = (bands[index]!.top - bands[index - 1]!.bottom) / em;
    const atMargin = (index === 1 || index === bands.length - 1) && gap > MARGIN_GAP;
    const opensRow =
      opened[index] === columns.length && (isNumbered || (isDrawnDown && filled[index - 1]! < columns.length));
    const isBreak = atMargin || opensRow || (isDrawnDown && gap > SECTION_GAP);
    if ((isBreak && !unknown[index]) || isTitle(bands[index]!) || isTitle(bands[index - 1]!)) starts.push(index);
  }
  return starts;
}

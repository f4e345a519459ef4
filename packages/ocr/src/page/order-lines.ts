import { type Box, boundsOf, grown, indexBoxes, overlapX, widthOf } from "../geometry.ts";
import type { OcrLine } from "../types.ts";

// In ems.
const SAME_ROW = 0.4;
/** Justified text may have spaces this wide. */
const WIDEST_SPACE = 8;
/** A gutter is this wide, and clear this far above and below. */
const NARROWEST_GUTTER = 0.7;
const RIVER_REACH = 3.2;
/** Between two paragraphs of a column. */
const WIDEST_BREAK = 6;
/** A narrower line is a label or a cell, which is read with its row and not with what is below it. */
const NARROWEST_PROSE = 8;

interface Placed extends Box {
  lines: OcrLine[];
  size: number;
}

const boxOf = ({ words, baseline, size }: OcrLine): Box => ({
  left: words[0]!.left,
  top: baseline - size / 2,
  right: words.at(-1)!.right,
  bottom: baseline,
});

function inRows<T extends Placed>(items: T[]): T[][] {
  const rows: T[][] = [];
  for (const item of items.toSorted((a, b) => a.bottom - b.bottom)) {
    const first = rows.at(-1)?.[0];
    if (first && item.bottom - first.bottom <= SAME_ROW * Math.min(first.size, item.size)) rows.at(-1)!.push(item);
    else rows.push([item]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

/** Joins the parts of each line of a column, which wide spaces have split. */
function wholeLines(parts: Placed[]): Placed[] {
  const near = indexBoxes(parts);
  const nextOf = (part: Placed): Placed | undefined => {
    const [next] = near({ ...part, left: part.right, right: part.right + WIDEST_SPACE * part.size })
      .filter((other) => other.left > part.left && Math.abs(other.bottom - part.bottom) <= SAME_ROW * part.size)
      .sort((a, b) => a.left - b.left);
    if (!next) return undefined;
    const around = near(grown({ ...part, left: part.right, right: next.left }, 0, RIVER_REACH * part.size));
    let covered = part.right;
    for (const other of around.sort((a, b) => a.left - b.left)) {
      if (other.left - covered < NARROWEST_GUTTER * part.size) covered = Math.max(covered, other.right);
    }
    return covered >= next.left ? next : undefined;
  };
  const free = new Set(parts.toSorted((a, b) => a.left - b.left));
  return Array.from(free, (first) => {
    const row: Placed[] = [];
    for (let part: Placed | undefined = first; part && free.delete(part); part = nextOf(part)) row.push(part);
    return { ...boundsOf(row), size: first.size, lines: row.flatMap(({ lines }) => lines) };
  });
}

/** Lines that stand one under another, with no other beside either of them in the same width. */
function stacksOf(lines: Placed[]): Placed[][] {
  const near = indexBoxes(lines);
  const nextRow = (line: Placed, direction: 1 | -1): Placed[] => {
    const distance = (other: Placed): number => direction * (other.bottom - line.bottom);
    const others = near(grown(line, 0, WIDEST_BREAK * line.size)).filter(
      (other) => distance(other) > line.size / 2 && overlapX(line, other) > 0,
    );
    const nearest = Math.min(...others.map(distance));
    return others.filter((other) => distance(other) < nearest + line.size);
  };
  const below = (line: Placed): Placed | undefined => {
    const [next, ...others] = nextRow(line, 1);
    return next && others.length === 0 && nextRow(next, -1).every((above) => above === line) ? next : undefined;
  };
  const free = new Set(lines);
  return Array.from(free, (first) => {
    const stack: Placed[] = [];
    for (let line: Placed | undefined = first; line && free.delete(line); line = below(line)) stack.push(line);
    return stack;
  });
}

const isProse = (stack: Placed[]): boolean =>
  stack.filter((line) => widthOf(line) >= NARROWEST_PROSE * line.size).length >= stack.length / 3;

/** The order in which a typesetter would draw them: each column of prose to its end, and all else row by row. */
export function orderLines(lines: OcrLine[]): OcrLine[] {
  const whole = inRows(wholeLines(lines.map((line) => ({ ...boxOf(line), lines: [line], size: line.size })))).flat();
  const columns = new Map(
    stacksOf(whole)
      .filter(isProse)
      .map((stack) => [stack[0]!, stack]),
  );
  return [...new Set(whole.flatMap((line) => columns.get(line) ?? line))].flatMap((line) => line.lines);
}

import { containsPoint } from "../../../geometry.ts";
import { OUTSIZE } from "../../runs/group-lines.ts";
import { boxOfRun, type Run } from "../../runs/run.ts";
import type { FoundTable } from "../found-table.ts";

/** More large runs than this are the page's text, not a mark across it. */
const MOST_MARKS = 40;

/** The large text that is printed over or under other text. A mark that is drawn letter by letter goes as a whole. */
export function findWatermarks(runs: Run[], em: number): Run[] {
  const large = runs.filter((run) => run.size > OUTSIZE * em);
  if (large.length > MOST_MARKS) return [];
  const covering = large.filter((mark) => {
    const box = boxOfRun(mark);
    return runs.some(
      ({ left, right, baseline, size }) =>
        mark.size > OUTSIZE * size &&
        containsPoint({ ...box, bottom: mark.baseline }, (left + right) / 2, baseline - size / 2),
    );
  });
  return large.filter((run) => covering.some((mark) => mark.baseline === run.baseline && mark.size === run.size));
}

/**
 * Whether text that is turned by `angle`, with its middle where `upright` is, belongs to a table. A stamp or a watermark
 * is larger than the cells' text, or slants across the body.
 */
export function isInCell(upright: Run, angle: number, { box, rows, headerRows }: FoundTable): boolean {
  const bottom = angle % 90 === 0 ? box.bottom : rows[Math.max(0, headerRows - 1)]![0]?.box.bottom;
  if (!containsPoint({ ...box, bottom: bottom ?? box.top }, upright.left, upright.baseline)) return false;
  return rows.some((row) => row.some(({ runs }) => runs.some(({ size }) => upright.size < OUTSIZE * size)));
}

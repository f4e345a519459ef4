import { type Box, heightOf, widthOf } from "../../geometry.ts";
import { turnBox } from "../../matrix.ts";
import type { Frame } from "../runs/frames.ts";
import type { Run } from "../runs/run.ts";

const PAGE_LABEL = /^(?:page )?0*(\d{1,5})$/i;
/** The share of the sheet's width and height that lies between the numbers of its pages. */
const MIN_PITCH = 0.35;
/** In ems: how far from straight under each other two of the numbers may be. */
const SAME_PLACE = 1.5;
/** A page with more numbers than this is a table. */
const MOST_NUMBERS = 200;

interface Size {
  width: number;
  height: number;
}

const isLevel = (a: Run, b: Run): boolean => Math.abs(a.baseline - b.baseline) < a.size / 2;

/** Four page numbers in a row, in the corners of a rectangle that is about a quarter of the sheet. The first is top left. */
function findLabels(runs: Run[], sheet: Box): Run[] | undefined {
  const numbers = runs.filter(
    ({ text }) => text.length <= 10 && text.charCodeAt(text.length - 1) < 0x3a && PAGE_LABEL.test(text),
  );
  if (numbers.length < 4 || numbers.length > MOST_NUMBERS) return undefined;
  const [width, height] = [widthOf(sheet), heightOf(sheet)];
  const isUnder = (a: Run, b: Run): boolean => Math.abs(a.right - b.right) < SAME_PLACE * a.size;
  const byValue = Map.groupBy(numbers, ({ text }) => Number(PAGE_LABEL.exec(text)![1]));
  for (const [value, firsts] of byValue) {
    for (const first of firsts) {
      const last = byValue
        .get(value + 3)
        ?.find(
          (run) => run.left - first.left > MIN_PITCH * width && run.baseline - first.baseline > MIN_PITCH * height,
        );
      if (!last) continue;
      const isCorner = (run: Run): boolean =>
        (isLevel(run, first) && isUnder(run, last)) || (isUnder(run, first) && isLevel(run, last));
      const [second, third] = [1, 2].map((step) => byValue.get(value + step)?.find(isCorner));
      if (!second || !third) continue;
      // A bare number among other text is a cell or an item.
      const standsAlone =
        /^\D/.test(first.text) || runs.filter((run) => isLevel(run, first) && !/^page$/i.test(run.text)).length === 2;
      if (standsAlone) return [first, second, third, last];
    }
  }
  return undefined;
}

/**
 * Parts a sheet of four numbered pages, such as a condensed transcript, into those pages in the order of their numbers,
 * each after its number. What the sheet has above and below them comes last.
 */
export function splitSheet({ angle, runs }: Frame, { width, height }: Size): Frame[] | undefined {
  const sheet = turnBox({ left: 0, top: 0, right: width, bottom: height }, angle);
  const labels = findLabels(runs, sheet);
  if (!labels) return undefined;
  const [first, , , last] = labels as [Run, Run, Run, Run];
  const areAtTop = first.baseline - sheet.top < sheet.bottom - last.baseline;
  const middle = areAtTop ? last.baseline - last.size : first.baseline + first.size;
  const isInside = ({ baseline }: Run): boolean => Math.abs(baseline - middle) < last.baseline - first.baseline;
  const margin = runs.filter(isInside).reduce((least, { left }) => Math.min(least, left), Infinity);
  const centre = margin + last.right - first.right - SAME_PLACE * first.size;
  const placeOf = (run: Run): string => (isInside(run) ? `${run.left < centre} ${run.baseline < middle}` : "outside");
  // Each number must have a quarter of its own.
  if (new Set(["outside", ...labels.map(placeOf)]).size <= labels.length) return undefined;
  const places = Map.groupBy(runs, placeOf);
  const pages = labels.flatMap((label) => {
    const own = places.get(placeOf(label))!;
    return [own.filter((run) => isLevel(run, label)), own.filter((run) => !isLevel(run, label))];
  });
  return [...pages, places.get("outside") ?? []].map((part) => ({ angle, runs: part }));
}

import { type Box, heightOf, indexBoxes, widthOf } from "../geometry.ts";
import type { OcrLine } from "../types.ts";

// In the ems of the line beside the mark.
const BULLET = { least: 0.2, most: 0.75, reach: 3 };
const DASH = { shortest: 0.25, longest: 1.3, thickest: 0.2, reach: 12, long: 0.75 };
/** How far above the baseline the middle of a mark is. */
const RAISED = { least: 0.1, most: 0.55 };

function textOf(mark: Box, { words, baseline, size }: OcrLine): string | undefined {
  const [width, height] = [widthOf(mark) / size, heightOf(mark) / size];
  const raised = (baseline - (mark.top + mark.bottom) / 2) / size;
  if (raised < RAISED.least || raised > RAISED.most) return undefined;
  const before = (words[0]!.left - mark.right) / size;
  const distance = Math.max(before, (mark.left - words.at(-1)!.right) / size);
  if (distance <= 0) return undefined;
  if (height <= DASH.thickest && width >= Math.max(DASH.shortest, 1.8 * height) && width <= DASH.longest) {
    return distance > DASH.reach ? undefined : width > DASH.long ? "—" : "-";
  }
  const isDot = Math.min(width, height) >= BULLET.least && Math.max(width, height) <= BULLET.most;
  return isDot && before > 0 && before <= BULLET.reach ? "•" : undefined;
}

/** The bullets of lists and the dashes of empty cells, which are known by their shape and the line in their row. */
export function readMarks(marks: Box[], lines: OcrLine[]): OcrLine[] {
  const near = indexBoxes(
    lines.map((line) => {
      const { words, baseline, size } = line;
      const reach = DASH.reach * size;
      return {
        left: words[0]!.left - reach,
        right: words.at(-1)!.right + reach,
        top: baseline - size,
        bottom: baseline,
        line,
      };
    }),
  );
  return marks.flatMap((mark) => {
    const line = near(mark).find((entry) => textOf(mark, entry.line))?.line;
    if (!line) return [];
    const word = { text: textOf(mark, line)!, left: mark.left, right: mark.right, confidence: 1 };
    return { ...line, words: [word], bold: false };
  });
}

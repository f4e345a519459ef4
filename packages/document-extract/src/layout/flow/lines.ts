import { type Span, textOf } from "../../blocks.ts";
import type { Box } from "../../geometry.ts";
import { lastOf, max, min } from "../../inlined.ts";
import type { Piece } from "../order/pieces.ts";
import { isMostlyRtl } from "../runs/bidi.ts";
import { groupLines, OUTSIZE } from "../runs/group-lines.ts";
import { LEADER, lineSpans, type TextSetting } from "../runs/line-spans.ts";
import { ASCENT, changeRun, DESCENT, type Run, splitRun } from "../runs/run.ts";
import { byLeft, sortBy } from "../sort-by.ts";
import { withAsciiLetters } from "../text/scripts.ts";
import { inCapitals } from "../text/wording.ts";

export interface Line extends Box {
  baseline: number;
  size: number;
  /** From left to right. */
  runs: Run[];
  spans: Span[];
  text: string;
  rtl: boolean;
  /** Where it starts and ends, measured in the direction of reading. */
  start: number;
  end: number;
  /** All of it is bold. */
  bold: boolean;
  /** The run that shows its typeface. */
  main: Run;
}

const SMALL_CAPITALS = 1.35;
/** Bounds the search for the lines beside drop caps. */
const MOST_DROP_CAPS = 16;

/** Moves each drop cap to the first of the lines beside it, and widens those lines to the margin. */
function seatDropCaps(pieces: Piece[]): void {
  const caps = pieces.filter(({ runs }) => runs[0]!.text.length <= 2 && /^["“‘«]?\p{Lu}$/u.test(runs[0]!.text));
  if (caps.length > MOST_DROP_CAPS) return;
  for (const cap of caps) {
    const letter = cap.runs[0]!;
    const isBeside = ({ size, baseline, left }: Piece): boolean =>
      letter.size > OUTSIZE * size &&
      baseline > letter.baseline - ASCENT * letter.size &&
      baseline < letter.baseline + size / 2 &&
      Math.abs(left - letter.right) < 1.5 * size;
    const beside = cap.runs.length === 1 ? pieces.filter(isBeside).sort((a, b) => a.baseline - b.baseline) : [];
    const first = beside[0];
    if (!first || first.baseline > letter.baseline - first.size / 2) continue;
    const { baseline, size, font, bold } = first.runs[0]!;
    first.runs.unshift(changeRun(letter, { baseline, size, font, bold, right: first.left }));
    for (const piece of beside) piece.left = cap.left;
    cap.runs = [];
  }
}

/** Some producers leave a space in a line and draw a subscript into it later. Cuts the line's run there. */
function interleave(runs: Run[]): Run[] {
  const ordered: Run[] = [];
  let rest: Run | undefined;
  for (const run of sortBy(runs, byLeft)) {
    const middle = (run.left + run.right) / 2;
    const inSpace = rest?.spaces.some((edge, at) => at % 2 === 0 && edge < middle && middle < rest!.spaces[at + 1]!);
    if (rest && inSpace) {
      const [before, after] = splitRun(rest, middle);
      ordered.push(changeRun(before!, { spaceAfter: false }), run);
      rest = changeRun(after!, { spaceBefore: false });
    } else {
      if (rest) ordered.push(rest);
      rest = run;
    }
  }
  return [...ordered, rest!];
}

function runsOfRow(row: Piece[]): Run[] {
  if (row.length === 1) return row[0]!.runs;
  sortBy(row, byLeft);
  const runs: Run[] = [];
  for (const piece of row) for (const run of piece.runs) runs.push(run);
  const interlocks = row.some((piece, index) => index > 0 && piece.right < row[index - 1]!.right);
  return interlocks ? interleave(runs) : runs;
}

/** An initial, or an acronym among small capitals. */
const isCapital = ({ text }: Run, next: Run | undefined): boolean =>
  /^[A-Z]$/.test(text) || (inCapitals(text) && next !== undefined && inCapitals(next.text));

function toLine(row: Piece[], { baseline, size: mainSize }: Piece, rtl: boolean, setting: TextSetting): Line {
  const runs = runsOfRow(row);
  let { left, right } = row[0]!;
  for (let index = 1; index < row.length; index++) {
    left = min(left, row[index]!.left);
    right = max(right, row[index]!.right);
  }
  let main = runs[0]!;
  let bold = true;
  let size = mainSize;
  for (let index = 0; index < runs.length; index++) {
    const run = runs[index]!;
    if (run.right - run.left > main.right - main.left) main = run;
    // Small capitals are often plain capitals in a smaller size.
    if (run.size > size && run.size < SMALL_CAPITALS * mainSize && isCapital(run, runs[index + 1])) size = run.size;
    // Marks, bullets and punctuation often come from another font.
    bold &&=
      run.bold || run.size < 0.9 * size || (run.text.length === 1 && !/[A-Za-z\d]/.test(withAsciiLetters(run.text)));
  }
  const spans = lineSpans(runs, { baseline, size }, rtl, setting);
  return {
    left,
    top: baseline - ASCENT * size,
    right,
    bottom: baseline + DESCENT * size,
    baseline,
    size,
    runs,
    spans,
    text: textOf(spans),
    rtl,
    start: rtl ? -right : left,
    end: rtl ? -left : right,
    bold: bold && main.bold,
    main,
  };
}

/** The lines of some pieces, from the top. */
export function buildLines(pieces: Piece[], setting: TextSetting): Line[] {
  seatDropCaps(pieces);
  const rtl = setting.hasRtl && isMostlyRtl(pieces.flatMap((piece) => piece.runs));
  return (
    groupLines(pieces.filter((piece) => piece.runs.length > 0))
      .map(({ items, main }) => toLine(items, main, rtl, setting))
      // A row of dots on its own is a rule.
      .filter(({ text }) => text !== LEADER && text.trim())
  );
}

/** Parts the lines of a passage where two or more in a row are in a script of the other direction. */
export function splitByDirection(lines: Line[]): Line[][] {
  const isForeign = (line: Line): boolean => isMostlyRtl(line.runs) !== line.rtl && /\p{L}/u.test(line.text);
  const foreign = lines.map(isForeign);
  const parts: Line[][] = [];
  for (const [index, line] of lines.entries()) {
    const turns = foreign[index] && (foreign[index - 1] || foreign[index + 1]);
    const turned = turns ? { ...line, rtl: !line.rtl, start: -line.end, end: -line.start } : line;
    if (lastOf(parts)?.[0]!.rtl === turned.rtl) lastOf(parts)!.push(turned);
    else parts.push([turned]);
  }
  return parts;
}

/** Where the text starts after a bullet or a number. Unknown in a line that is read from the right. */
export const textStartOf = ({ runs, rtl }: Line): number =>
  (rtl ? undefined : (runs[0]!.spaces[1] ?? runs[1]?.left)) ?? Number.NaN;

import type { PageContent } from "../../read/page-content.ts";
import { byBaseline, byLeft, sortBy } from "../sort-by.ts";
import { endsSentence, startsInLowerCase } from "../text/scripts.ts";
import { groupLines } from "./group-lines.ts";
import type { Run } from "./run.ts";

/** Every line is numbered, or every fifth. */
const STEPS = [1, 5];
const FEWEST_NUMBERS = { everyLine: 5, everyFifth: 2 };
/** More columns of numbers than a sheet of four pages has are a table. */
const MOST_COLUMNS = 8;
/** Pleading paper and a reviewer's ruler count this far, down this share of the page, whatever the text does. */
const RULER = { numbers: 20, height: 0.6, blanks: 3 };
/** The share of numbered lines that start in the middle of a sentence. No item or row does. */
const MID_SENTENCE_SHARE = 0.15;
const FEWEST_RUN_ONS = 2;
/** Of the widest line. */
const FULL_LINE = 0.9;
/** How many runs, for each number, may stand in the margin too. */
const CROSSING_SHARE = 0.2;
// In ems.
const SAME_EDGE = 0.5;
const WIDEST_SPACE = 1.5;
const SHORTEST_WRAPPED_LINE = 12;

/** The numbers that count up by `step`, one under another. */
function countingColumns(numbers: Run[], step: number): Run[][] {
  const columns: Run[][] = [];
  const awaiting = new Map<number, Run[][]>();
  for (const run of numbers) {
    const value = Number(run.text);
    if (value % step !== 0) continue;
    const isAbove = (column: Run[]): boolean => {
      const { left, right, baseline } = column.at(-1)!;
      return (
        run.baseline - baseline > step * run.size &&
        Math.min(Math.abs(left - run.left), Math.abs(right - run.right)) < SAME_EDGE * run.size
      );
    };
    const column = awaiting.get(value)?.find(isAbove) ?? columns[columns.push([]) - 1]!;
    column.push(run);
    awaiting.set(value + step, [column, ...(awaiting.get(value + step) ?? []).slice(0, MOST_COLUMNS)]);
  }
  return columns.filter(({ length }) => length >= (step === 1 ? FEWEST_NUMBERS.everyLine : FEWEST_NUMBERS.everyFifth));
}

interface TextLine {
  text: string;
  /** In ems. */
  width: number;
  numbered: boolean;
}

/** The runs of a line up to the first wide gap from one of its ends. A tab after "Q." is no such gap. */
function nearestStretch(runs: Run[], fromLeft: boolean): Run[] {
  const isCut = (run: Run, index: number): boolean =>
    index > 0 &&
    run.left - runs[index - 1]!.right > WIDEST_SPACE * run.size &&
    !/^[QA][.:]?$/.test(runs[index - 1]!.text);
  sortBy(runs, byLeft);
  const cut = fromLeft ? runs.findIndex(isCut) : runs.findLastIndex(isCut);
  return cut < 0 ? runs : fromLeft ? runs.slice(0, cut) : runs.slice(cut);
}

/** Little else on the page stands over or under the numbers, as prose and captions do with those of a table. */
function isInMargin(column: Run[], text: Run[]): boolean {
  const { left, right } = column.at(-1)!;
  return text.filter((run) => run.left < right && run.right > left).length <= CROSSING_SHARE * column.length;
}

/** The text to the right of a column of numbers, as far as the next such column, or else that to its left. */
function linesBeside(column: Run[], columns: Run[][], text: Run[]): TextLine[] {
  const { right, size, baseline } = column[0]!;
  const level = text.filter(
    (run) => run.baseline > baseline - 3 * size && run.baseline < column.at(-1)!.baseline + size,
  );
  const next = columns.reduce(
    (least, [run]) => (run!.left > right + size ? Math.min(least, run!.left) : least),
    Infinity,
  );
  const after = level.filter((run) => run.left > right && run.left < next);
  let at = 0;
  return groupLines(after.length > 0 ? after : level).map(({ items, main }) => {
    while (at < column.length - 1 && column[at]!.baseline < main.baseline - size / 2) at++;
    const runs = nearestStretch(items, after.length > 0);
    return {
      text: runs.map((run) => run.text).join(" "),
      width: (runs.at(-1)!.right - runs[0]!.left) / main.size,
      numbered: Math.abs(column[at]!.baseline - main.baseline) < size / 2,
    };
  });
}

/** Whether sentences run on from line to line, with no regard for the numbers. */
function isProse(lines: TextLine[]): boolean {
  const widest = lines.reduce((most, line) => Math.max(most, line.width), 0);
  const runsOn = ({ text, numbered }: TextLine, index: number): boolean => {
    const above = lines[index - 1];
    if (!numbered || !above || above.width < SHORTEST_WRAPPED_LINE || endsSentence(above.text)) return false;
    // Without small letters, only a full line shows it.
    return text === text.toUpperCase()
      ? above.width > FULL_LINE * widest && /\p{L}$/u.test(above.text)
      : startsInLowerCase(text);
  };
  const numbered = lines.filter((line) => line.numbered).length;
  return (
    lines.filter(runsOn).length >= Math.max(FEWEST_RUN_ONS, MID_SENTENCE_SHARE * numbered) &&
    lines.some(({ text }) => /\p{L}[.?!] \p{Lu}|[。？！]./u.test(text))
  );
}

/** The empty rows of a form are numbered too, but they are ruled. */
function isRuler(column: Run[], lines: TextLine[], { rules, height }: PageContent): boolean {
  const length = column.at(-1)!.baseline - column[0]!.baseline;
  return (
    column.length >= RULER.numbers &&
    length > RULER.height * height &&
    column.length - lines.filter((line) => line.numbered).length >= RULER.blanks &&
    rules.length < column.length / 2
  );
}

/** Takes out the numbers that count a page's lines in its margin, as in court papers and manuscripts. */
export function dropLineNumbers(runs: Run[], content: PageContent): Run[] {
  const numbers = runs.filter(({ text, angle }) => text.length <= 4 && angle === 0 && /^\d+$/.test(text));
  const columns = STEPS.flatMap((step) => countingColumns(sortBy(numbers, byBaseline), step));
  if (columns.length === 0 || columns.length > 2 * MOST_COLUMNS) return runs;
  const counting = new Set(columns.flat());
  const text = runs.filter((run) => !counting.has(run));
  const inMargin = columns.filter((column) => isInMargin(column, text));
  const proven = inMargin.filter((column) => {
    const lines = linesBeside(column, inMargin, text);
    return isProse(lines) || isRuler(column, lines, content);
  });
  // On a sheet of several pages, one with only short questions and answers is numbered like the others.
  const isLikeProven = ({ length }: Run[]): boolean =>
    length >= RULER.numbers && proven.some((other) => other.length === length);
  const dropped = new Set([...proven, ...inMargin.filter(isLikeProven)].flat());
  return runs.filter((run) => !dropped.has(run));
}

// Text that keeps to columns as a table's does, but is read as text.

import { EQUATION_NUMBER } from "../../formulas/display-rows.ts";
import { MOST, SOME, share } from "../../statistics.ts";
import { startsInLowerCase } from "../../text/scripts.ts";
import { innerWalls } from "../find/networks.ts";
import { isBold, isProse, type Phrase } from "../parts/phrases.ts";
import { type Region, rulesBetween } from "../parts/region.ts";
import { countTurns, isNumber, type TextLine } from "../parts/text-lines.ts";
import { isMarker, isValue } from "../parts/wording.ts";

const PERIOD =
  /^(?:\S+ )?(?:\d\d?[/.])?(?:19|20)\d\d ?(?:[-–—]|to) ?(?:(?:\S+ )?(?:\d\d?[/.])?(?:19|20)?\d\d|\p{L}+)$/u;
const CV_SECTION = /^(?:\p{L}+ )?(?:experience|education|employment|skills|qualifications|profile|interests):?$/iu;
const MAX_CV_PHRASES = 3;
const MIN_PANEL_LINES = 3;

const rowsOf = (lines: TextLine[]): TextLine[] => lines.filter(({ phrases }) => phrases.length > 1);

/** Clauses or items, at one depth or several: a marker and some words on each line that has more than one phrase. */
export const isOutline = ({ lines }: Region): boolean =>
  rowsOf(lines).every(
    ({ phrases: [first, second, third] }) => !third && isMarker(first!.text) && !isValue(second!.text),
  );

/** A numbered display, such as an objective over its constraints: a formula in each row, with no headings and no data. */
export function isDisplay({ lines }: Region): boolean {
  const isTag = ({ text }: Phrase): boolean => EQUATION_NUMBER.test(text);
  const hasFormula = ({ runs }: Phrase): boolean => runs.some((run) => run.formula);
  const isDatum = (phrase: Phrase): boolean => !isTag(phrase) && isValue(phrase.text) && !/[=<>≤≥+]/.test(phrase.text);
  const rows = rowsOf(lines).filter(({ phrases }) => phrases.some(isTag) || !phrases.some(isProse));
  return (
    rows.every(({ phrases }) => phrases.some(hasFormula)) &&
    lines.some(({ phrases }) => isTag(phrases[0]!) || isTag(phrases.at(-1)!)) &&
    share(rows, ({ phrases }) => phrases.some(isDatum)) < MOST
  );
}

/** A career: its sections' titles down the margin, or dates beside some of its lines, with no header over them. */
export function isCareer({ lines, horizontals }: Region): boolean {
  const rows = rowsOf(lines);
  if (rows.some(({ phrases }) => phrases.length > MAX_CV_PHRASES)) return false;
  const isDate = ({ text }: { text: string }): boolean => PERIOD.test(text);
  if (share(rows, ({ phrases }) => phrases.some((phrase) => isNumber(phrase) && !isDate(phrase))) > SOME) return false;
  if (lines.filter(({ phrases }) => CV_SECTION.test(phrases[0]!.text)).length > 1) return true;

  const [first, second] = lines as [TextLine, TextLine];
  const isAllBold = ({ phrases }: TextLine): boolean => phrases.every(isBold);
  const isSetApart =
    (isAllBold(first) && rows.filter(isAllBold).length === 1) || rulesBetween(horizontals, first, second).length > 0;
  if (rows[0] === first && isSetApart && !first.phrases.some(isDate)) return false;
  const dated = rows.filter(({ phrases }) => phrases.some(isDate));
  return dated.length > 1 && rows.length < MOST * lines.length;
}

/** Boxes of running text that share their borders. */
export function arePanels(region: Region): boolean {
  const { lines, horizontals } = region;
  const bands =
    1 +
    lines.filter((line, index) => index > 0 && rulesBetween(horizontals, lines[index - 1]!, line).length > 0).length;
  if (bands > 2 || lines.length < MIN_PANEL_LINES * bands || lines[0]!.phrases.every(isBold)) return false;
  const phrases = lines.flatMap((line) => line.phrases);
  const runsOn = share(phrases, ({ text }) => startsInLowerCase(text)) > SOME;
  return (
    share(phrases, isProse) > MOST &&
    (runsOn || innerWalls(region).every(({ at }) => countTurns(lines, at) < 2 * bands))
  );
}

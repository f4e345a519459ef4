import { VALUE_FONT } from "../runs/form-values.ts";
import { ICON } from "../runs/inline-icons.ts";
import { LEADER } from "../runs/line-spans.ts";
import { endsSentence, isUnspaced, startsInLowerCase } from "../text/scripts.ts";
import { inCapitals, SECTION_NUMBER } from "../text/wording.ts";
import { type Line, textStartOf } from "./lines.ts";
import { hasTabAfterFirst, isBullet, listMarker } from "./list-markers.ts";
import {
  DEFAULT_PITCH,
  INDENT,
  isWrapped,
  type Measure,
  measureOf,
  pitchOf,
  SHORTEST_WRAPPED_LINE,
  SIZE_CHANGE,
  sameSize,
} from "./measure.ts";
import { isLaterEntry } from "./series.ts";

export interface Paragraph {
  lines: Line[];
  /** The bullet or number that it starts with. */
  marker: string | undefined;
  measure: Measure;
}

// All in ems.
/** Extra space between lines that ends a paragraph. */
const PARAGRAPH_GAP = 0.25;
/** In the middle of a sentence it takes this much, since a tall formula also pushes lines apart. */
const SENTENCE_GAP = 0.8;
/** An icon in a line pushes it down further still. */
const ICON_GAP = 2.5;
const FLUSH = 0.3;
/** A gap this wide inside a line is a tab. */
const TAB = 2.5;
const SAME_COLUMN = 0.03;
const COLUMN_GAP = 0.2;

/** A line that ends in one of these words is in the middle of a sentence. */
const OPEN_END = / (?:an?|the|and|or|of|for|in|on|to|with)$/;

const runsOn = (above: Line, line: Line): boolean =>
  OPEN_END.test(above.text.slice(-" with".length)) ||
  (startsInLowerCase(line.text) && !endsSentence(above.text)) ||
  (above.text.endsWith("-") && /\w-$/.test(above.text.slice(-2)));

function startsItem({ lines, marker: current }: Paragraph, line: Line, marker: string): boolean {
  if (isBullet(marker) || endsSentence(lines.at(-1)!.text)) return true;
  // Within an item's text, a number may start a line by chance. Not so one that hangs out of it, or has a tab after it.
  const margin = Math.max(textStartOf(lines[0]!) - FLUSH * line.size, lines[0]!.start + INDENT * line.size);
  return current !== undefined && (line.start < margin || hasTabAfterFirst(line.runs));
}

/** The next of a series of entries, or the first of them under the words that announce it. */
function startsEntry({ lines }: Paragraph, line: Line, next: Line | undefined): boolean {
  if (isLaterEntry(lines[0]!.text, line.text)) return line.start < lines[0]!.start + INDENT * line.size;
  return next !== undefined && endsSentence(lines.at(-1)!.text) && isLaterEntry(line.text, next.text);
}

function changesIndent({ lines, marker, measure }: Paragraph, line: Line, next: Line | undefined): boolean {
  const above = lines.at(-1)!;
  const shift = (line.start - above.start) / line.size;
  const centred = Math.abs(line.start + line.end - above.start - above.end) < INDENT * line.size;
  if (marker && isBullet(marker) && line.start < lines[0]!.start - INDENT * line.size) return true;
  if (Math.abs(shift) < INDENT || centred) return false;
  if (measure.hanging && lines.length === 1 && !marker) return shift < 0;
  if (lines.length > 1) return endsSentence(above.text) || shift < 0;
  // After one line, a step out is the end of a first-line indent, and a step in may be a hanging one.
  if (shift < 0 || marker !== undefined) return false;
  return endsSentence(above.text) && next !== undefined && next.start < line.start - INDENT * line.size;
}

/** A heading may sit directly on its text, or directly under the last paragraph. */
function changesStyle(lines: Line[], line: Line): boolean {
  const above = lines.at(-1)!;
  if (above.bold !== line.bold) return above.bold ? lines[0]!.bold && !line.runs[0]!.bold : endsSentence(above.text);
  if (lines.length > 1 || above.main.font === line.main.font || isUnspaced(line.text.charCodeAt(0))) return false;
  const { font } = above.main;
  return (
    above.runs.every((run) => run.font === font) && !line.runs.some((run) => run.font === font) && above.end < line.end
  );
}

const hasTab = ({ runs, size }: Line): boolean =>
  runs.some((run, index) => index > 0 && run.left - runs[index - 1]!.right > TAB * size);

/** Lines whose every word starts under one of the other are rows, even if they stand too close to be found as a table. */
function shareColumns(above: Line, { runs, size, text }: Line): boolean {
  if (runs.length < 2 || runs.length !== above.runs.length) return false;
  const linesUp = runs.every(
    (run, index) =>
      Math.abs(run.left - above.runs[index]!.left) < SAME_COLUMN * size &&
      (index === 0 || (run.text.length > 1 && run.left - runs[index - 1]!.right > COLUMN_GAP * size)),
  );
  // Numbered lines of prose have two columns too.
  return linesUp && (runs.length > 2 || (/\d$/.test(text) && /\d$/.test(above.text)));
}

/** An entry of a list of contents, or a label and its value, may end at the margin without having been wrapped. */
function isEntry(line: Line): boolean {
  if (line.runs.at(-1)!.font === VALUE_FONT) return true;
  const last = line.text.charCodeAt(line.text.length - 1);
  return last >= 0x30 && last <= 0x39 && (line.text.includes(LEADER) || hasTab(line));
}

/** Whether the last line of a paragraph is too full for the first word of `line`. */
function reachesMargin({ lines, measure }: Paragraph, line: Line): boolean {
  const above = lines.at(-1)!;
  const width = (above.end - above.start) / line.size;
  if (width < SHORTEST_WRAPPED_LINE && !measure.proven) return false;
  // A quotation or an abstract has margins of its own.
  const neighbour = lines.at(-2) ?? line;
  if (Math.abs(neighbour.end - above.end) < FLUSH * line.size && width > 2 * SHORTEST_WRAPPED_LINE) return true;
  const end = lines.length > 2 ? Math.max(lines.at(-2)!.end, lines.at(-3)!.end, line.end) : measure.end;
  if (!isWrapped(above, line, end)) return false;
  if (end - above.end > FLUSH * line.size && line.start < above.start + INDENT * line.size && hasTab(above))
    return false;
  const alone = lines.length === 1 && !measure.proven && width < 3 * SHORTEST_WRAPPED_LINE;
  return !alone || !endsSentence(above.text) || startsInLowerCase(line.text);
}

const isDisplay = (line: Line, bodySize: number): boolean => line.size > (1 + 2 * SIZE_CHANGE) * bodySize;
const standsOut = (line: Line, bodySize: number): boolean =>
  line.bold || isDisplay(line, bodySize) || inCapitals(line.text);

/** Whether `line` is the rest of a heading, which is broken by hand or hangs under its number. Undefined if no heading is open. */
function continuesHeading({ lines }: Paragraph, line: Line, bodySize: number): boolean | undefined {
  const above = lines.at(-1)!;
  if (!standsOut(lines[0]!, bodySize) || !standsOut(line, bodySize) || above.bold !== line.bold) return undefined;
  const numbered = SECTION_NUMBER.test(lines[0]!.text);
  // A section's heading may stand directly on that of its first part.
  if (numbered && SECTION_NUMBER.exec(line.text)?.[1]) return false;
  // Small capitals are as large as their line only where it has a full capital.
  const sameType = sameSize(above, line) || sameSize(above.main, line.main);
  if (!sameType || (line.baseline - above.baseline) / above.size > DEFAULT_PITCH + PARAGRAPH_GAP) return undefined;
  if ((/[,:&-]$/.test(above.text) || OPEN_END.test(above.text.toLowerCase())) && isDisplay(line, bodySize)) return true;
  const hangs = Math.abs(textStartOf(lines[0]!) - line.start) < FLUSH * line.size;
  return (numbered && hangs) || undefined;
}

function continues(paragraph: Paragraph, line: Line, next: Line | undefined, pitch: number, bodySize: number): boolean {
  const { lines, measure } = paragraph;
  const above = lines.at(-1)!;
  if (line.start > above.end || line.end < above.start || isEntry(above)) return false;
  const heading = continuesHeading(paragraph, line, bodySize);
  if (heading !== undefined || !sameSize(above, line)) return heading ?? false;
  const midSentence = runsOn(above, line);
  const display = isDisplay(line, bodySize);
  const ownPitch = lines.length > 1 ? pitchOf(lines.at(-2)!, above) : undefined;
  const nextPitch = next && sameSize(line, next) ? Math.max(pitchOf(line, next), 1) : Infinity;
  const expected = ownPitch ?? (display ? Math.max(pitch, DEFAULT_PITCH) : Math.min(pitch, nextPitch));
  const room =
    line.text.includes(ICON) && !endsSentence(above.text) ? ICON_GAP : midSentence ? SENTENCE_GAP : PARAGRAPH_GAP;
  if (pitchOf(above, line) > expected + room) return false;

  if (!midSentence && (changesStyle(lines, line) || shareColumns(above, line) || startsEntry(paragraph, line, next)))
    return false;
  const width = above.end - above.start;
  // The lines of a title are broken by hand.
  if (
    display &&
    !endsSentence(above.text) &&
    above.main.font === line.main.font &&
    width > (line.end - line.start) / 2
  ) {
    return true;
  }
  if (midSentence && width > Math.min(SHORTEST_WRAPPED_LINE * line.size, (measure.end - measure.start) / 2))
    return true;
  if (changesIndent(paragraph, line, next)) return false;
  return reachesMargin(paragraph, line);
}

export function groupParagraphs(lines: Line[], pitch: number, bodySize: number): Paragraph[] {
  const measure = measureOf(lines);
  const paragraphs: Paragraph[] = [];
  let paragraph: Paragraph | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const marker = listMarker(line);
    const startsNote = line.spans[0]!.script === "super";
    if (
      paragraph &&
      !(startsNote && endsSentence(paragraph.lines.at(-1)!.text)) &&
      !(marker && startsItem(paragraph, line, marker)) &&
      continues(paragraph, line, lines[index + 1], pitch, bodySize)
    ) {
      paragraph.lines.push(line);
    } else {
      paragraph = { lines: [line], marker, measure };
      paragraphs.push(paragraph);
    }
  }
  return paragraphs;
}

/** Whether a paragraph that was cut off by the end of its column, or by a figure, goes on in another. */
export function resumes(before: Paragraph, after: Paragraph): boolean {
  const above = before.lines.at(-1)!;
  const line = after.lines[0]!;
  if (after.marker || !sameSize(above, line) || above.bold !== line.bold || endsSentence(above.text)) return false;
  if (!before.measure.proven || !isWrapped(above, line, before.measure.end)) return false;
  if (startsInLowerCase(line.text)) return true;
  if (above.text.endsWith("-")) return false;
  const width = ({ measure }: Paragraph): number => measure.end - measure.start;
  const indented = !before.marker && line.start - after.measure.start > INDENT * line.size;
  return line.baseline < above.baseline && !indented && Math.abs(width(before) - width(after)) < 3 * line.size;
}

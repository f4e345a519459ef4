import type { PageContent } from "../../read/page-content.ts";
import type { HeadingLook } from "../page-draft.ts";
import type { PageLayout } from "../page-layout.ts";
import { VALUE_FONT } from "../runs/form-values.ts";
import { LEADER } from "../runs/line-spans.ts";
import type { Run } from "../runs/run.ts";
import { endsSentence, startsInLowerCase, withAsciiLetters } from "../text/scripts.ts";
import { inCapitals, SECTION_NUMBER } from "../text/wording.ts";
import { type BodyStyle, roundSize } from "./body-style.ts";
import type { Line } from "./lines.ts";
import { sameSize } from "./measure.ts";
import type { Paragraph } from "./paragraphs.ts";
import { isLaterEntry } from "./series.ts";

/** Of the body size. */
const SMALLEST_HEADING = 0.8;
const MOST_HEADING_LINES = 4;
const LONGEST_HEADING = 220;
/** For a heading that only its typeface sets apart. */
const LONGEST_SIDE_HEADING = 60;
const LONGEST_ADDRESS_LINE = 40;
/** Of the size of the address under it. */
const LARGEST_NAME = 1.2;
const FEWEST_ADDRESS_LINES = 3;
const LARGEST_ADDRESS_POINTS = 13;
/** A house number before a name, or a postcode. */
const ADDRESS_LINE = /^\d{1,5}[a-z]?,? \p{Lu}|\b\d{5}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z][A-Z\d]\b/u;
const TOWN_LINE = /, [A-Z]{2} \d{5}(?:-\d{4})?$/;

/** Two letters in a row, or one that is neither Latin nor Greek and so no variable. */
const hasWord = (text: string): boolean =>
  /[A-Za-z]{2}/.test(withAsciiLetters(text)) || /[A-Za-z]/.test(withAsciiLetters(text.replace(/[ -\u03ff]/g, "")));

const isBulleted = ({ marker }: Paragraph): boolean => marker !== undefined && !/[.)\]]/.test(marker);

/** An address, or the name on top of one. With no numbers, it still shows by its short lines in plain, smallish type. */
function isAddress({ lines }: Paragraph, next: Paragraph | undefined): boolean {
  const last = lines.at(-1)!;
  if (TOWN_LINE.test(last.text)) return true;
  const isShort = ({ text }: Line): boolean => text.length <= LONGEST_ADDRESS_LINE && !startsInLowerCase(text);
  const goesOn =
    next &&
    last.size < LARGEST_NAME * next.lines[0]!.size &&
    next.lines[0]!.top - last.bottom < last.size &&
    !next.lines[0]!.bold &&
    next.lines.every(isShort);
  if (
    lines
      .slice(1)
      .concat(goesOn ? next.lines : [])
      .some(({ text }) => ADDRESS_LINE.test(text))
  )
    return true;
  return (
    lines.length >= FEWEST_ADDRESS_LINES && !last.bold && last.size <= LARGEST_ADDRESS_POINTS && lines.every(isShort)
  );
}

/** A label, and its value in other type. */
const isFilledIn = (runs: Run[]): boolean =>
  runs.some(
    ({ text, font }, index) =>
      /[:：]$/.test(text) && (runs[index + 1]?.font ?? font) !== font && !runs[index + 1]!.bold,
  );

const setAlike = (a: Line, b: Line): boolean => a.main.font === b.main.font && sameSize(a, b);

/** Whether it is the first line of a paragraph, which OCR has measured as larger than the rest. */
function runsInto({ lines }: Paragraph, next: Paragraph | undefined): boolean {
  const [line, below] = [lines.at(-1)!, next?.lines[0]];
  if (!below || line.main.font !== below.main.font || endsSentence(line.text)) return false;
  return (
    startsInLowerCase(below.text) &&
    Math.abs(below.top - line.bottom) < line.size &&
    line.end > below.end - 4 * line.size
  );
}

function taggedLevel(markedId: number, tagsOf: PageContent["tagsOf"]): number | undefined {
  if (markedId < 0) return undefined;
  const heading = tagsOf(markedId).find((tag) => /^H[1-6]$/.test(tag.role));
  return heading && Number(heading.role[1]);
}

function mayBeHeading(paragraph: Paragraph, body: BodyStyle): boolean {
  const { lines } = paragraph;
  const { size, main, runs } = lines[0]!;
  if (lines.length > MOST_HEADING_LINES || size < SMALLEST_HEADING * body.size) return false;
  if (
    lines.length > 1 &&
    main.font === body.font &&
    !main.bold &&
    roundSize(size) <= body.size &&
    !inCapitals(lines[0]!.text)
  )
    return false;
  return !isBulleted(paragraph) && !isFilledIn(runs) && !runs.some((run) => run.font === VALUE_FONT);
}

/** Whether capitals, a typeface or a section number set it apart, whatever its size and weight. */
function isDistinct({ lines }: Paragraph, text: string, otherFace: boolean, leadsText: boolean): boolean {
  const number = SECTION_NUMBER.exec(text);
  const capitals = inCapitals(text);
  if (lines.length > 1) return capitals && /\d/.test(number?.[0] ?? "");
  if (number) {
    // In the body's own type, only a number of several parts before a capital shows a heading.
    const isSubsection = number[1] !== "" && /^\S+ \p{Lu}/u.test(text);
    return (
      capitals || (otherFace ? /[\d.]/.test(number[0]) && (number[1] !== "" || leadsText) : isSubsection && leadsText)
    );
  }
  const isTitled = text.length <= LONGEST_SIDE_HEADING && leadsText && !/[=:]/.test(text) && /^\p{Lu}/u.test(text);
  return otherFace ? capitals || isTitled : capitals && isTitled;
}

/** Gives a function that tells how a paragraph of the page is set, if it could be a heading. */
export function headingLooks(
  paragraphs: Paragraph[],
  { body, content }: PageLayout,
): (paragraph: Paragraph, next: Paragraph | undefined) => HeadingLook | undefined {
  // A slide may have more small print than text, so its items can be larger than the body.
  const largeItem = paragraphs.find(
    (item) => isBulleted(item) && item.lines[0]!.size > body.size && !item.lines[0]!.bold,
  );
  // The last entry of a series is no heading for the text under it.
  const laterEntries = new Set(
    paragraphs.filter(({ lines: [line] }, index) => {
      const before = paragraphs[index - 1]?.lines;
      return before?.length === 1 && before[0]!.main.font === body.font && isLaterEntry(before[0]!.text, line!.text);
    }),
  );
  return (paragraph, next) => {
    if (!mayBeHeading(paragraph, body) || runsInto(paragraph, next) || isAddress(paragraph, next)) return undefined;
    const { lines } = paragraph;
    const { size, main, runs } = lines[0]!;
    if (largeItem && setAlike(largeItem.lines[0]!, lines[0]!) && lines[0]!.start >= largeItem.lines[0]!.start)
      return undefined;
    const text = lines.map((line) => line.text).join(" ");
    if (text.length > LONGEST_HEADING || text.includes(LEADER) || !hasWord(text)) return undefined;
    // Authors, with their affiliation marks or their addresses.
    if (text.includes("@") || lines[0]!.spans.filter((span) => span.script === "super").length > 1) return undefined;
    const uniform = runs.every((run) => run.font === main.font || run.text.length < 8);
    const otherFace = uniform && (main.font !== body.font || main.color !== body.color) && !main.url;
    const leadsText =
      next !== undefined &&
      !laterEntries.has(paragraph) &&
      next.lines.length > 1 &&
      !SECTION_NUMBER.exec(next.lines[0]!.text)?.[1] &&
      next.lines[0]!.main.font === body.font;
    // Fixed-width type among other type is code or a typed value.
    const isTyped = main.font.monospace && !body.font?.monospace;
    const distinct = !isTyped && isDistinct(paragraph, text, otherFace, leadsText);
    const look: HeadingLook = { size: roundSize(size), bold: lines.every((line) => line.bold), distinct };
    // The tag tree is slow to read, so it is asked only about text that stands out.
    const level =
      look.bold || otherFace || look.size > body.size ? taggedLevel(main.markedId, content.tagsOf) : undefined;
    if (level) look.taggedLevel = level;
    return look;
  };
}

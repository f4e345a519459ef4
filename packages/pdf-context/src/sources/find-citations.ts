import { LIST_WORD, PAGE_WORD_AFTER, PAGE_WORD_BEFORE, RANGE_WORD } from "../page-words.ts";
import type { Reading } from "../report/reading.ts";
import { plainDigits } from "./places.ts";

export interface CitedPage {
  pdf: string;
  page: number;
}

/** A page number or range in an answer, and where it stands. A list has one for each of its items. */
export interface CitedRange {
  start: number;
  end: number;
  /** Those that were sent. None if its file is unclear. */
  pages: CitedPage[];
}

const RANGE = String.raw`\d{1,6}(?:${RANGE_WORD}\d{1,6})?(?![.,]?\d*%|\.\d|\d)`;
// After a comma, a number that is followed by a word is a quantity: "on page 3, 12 people".
const LIST = String.raw`${RANGE}(?:${LIST_WORD}${RANGE}(?! (?!and |of |in )\p{L})){0,50}`;
// Models cite in the language of the question, whatever the example in their instructions.
const CITATION = new RegExp(
  String.raw`${PAGE_WORD_BEFORE} ?${LIST}|第 ?${LIST} ?${PAGE_WORD_AFTER}|(?<!\d)${RANGE} ?${PAGE_WORD_AFTER}`,
  "giu",
);
const CITED_RANGE = new RegExp(String.raw`(\d+)(?:${RANGE_WORD}(\d+))?`, "giu");
/** More is a model that has gone into a loop. */
const MAX_CITATIONS = 5000;
/** How far before a page number its file's name may stand. */
const NAME_REACH = 300;

export function findCitedRanges(answer: string, readings: readonly Reading[]): CitedRange[] {
  const text = plainDigits(answer);
  const known = new Map<string, CitedPage[]>();
  return [...text.matchAll(CITATION).take(MAX_CITATIONS)].flatMap(({ 0: citation, index }) => {
    const named = namedFile(text, index, index + citation.length, readings);
    const items = [...citation.matchAll(CITED_RANGE)];
    return items.map(({ 0: item, 1: first, 2: last = first, index: offset }) => {
      const key = `${first}-${last} ${named?.name}`;
      const pages = known.get(key) ?? sentPages(named ? [named] : readings, Number(first), Number(last));
      known.set(key, pages);
      const [start, length] = items.length === 1 ? [index, citation.length] : [index + offset, item.length];
      return { start, end: start + length, pages };
    });
  });
}

function sentPages(files: readonly Reading[], first: number, last: number): CitedPage[] {
  const byFile = files
    .map(({ coverage: { pdf, pagesRead } }) =>
      pagesRead.filter((page) => first <= page && page <= last).map((page) => ({ pdf, page })),
    )
    .filter((pages) => pages.length > 0);
  return byFile.length === 1 ? byFile.flat() : [];
}

/** The file in "page 3 of a.pdf", or else the last one named before the citation on its line. */
function namedFile(text: string, start: number, end: number, readings: readonly Reading[]): Reading | undefined {
  // The longest first, since "a.pdf" is also the end of "data.pdf".
  const files = readings
    .map((reading) => ({ reading, name: plainDigits(reading.name) }))
    .sort((a, b) => b.name.length - a.name.length);
  const after = text.slice(end, end + NAME_REACH).match(/^(?: of| in|,) ["“*`]*(.*)/)?.[1];
  const following = files.find(({ name }) => after?.startsWith(name));
  const before =
    text
      .slice(Math.max(0, start - NAME_REACH), start)
      .split("\n")
      .at(-1) ?? "";
  const [preceding] = files
    .filter(({ name }) => before.includes(name))
    .map(({ reading, name }) => ({ reading, gap: before.length - before.lastIndexOf(name) - name.length }))
    .sort((a, b) => a.gap - b.gap);
  const adjoins = preceding && preceding.gap <= '", '.length;
  return (adjoins ? preceding : (following ?? preceding))?.reading;
}

import { type Box, firstIndex } from "@openclaw/document-extract";
import type { Reading } from "../report/reading.ts";
import { blanked, claimsIn } from "./claims.ts";
import type { CitedPage, CitedRange } from "./find-citations.ts";
import { plainDigits } from "./places.ts";
import { printedOn } from "./printed-on.ts";

export interface Citation extends CitedPage {
  /** The answer's figures and quotations that are on this page, and those that should be and are not. */
  values?: { text: string; found: boolean; box?: Box }[];
}

/** So that an answer that copies out a long table takes little time to check. */
const MAX_CLAIMS = 2000;
/** A citation after the full stop still belongs to the sentence before it. */
const SENTENCE_END = /(?:[.!?]["”*]*(?= |$)|[。！？])(?: ?[([][^()[\]\n]*_[^()[\]\n]*[)\]])?|\n/gm;
const PARAGRAPH_END = /\n *\n/g;

const keyOf = ({ pdf, page }: CitedPage): string => `${page} ${pdf}`;

/** The pages that an answer cites, in order of first mention, each with what was looked for on it. */
export async function checkCitations(
  answer: string,
  ranges: readonly CitedRange[],
  readings: readonly Reading[],
): Promise<Citation[]> {
  const cited = ranges.filter(({ pages }) => pages.length > 0);
  const citations = new Map(
    cited.flatMap(({ pages }) => pages).map((page): [string, Citation] => [keyOf(page), { ...page }]),
  );
  const text = readings.reduce(
    (rest, { name }) => rest.replaceAll(plainDigits(name), "_".repeat(name.length)),
    blanked(plainDigits(answer), ranges),
  );
  const claims = cited.length > 0 ? claimsIn(answer, text).slice(0, MAX_CLAIMS) : [];
  if (claims.length === 0) return [...citations.values()];

  const { printed, hasText } = await printedOn(
    readings.map((reading) => {
      const { pdf, pagesRead } = reading.coverage;
      return [reading, pagesRead.filter((page) => citations.has(keyOf({ pdf, page })))];
    }),
  );
  const scopes = [SENTENCE_END, PARAGRAPH_END].map((end) => citedWithin(text, end, cited));
  for (const claim of claims) {
    const pages = scopes.map((scope) => scope(claim.start)).find((some) => some.length > 0) ?? [...citations.values()];
    const keys = new Set(pages.map(keyOf));
    const place = claim.find(printed).find((each) => keys.has(keyOf(each)));
    // Nothing can be said of a value that may be on a scan.
    if (!place && pages.some(({ pdf, page }) => !hasText(pdf, page))) continue;
    const citation = citations.get(keyOf(place ?? (pages[0] as CitedPage))) as Citation;
    citation.values ??= [];
    if (citation.values.some((value) => value.text === claim.text)) continue;
    citation.values.push({ text: claim.text, found: place !== undefined, ...(place?.box && { box: place.box }) });
  }
  return [...citations.values()];
}

/** Gives the pages that are cited in the same sentence or paragraph as an offset. */
function citedWithin(text: string, end: RegExp, cited: readonly CitedRange[]): (offset: number) => CitedPage[] {
  const ends = Array.from(text.matchAll(end), (match) => match.index + match[0].length);
  const partOf = (offset: number): number => firstIndex(ends, (each) => each > offset);
  const byPart = Map.groupBy(cited, ({ start }) => partOf(start));
  return (offset) => byPart.get(partOf(offset))?.flatMap(({ pages }) => pages) ?? [];
}

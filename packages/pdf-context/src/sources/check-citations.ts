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
const MAX_CHECKED_CHARACTERS = 100_000;
/** Read past the limit, so that a claim that starts before it is whole, and has its citation. */
const OVERRUN = 2000;
/** A citation after the full stop still belongs to the sentence before it. */
const SENTENCE_END = /(?:[.!?]["”*]*(?= |$)|[。！？])(?: ?[([][^()[\]\n_]{0,100}_[^()[\]\n]{0,300}[)\]])?|\n/gm;
const PARAGRAPH_END = /\n *\n/g;

const keyOf = ({ pdf, page }: CitedPage): string => `${page} ${pdf}`;

function pagesOf(ranges: readonly CitedRange[]): Map<string, Citation> {
  const lists = new Set(ranges.map(({ pages }) => pages));
  return new Map(lists.values().flatMap((pages) => pages.map((page) => [keyOf(page), { ...page }] as const)));
}

/** The pages that an answer cites, in order of first mention, each with what was looked for on it. */
export async function checkCitations(
  answer: string,
  ranges: readonly CitedRange[],
  readings: readonly Reading[],
): Promise<Citation[]> {
  const cited = ranges.filter(({ pages }) => pages.length > 0);
  const citations = pagesOf(cited);
  const text = readings.reduce(
    (rest, { name }) => (/\d/.test(name) ? rest.replaceAll(plainDigits(name), "_".repeat(name.length)) : rest),
    blanked(plainDigits(answer.slice(0, MAX_CHECKED_CHARACTERS + OVERRUN)), ranges),
  );
  const claims = (cited.length > 0 ? claimsIn(answer, text) : [])
    .filter(({ start }) => start < MAX_CHECKED_CHARACTERS)
    .slice(0, MAX_CLAIMS);
  if (claims.length === 0) return [...citations.values()];

  const { printed, isCertain } = await printedOn(
    readings.map((reading) => {
      const { pdf, pagesRead } = reading.coverage;
      return [reading, pagesRead.filter((page) => citations.has(keyOf({ pdf, page })))];
    }),
  );
  const inSentence = citedWithin(text, SENTENCE_END, cited);
  const inParagraph = citedWithin(text, PARAGRAPH_END, cited);
  for (const claim of claims) {
    const scope = inSentence(claim.start) ?? inParagraph(claim.start) ?? citations;
    const place = claim.find(printed).find((each) => scope.has(keyOf(each)));
    const pages = place ? [place] : [...scope.values()];
    // A value that may be on a scan cannot be called missing.
    if (!place && pages.some(({ pdf, page }) => !isCertain(pdf, page))) continue;
    const citation = citations.get(keyOf(pages[0] as CitedPage)) as Citation;
    citation.values ??= [];
    if (citation.values.some((value) => value.text === claim.text)) continue;
    citation.values.push({ text: claim.text, found: place !== undefined, ...(place?.box && { box: place.box }) });
  }
  return [...citations.values()];
}

/** Gives the pages that are cited in the same sentence or paragraph as an offset. */
function citedWithin(
  text: string,
  end: RegExp,
  cited: readonly CitedRange[],
): (offset: number) => Map<string, Citation> | undefined {
  const ends = Array.from(text.matchAll(end), (match) => match.index + match[0].length);
  const partOf = (offset: number): number => firstIndex(ends, (each) => each > offset);
  const byPart = Map.groupBy(cited, ({ start }) => partOf(start));
  const scopes = new Map(Array.from(byPart, ([part, ranges]) => [part, pagesOf(ranges)]));
  return (offset) => scopes.get(partOf(offset));
}

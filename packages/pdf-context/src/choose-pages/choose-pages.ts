import { type DocumentInfo, lacksText, type Page, type PageIndex } from "@openclaw/document-extract";
import { findNamedFigures } from "@openclaw/pdf-reader";
import type { ReadingPlan } from "../plan/plan-reading.ts";
import { picturedPages, speaksOfPictures } from "./about-pictures.ts";
import { namedPages } from "./named-pages.ts";
import { overviewPages } from "./overview.ts";
import { findMentions } from "./page-mentions.ts";

export interface PageChoice {
  index: PageIndex;
  info: DocumentInfo;
  prompt: string;
  maxPages: number;
  plan?: ReadingPlan;
}

/** Scans get their share of the pages, but never more than this while there are matches to send. */
const MAX_SCAN_SHARE = 0.5;
/** For a prompt about a chart or a picture, whose own words may not be in any text. */
const PICTURED_SHARE = 0.4;
const VAGUE_OVERVIEW_SHARE = 0.5;
/** A summary needs the figures that a report is about, which are in the tables that the rest of it quotes. */
const VAGUE_TABLE_SHARE = 0.2;
/** Any question is helped by the page that says what the document is, once there is room for this many. */
const MIN_PAGES_FOR_TITLE_PAGE = 15;
const DIVIDER_CHARACTERS = 80;
const DIVIDED_SHARE = 0.25;

const isBlank = ({ text, imageNeed }: Page): boolean => text === "" && !imageNeed;
const isScan = (page: Page): boolean => page.imageNeed?.essential === true && lacksText(page);

/** A slide with a title and little else opens a section, and what it names is on the slides after it. */
function afterDivider(pages: readonly Page[], best: number | undefined): number[] {
  const at = pages.findIndex(({ number }) => number === best);
  const page = pages[at];
  if (!page?.imageNeed || page.text.length > DIVIDER_CHARACTERS || !page.blocks.some(({ type }) => type === "heading"))
    return [];
  return pages.slice(at + 1).flatMap((next) => (isBlank(next) ? [] : next.number));
}

/** The first of each list, then the second of each, and so on. */
function inTurn(lists: readonly (readonly number[])[]): number[] {
  const places = lists.flatMap((list) => list.map((page, place) => ({ page, place })));
  return places.sort((a, b) => a.place - b.place).map(({ page }) => page);
}

/** The pages that match the prompt or its plan, best first. */
export function rankPages({ index, info, prompt, maxPages, plan }: PageChoice): { ranked: number[]; vague: boolean } {
  const { pages, vague } = index.rank(findMentions(prompt, info.pageCount).rest);
  const found = (plan?.searches ?? []).map((search) =>
    index.search(search, { limit: maxPages }).map(({ page }) => page),
  );
  const filled = new Set(index.pages.flatMap((page) => (isBlank(page) ? [] : page.number)));
  return { ranked: inTurn([plan?.pages ?? [], ...found, pages]).filter((page) => filled.has(page)), vague };
}

/** The `maxPages` pages most likely to answer the prompt, in document order. */
export function choosePages(choice: PageChoice, { ranked, vague } = rankPages(choice)): number[] {
  const { index, info, prompt, maxPages } = choice;
  const chosen = new Set<number>();
  const room = (): number => maxPages - chosen.size;
  const take = (pages: readonly number[], count = room()): void => {
    for (const page of new Set(pages)
      .difference(chosen)
      .values()
      .take(Math.max(0, Math.min(count, room()))))
      chosen.add(page);
  };
  const numbersOf = (test: (page: Page) => boolean): number[] => index.pages.filter(test).map(({ number }) => number);
  const filled = new Set(numbersOf((page) => !isBlank(page)));
  const scans = new Set(numbersOf(isScan));
  const takeOverview = (count: number): void =>
    take(overviewPages([...filled.difference(chosen)], index.sections, Math.min(count, room())));

  const named = namedPages(findMentions(prompt, info.pageCount).mentions, index.labels, info.pageCount, maxPages);
  take(findNamedFigures(prompt, index.pages).map(({ page }) => page.number));
  take(named);
  take(ranked, 1);
  take(
    named.flatMap((page) => [page + 1, page - 1]).filter((page) => filled.has(page)),
    Math.floor(room() / 2),
  );

  take(afterDivider(index.pages, ranked[0]), Math.floor(room() * DIVIDED_SHARE));
  if (speaksOfPictures(prompt)) take(picturedPages(index.pages, ranked), Math.floor(room() * PICTURED_SHARE));
  if (vague) take(index.quotedPages, Math.floor(room() * VAGUE_TABLE_SHARE));
  if (ranked.length > 0) {
    // The words on scans are unknown, so those in a matching section or beside a match are the best guess.
    const scanShare = Math.min(MAX_SCAN_SHARE, scans.size / filled.size);
    take([...ranked.filter((page) => scans.has(page)), ...scans], Math.floor(room() * scanShare));
    if (maxPages >= MIN_PAGES_FOR_TITLE_PAGE) take([...filled].slice(0, 1));
    if (vague) takeOverview(Math.floor(room() * VAGUE_OVERVIEW_SHARE));
    take(ranked);
  }
  // With nothing to go by, an unbroken run reads better than scattered pages, and is easy to continue.
  if (scans.size === filled.size && index.sections.length === 0) take([...scans]);
  takeOverview(room());
  if (chosen.size === 0) take(numbersOf(isBlank));
  return [...chosen].sort((a, b) => a - b);
}

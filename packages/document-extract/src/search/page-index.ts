import type { DocumentInfo, Page } from "../types.ts";
import { readQuery } from "./clues.ts";
import { indexText } from "./indexed-text.ts";
import { namedSections } from "./named-sections.ts";
import { printedLabels } from "./printed-labels.ts";
import { quotedFigures } from "./quoted-figures.ts";
import { rankPages } from "./rank-pages.ts";
import { scorePages } from "./score-pages.ts";
import { headedSections, listedSections, type Section } from "./sections.ts";
import { type Segment, segmentsOf } from "./segments.ts";
import { snippetOf } from "./snippet.ts";
import { learnVocabulary } from "./vocabulary.ts";

export interface SearchMatch {
  page: number;
  /** Comparable only within one search. */
  score: number;
  /** About 300 characters of plain text around the match, after the header of its table. ` | ` parts the cells of a table, and `…` marks a cut. */
  snippet: string;
}

export interface PageRanking {
  /** Best first. Empty when the question has nothing to search for, or the document has none of its words. */
  pages: number[];
  /** The question is mostly a request, such as "summarize this for my manager", so its matches may be chance. */
  vague: boolean;
}

export interface PageIndex {
  readonly pages: readonly Page[];
  /** The printed name of each page that has one, by page number. */
  readonly labels: ReadonlyMap<number, string>;
  /** From the bookmarks, or else the contents page, or else the headings. */
  readonly sections: readonly Section[];
  /** The pages whose figures are quoted on other pages, most first: a report's main tables. */
  readonly quotedPages: readonly number[];
  /** The pages that match, best first. Default limit: 10. */
  search(query: string, options?: { limit?: number }): SearchMatch[];
  /** The pages worth reading to answer a question. Unlike `search`, it includes some that have none of its words. */
  rank(question: string): PageRanking;
}

const DEFAULT_LIMIT = 10;

/** Indexes pages that are in rising order, and keeps them for snippets. The event loop runs meanwhile. */
export async function createPageIndex(pages: readonly Page[], info: DocumentInfo): Promise<PageIndex> {
  const labels = await printedLabels(pages, info);
  const listed = listedSections(pages, info.outline, labels);
  const sections = listed.length > 0 ? listed : headedSections(pages);
  const starting = Map.groupBy(listed, ({ page }) => page);
  const segmentsOn = (page: Page): Segment[] =>
    segmentsOf(
      page,
      starting.get(page.number)?.map(({ title }) => title),
    );
  const text = await indexText(pages.values().map(segmentsOn));
  const vocabulary = await learnVocabulary(text);
  const figures = await quotedFigures(text);

  return {
    pages,
    labels,
    sections,
    quotedPages: [...figures.keys()]
      .filter((page) => figures[page]! > 0)
      .sort((a, b) => figures[b]! - figures[a]!)
      .map((page) => pages[page]!.number),
    search(query, { limit = DEFAULT_LIMIT } = {}) {
      const matches = scorePages(text, vocabulary, readQuery(query, text, vocabulary).clues);
      return matches.slice(0, Math.max(0, limit)).map(({ page, score, passage: { first, last } }) => {
        const start = text.pageStarts[page]!;
        const snippet = snippetOf(segmentsOn(pages[page]!), first - start, last - start);
        return { page: pages[page]!.number, score, snippet };
      });
    },
    rank(question) {
      const { clues, terms, hasSubject } = readQuery(question, text, vocabulary);
      if (!hasSubject) return { pages: [], vague: true };
      const matches = scorePages(text, vocabulary, clues);
      const named = namedSections(sections, terms, vocabulary);
      const subjects = terms.filter(({ use }) => use === "subject");
      return {
        pages: rankPages({ numbers: pages.map(({ number }) => number), matches, sections: named, figures }),
        vague: named.length === 0 && subjects.length <= terms.length / 2,
      };
    },
  };
}

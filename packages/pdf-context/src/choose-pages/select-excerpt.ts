import { type DocumentInfo, type OutlineEntry, type Page, printedLabels } from "@openclaw/document-extract";
import type { PageRange, PageSelection } from "@openclaw/page-spec";
import { type Gap, outlineOf, PdfReader, searchGaps } from "@openclaw/pdf-reader";
import pMap from "p-map";
import { planReading, type ReadingPlan } from "../plan/plan-reading.ts";
import { type Question, requestsAtOnce, subjectOf } from "../question.ts";
import { choosePages, rankPages } from "./choose-pages.ts";

/** The pages of one file that a model is to read. */
export interface Excerpt {
  reader: PdfReader;
  info: DocumentInfo;
  pages: Page[];
  /** The printed name of each page that has one. */
  labels: ReadonlyMap<number, string>;
  /** Present when the pages were chosen by searching. */
  search?: {
    outline: readonly OutlineEntry[];
    /** The pages left out that could not be searched. */
    missed: Gap[];
    /** The pages that would have been chosen next. */
    runnersUp: number[];
    /** The pages that match, best first. */
    ranked: number[];
  };
  /** Present when the caller named the pages. */
  selection?: PageSelection;
}

export interface PageLimits {
  /** The pages that the caller named, for each file that has no page list of its own. */
  ranges?: readonly PageRange[];
  maxPages: number;
}

/** Selects the pages of one call. A plan that one model has given serves those that are tried after it. */
export class ExcerptSelector {
  readonly #readers: readonly PdfReader[];
  readonly #limits: PageLimits;
  readonly #plans = new Map<PdfReader, ReadingPlan | undefined>();

  constructor(readers: readonly PdfReader[], limits: PageLimits) {
    this.#readers = readers;
    this.#limits = limits;
  }

  async select(question: Question): Promise<Excerpt[]> {
    // Every file is read before any plan is asked for, since one bad file fails the call.
    const excerpts = await Promise.all(this.#readers.map((reader) => this.#read(reader, question)));
    const fitted = (excerpt: Excerpt): Excerpt | Promise<Excerpt> =>
      excerpt.pages.length > this.#limits.maxPages ? this.#search(excerpt, question) : excerpt;
    return pMap(excerpts, fitted, { concurrency: requestsAtOnce(question.model) });
  }

  async #read(reader: PdfReader, question: Question): Promise<Excerpt> {
    const { ranges, maxPages } = this.#limits;
    const info = await reader.info();
    const selection = ranges || reader.source.pages ? await reader.select(ranges, maxPages) : undefined;
    const use = seesPages(question) ? "sight" : "text";
    const whole = info.pageCount > maxPages ? "search" : use;
    const pages = await (selection ? reader.pages(selection.pages, use) : reader.allPages(whole));
    const labels = pages.length > maxPages ? (await reader.index()).labels : await printedLabels(pages, info);
    return { reader, info, selection, pages, labels };
  }

  async #search(whole: Excerpt, question: Question): Promise<Excerpt> {
    const { reader, info, pages } = whole;
    const { maxPages } = this.#limits;
    const plan = this.#plans.get(reader) ?? (await planReading(reader, question, maxPages));
    this.#plans.set(reader, plan);
    const choice = { index: await reader.index(), info, prompt: subjectOf(question), plan };
    const ranking = rankPages({ ...choice, maxPages });
    const chosen = new Set(choosePages({ ...choice, maxPages }, ranking));
    const notChosen = (page: number): boolean => !chosen.has(page);
    const search = {
      outline: await outlineOf(reader),
      missed: searchGaps(pages.filter(({ number }) => notChosen(number))),
      ranked: ranking.ranked,
      runnersUp: choosePages({ ...choice, maxPages: 2 * maxPages }, ranking).filter(notChosen),
    };
    const found = pages.filter(({ number }) => chosen.has(number));
    return { ...whole, search, pages: seesPages(question) ? found : await withAllText(reader, found) };
  }
}

const seesPages = ({ model, images }: Question): boolean => model.images && images !== "never";

/** A page may be chosen although the search had no time to read it, as when the prompt names it. */
async function withAllText(reader: PdfReader, pages: Page[]): Promise<Page[]> {
  const unread = pages.flatMap(({ number, ocrOmitted }) => (ocrOmitted?.cause === "time-budget" ? number : []));
  const read = unread.length > 0 ? await reader.pages(unread) : [];
  return pages.map((page) => read.find(({ number }) => number === page.number) ?? page);
}

import { type DocumentInfo, type OutlineEntry, type Page, printedLabels } from "@openclaw/document-extract";
import type { PageRange, PageSelection } from "@openclaw/page-spec";
import { outlineOf, PdfReader, unsearchablePages } from "@openclaw/pdf-reader";
import { choosePages } from "./choose-pages.ts";

/** The pages of one file that a model is to read. */
export interface Excerpt {
  reader: PdfReader;
  info: DocumentInfo;
  pages: Page[];
  /** The printed name of each page that has one. */
  labels: ReadonlyMap<number, string>;
  /** Present when the pages were chosen by searching. */
  search?: { outline: readonly OutlineEntry[]; missed: number[] };
  /** Present when the caller named the pages. */
  selection?: PageSelection;
}

export interface ExcerptRequest {
  prompt: string;
  ranges: readonly PageRange[] | undefined;
  maxPages: number;
}

export async function selectExcerpt(reader: PdfReader, { prompt, ranges, maxPages }: ExcerptRequest): Promise<Excerpt> {
  const info = await reader.info();
  if (ranges) {
    const selection = await reader.select(ranges, maxPages);
    const pages = await reader.pages(selection.pages);
    return { reader, info, selection, pages, labels: await printedLabels(pages, info) };
  }
  const all = await reader.allPages();
  if (all.length <= maxPages) return { reader, info, pages: all, labels: await printedLabels(all, info) };

  const index = await reader.index();
  const chosen = new Set(choosePages({ index, info, prompt, maxPages }));
  const missed = new Set(unsearchablePages(all)).difference(chosen);
  const search = { outline: await outlineOf(reader), missed: [...missed] };
  return { reader, info, search, labels: index.labels, pages: all.filter((page) => chosen.has(page.number)) };
}

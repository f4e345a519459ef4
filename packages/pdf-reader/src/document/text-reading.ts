import { hasWords, lacksText, type Page, type ReadOptions } from "@openclaw/document-extract";
import type { PageSelection } from "@openclaw/page-spec";
import { type Coverage, coverageOf, ocrCoverage } from "../omissions/coverage.ts";
import { type GapCause, groupGaps, ocrGaps, type PageGap } from "../omissions/gaps.ts";
import { PdfReader } from "./pdf-reader.ts";

/** Reads a selection as text, page by page, and keeps only what each page lacked: memory stays flat. */
export class TextReading {
  readonly #reader: PdfReader;
  readonly #selection: PageSelection;
  readonly #read: number[] = [];
  readonly #gaps: [number, PageGap[]][] = [];
  readonly #recognized: Pick<Page, "number" | "ocr">[] = [];
  #anyText = false;

  constructor(reader: PdfReader, selection: PageSelection) {
    this.#reader = reader;
    this.#selection = selection;
  }

  async *pages(onProgress?: ReadOptions["onProgress"]): AsyncGenerator<Page> {
    for await (const page of this.#reader.stream(this.#selection.pages, onProgress)) yield this.#noted(page);
  }

  /** All the pages at once, within the limits on what a call may hold. */
  async all(onProgress?: ReadOptions["onProgress"]): Promise<Page[]> {
    return (await this.#reader.pages(this.#selection.pages, "text", onProgress)).map((page) => this.#noted(page));
  }

  /** Of the pages that have been taken so far. */
  async coverage(): Promise<Coverage> {
    // A scanned file with a few blank pages has not been read at all.
    const read = this.#anyText || this.#gaps.length === 0 ? [...this.#read] : [];
    const coverage = coverageOf(this.#reader.source.display, await this.#reader.inspect(), read, groupGaps(this.#gaps));
    return { ...coverage, ...ocrCoverage(this.#recognized) };
  }

  #noted(page: Page): Page {
    const gaps = ocrGaps(page);
    if (page.error || (lacksText(page) && gaps.length === 0)) gaps.push({ cause: causeOf(page) });
    if (gaps.length > 0) this.#gaps.push([page.number, gaps]);
    if (!lacksText(page)) this.#read.push(page.number);
    if (page.ocr) this.#recognized.push({ number: page.number, ocr: page.ocr });
    this.#anyText ||= !lacksText(page) && hasWords(page);
    return page;
  }
}

function causeOf({ error, imageNeed }: Page): GapCause {
  if (error) return "damaged";
  return imageNeed?.reason === "garbled" ? "garbled" : "no-text";
}

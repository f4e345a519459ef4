import {
  createPageIndex,
  type DocumentInfo,
  type OcrOptions,
  type OpenOptions,
  type Page,
  type PageImage,
  type PageIndex,
  type ReadOptions,
  type RenderOptions,
} from "@openclaw/document-extract";
import { formatPages, type PageRange, type PageSelection, parsePages, selectPages } from "@openclaw/page-spec";
import { DocumentError } from "../errors.ts";
import { countOf } from "../omissions/wording.ts";
import type { ProgressListener } from "../progress.ts";
import { Allowance, characterCount, checkTextSize, MAX_HELD_MB } from "./allowance.ts";
import { cacheKey, type Extracted, nothingExtracted, recall, remember } from "./document-cache.ts";
import { NamedDocument } from "./named-document.ts";
import { nameOf, type OcrSettings, ocrFor, settingsThatGive, type Use } from "./ocr-policy.ts";

export interface PdfSource {
  bytes: Uint8Array;
  /** How results and errors name the file. */
  display: string;
  /** How the model is told of it. */
  name: string;
  rewrittenFrom?: string;
  /** A page list of its own, which replaces the one that is given to `select`. */
  pages?: string;
}

export interface ReaderOptions extends OpenOptions, OcrSettings {
  /** Whether what is read is kept for follow-up questions. Default true. */
  cache?: boolean;
  onProgress?: ProgressListener;
}

type DrawOptions = Omit<RenderOptions, "signal">;

const PAGES_PER_PROGRESS_REPORT = 50;
const ALL_PAGES: PageRange[] = [{ first: 1, last: Infinity }];

/** One file for the length of one call. It reads nothing twice, and opens the file only for what the cache lacks. */
export class PdfReader implements AsyncDisposable {
  readonly source: PdfSource;
  readonly #options: ReaderOptions;
  readonly #allowance: Allowance;
  readonly #document: NamedDocument;
  #entry: Promise<{ key?: string; extracted: Extracted }> | undefined;
  #info: Promise<DocumentInfo> | undefined;
  readonly #readings = new Map<string, Promise<Page[]>>();
  readonly #held = new WeakSet<Page>();

  /** The readers of one call share an `allowance`. */
  constructor(source: PdfSource, options: ReaderOptions, allowance: Allowance = new Allowance()) {
    this.source = source;
    this.#options = options;
    this.#allowance = allowance;
    const { password, signal, timeoutMs, isolation } = options;
    this.#document = new NamedDocument(source.bytes, source.display, { password, signal, timeoutMs, isolation });
  }

  /** Like `info`, without hashing the file to look in the cache. */
  inspect(): Promise<DocumentInfo> {
    this.#info ??= this.#document.use((document) => document.info());
    return this.#info;
  }

  async info(): Promise<DocumentInfo> {
    const extracted = await this.#extracted();
    extracted.info ??= await this.inspect();
    return extracted.info;
  }

  /** The pages of `ranges` that the file has, or all its pages. Fails if it has none of them. */
  async select(asked: readonly PageRange[] = ALL_PAGES, maxPages?: number): Promise<PageSelection> {
    const ranges = parsePages(this.source.pages) ?? asked;
    const { pageCount } = await this.info();
    const selection = selectPages(ranges, pageCount, maxPages);
    if (selection.pages.length > 0) return selection;
    const message = `pages "${formatPages(ranges)}" is past the end: the file has ${countOf(pageCount, "page")}`;
    throw new DocumentError("page_out_of_range", `${this.source.display}: ${message}`);
  }

  /** Keeps no page, and does not use the cache. */
  stream(pages: number[], onProgress?: ReadOptions["onProgress"]): AsyncGenerator<Page> {
    return this.#document.pages({ ...ocrFor("text", this.#options), pages, onProgress });
  }

  /**
   * Running heads and heading levels are judged from the pages that are read together. So a reading is cached under its
   * whole page list, and never pieced together from earlier ones.
   */
  pages(numbers: number[], use: Use = "text", onProgress?: ReadOptions["onProgress"]): Promise<Page[]> {
    const key = `${use} ${formatPages(numbers)}`;
    const reading = this.#readings.get(key) ?? this.#read(numbers, ocrFor(use, this.#options), onProgress);
    this.#readings.set(key, reading);
    return reading;
  }

  async allPages(use: Use = "search"): Promise<Page[]> {
    return this.pages(pageNumbers((await this.info()).pageCount), use);
  }

  /** Of a reading that this reader gave, or of all pages. */
  async index(reading?: Page[]): Promise<PageIndex> {
    const { indexes } = await this.#extracted();
    const pages = reading ?? (await this.allPages());
    const index = indexes.get(pages) ?? (await createPageIndex(pages, await this.info()));
    indexes.set(pages, index);
    return index;
  }

  /** Whether another call would go on from where OCR ran out of time. */
  get resumes(): boolean {
    return this.#options.cache !== false;
  }

  /** Keeps no image, and does not use the cache. */
  draw(page: number, options: DrawOptions = {}): Promise<PageImage> {
    return this.#document.use((document) => document.render(page, options));
  }

  async render(page: number, options: DrawOptions = {}): Promise<PageImage> {
    const key = JSON.stringify([page, options.pixels, options.region]);
    const { images } = await this.#extracted();
    const image = images.get(key) ?? (await this.draw(page, options));
    if (!images.has(key) && this.#allowance.mayHold(image)) images.set(key, image);
    return image;
  }

  contactSheet(pages: number[]): Promise<PageImage> {
    return this.#document.use((document) => document.contactSheet(pages));
  }

  async close(): Promise<void> {
    const entry = await this.#entry;
    if (entry?.key && entry.extracted.info) remember(entry.key, entry.extracted);
    await this.#document.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #read(numbers: number[], ocr: OcrOptions, onProgress: ReadOptions["onProgress"]): Promise<Page[]> {
    const { readings, recognized } = await this.#extracted();
    const keyOf = (settings: string): string => `${formatPages(numbers)} ${settings}`;
    const report: ReadOptions["onProgress"] = (progress) => {
      onProgress?.(progress);
      const { done, total } = progress;
      if (!progress.ocr && done % PAGES_PER_PROGRESS_REPORT > 0) return;
      const message = progress.ocr ? `Read page ${done} of ${total} by OCR` : `Extracted ${done} of ${total} pages`;
      this.#options.onProgress?.({ stage: "extract", message, done, total });
    };
    const cached = readings.get(keyOf(nameOf(ocr)));
    const pages: Page[] = [];
    let characters = 0;
    const options = { ...ocr, ocrCache: recognized, pages: numbers, onProgress: report, maxResultMb: MAX_HELD_MB };
    for await (const page of cached ?? this.#document.pages(options)) {
      characters += characterCount(page);
      checkTextSize(this.source.display, characters, numbers.length);
      if (!this.#held.has(page)) this.#allowance.holdText(this.source.display, characterCount(page));
      this.#held.add(page);
      pages.push(page);
    }
    if (cached) return cached;
    for (const settings of settingsThatGive(pages, ocr)) readings.set(keyOf(settings), pages);
    return pages;
  }

  async #extracted(): Promise<Extracted> {
    this.#entry ??= (async () => {
      const { cache = true, password } = this.#options;
      const key = cache ? await cacheKey(this.source.bytes, password) : undefined;
      return { key, extracted: (key && recall(key)) || nothingExtracted() };
    })();
    return (await this.#entry).extracted;
  }
}

export const pageNumbers = (pageCount: number): number[] => Array.from({ length: pageCount }, (_, index) => index + 1);

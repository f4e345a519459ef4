import type { Block } from "./blocks.ts";
import type { Box } from "./geometry.ts";

export interface PageImage {
  data: Uint8Array;
  mimeType: "image/png";
  width: number;
  height: number;
  /** It has fewer pixels than the page's small print needs, as a huge sheet has by default. Render regions of it. */
  shrunk?: true;
  /** How many pictures on the page could not be decoded, and are left blank. */
  missingPictures?: number;
}

/** Why a page's text does not tell all that is on it. */
export interface ImageNeed {
  reason: "scan" | "garbled" | "little-text" | "figure";
  /** False when the text stands on its own, so that the image is worth sending only while there is room. */
  essential: boolean;
  /** The smallest image in which the page can be read, but at most 4,000,000. */
  pixels: number;
}

/** What OCR made of a page's picture. */
export interface PageOcr {
  /** Of the words that were read, from 0 to 1. A clean scan has about 0.95. */
  confidence: number;
  /** Tesseract's codes, the most used first. Empty if nothing could be read. */
  languages: string[];
  /** The share of the writing that was missed, from 0 to 1: handwriting, an unknown script or accents, or a deep shadow. */
  unread: number;
}

export interface Field {
  /** The whole name in the file, with dots between its parts. */
  name: string;
  /** Its tooltip or the words printed by it. Empty if it has neither. */
  label: string;
  type: "text" | "choice" | "checkbox" | "radio" | "signature";
  /** As it is shown. For a tick box or a radio button, whether it is on. */
  value: string | boolean;
  page: number;
  box: Box;
}

export interface Page {
  /** Counted from 1 in the file. */
  number: number;
  /** In points. */
  width: number;
  height: number;
  /** Markdown, without the page marker. */
  text: string;
  /** In reading order. */
  blocks: Block[];
  /** Running headers, footers and page numbers, which are not in `text`. */
  headers: string[];
  footers: string[];
  /** The box of each of `headers`, and then of each of `footers`. */
  marginBoxes: Box[];
  /** `headers` and `footers` without the page counters, for `createPageWriter`. */
  runningText: { headers: string[]; footers: string[] };
  /** Characters left out because no reader can see them. */
  hiddenCharacters: number;
  /** The smallest image in which the page can be read, but at most 4,000,000. */
  pixels: number;
  /** For a page that has form fields. */
  fields?: Field[];
  imageNeed?: ImageNeed;
  /** Set when some of the text came from OCR, or OCR found writing that it could not read. */
  ocr?: PageOcr;
  /** Why the page was not read by OCR although it should have been. */
  ocrOmitted?: { cause: "time-budget" | "failed"; message: string };
  /** The part of the page whose text has small pictures among its words, which the text lacks. */
  iconArea?: Box;
  /** Why the page, or part of it, could not be read. */
  error?: string;
}

export interface ExtractedPage extends Page {
  image?: PageImage;
  /** Why the page has no image although it should have one. */
  imageOmitted?: { cause: "pixel-budget" | "render-failed"; message: string };
}

export interface FigureFile {
  page: number;
  id: string;
  /** What the Markdown links to. */
  path: string;
  image?: PageImage;
  /** Why there is no image. */
  error?: string;
}

export interface ExtractedPdf extends Pick<DocumentInfo, "attachments" | "cutShort" | "unreadContent"> {
  pageCount: number;
  /** Markdown in which each page starts with `<!-- page N -->`. */
  text: string;
  pages: ExtractedPage[];
  /** The form fields of those pages. */
  fields: Field[];
  /** With `figureFolder`. */
  figures?: FigureFile[];
}

export interface OutlineEntry {
  title: string;
  /** From 1. */
  level: number;
  page?: number;
}

export interface DocumentInfo {
  pageCount: number;
  /** Also true when the file opens without a password. */
  encrypted: boolean;
  metadata: Partial<
    Record<"title" | "author" | "subject" | "keywords" | "creator" | "producer" | "created" | "modified", string>
  >;
  /** In document order. */
  outline: OutlineEntry[];
  /** The printed name of each page, such as `iv`, where the file gives them. */
  pageLabels?: string[];
  /** The names of embedded files, which are not read. */
  attachments: string[];
  /** The file breaks off, so pages or later changes may be missing. What is left of it is read. */
  cutShort?: true;
  /** The content is an XFA form or a portfolio, and the pages may be only a placeholder. */
  unreadContent?: "xfa" | "portfolio";
}

export interface OpenOptions {
  password?: string;
  signal?: AbortSignal;
  /** The deadline for a whole `extractPdf`; on an open document, for each call and for each page of an iteration. */
  timeoutMs?: number;
  /** `"process"`, the default, works in a pool of child processes. `"none"` works in the caller's. */
  isolation?: "process" | "none";
}

export type OcrMode = "never" | "auto" | "always";

export interface OcrOptions {
  /**
   * `"auto"` reads pages that are scans, garbled, or drawn as outlines. `"always"` also replaces a scan's own text layer
   * and reads the words in figures. Both need `@openclaw/ocr`. Default `"never"`.
   */
  ocr?: OcrMode;
  /** A folder of `.traineddata` files for more languages. Default: the environment's `PDF_OCR_DATA`. */
  ocrData?: string;
  /** No page is begun after this long, and those left have `ocrOmitted`. With 0, only `ocrCache` is used. */
  ocrBudgetMs?: number;
  /** Keeps what OCR finds, so that a later call on the same bytes goes on from there. Use one for each file. */
  ocrCache?: Map<string, string>;
}

export interface ReadOptions extends OcrOptions {
  /** Default: all. */
  pages?: number[];
  /** How many pages to read at most. Default: all. */
  maxPages?: number;
  /** The memory that all the pages may take. Default: 256 in `extractPdf`, and no limit in `pages()`, which keeps none. */
  maxResultMb?: number;
  signal?: AbortSignal;
  /** `ocr` is set if the page just done was read by OCR. */
  onProgress?: (progress: { done: number; total: number; ocr?: true }) => void;
}

export interface RenderOptions {
  /** Default: enough to read the page. */
  pixels?: number;
  /** Default: the whole page. */
  region?: Box;
  signal?: AbortSignal;
}

export interface ExtractOptions extends OpenOptions, ReadOptions {
  /** Default `"never"`. */
  images?: "never" | "auto" | "always";
  /** For all images together. Default 4,000,000. */
  maxPixels?: number;
  /** Gives each figure as a file in `figures`, and links it from the Markdown as being in this folder. Writes nothing. */
  figureFolder?: string;
}

export interface PdfDocument extends AsyncDisposable {
  readonly pageCount: number;
  /** As in `DocumentInfo`. */
  readonly cutShort: boolean;
  info(): Promise<DocumentInfo>;
  /** Reads a few pages ahead of the consumer and keeps none. */
  pages(options?: ReadOptions): AsyncIterable<Page>;
  render(page: number, options?: RenderOptions): Promise<PageImage>;
  /** Up to 24 pages, small and numbered, in one image. */
  contactSheet(pages: number[], options?: { signal?: AbortSignal }): Promise<PageImage>;
  close(): Promise<void>;
}

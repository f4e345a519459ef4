import type { DocumentInfo, Page } from "@openclaw/document-extract";
import type { Gap } from "./gaps.ts";

/** How much of one file a reading holds. */
export interface Coverage extends Pick<DocumentInfo, "pageCount" | "unreadContent" | "cutShort"> {
  pdf: string;
  pagesRead: number[];
  gaps?: Gap[];
  /** The pages whose text came from OCR, and the lowest confidence among them, from 0 to 1. */
  ocr?: { pages: number[]; confidence: number };
}

export function ocrCoverage(pages: readonly Pick<Page, "number" | "ocr">[]): Pick<Coverage, "ocr"> {
  const read = pages.flatMap(({ number, ocr }) => (ocr?.languages.length ? { number, ...ocr } : []));
  const confidence = read.reduce((lowest, page) => Math.min(lowest, page.confidence), 1);
  return read.length > 0 ? { ocr: { pages: read.map(({ number }) => number), confidence } } : {};
}

export function coverageOf(pdf: string, info: DocumentInfo, pagesRead: number[], gaps: Gap[] = []): Coverage {
  const { pageCount, unreadContent, cutShort } = info;
  const faults = { ...(unreadContent && { unreadContent }), ...(cutShort && { cutShort }) };
  return { pdf, pageCount, pagesRead, ...(gaps.length > 0 && { gaps }), ...faults };
}

/** Something of the file is not in the reading, whether by choice or by fault. */
export const isPartial = (coverage: Coverage): boolean =>
  coverage.pagesRead.length < coverage.pageCount || coverage.gaps !== undefined || isIncomplete(coverage);

/** The reading is partial by a fault: the file is cut or damaged, its pages are not its content, or none could be read. */
export const isIncomplete = ({ pagesRead, gaps = [], unreadContent, cutShort }: Coverage): boolean =>
  Boolean(unreadContent || cutShort) || pagesRead.length === 0 || gaps.some(({ cause }) => cause === "damaged");

import { lacksText, type Page } from "@openclaw/document-extract";
import { DocumentError, PdfReader } from "@openclaw/pdf-reader";
import type { Reading } from "../report/reading.ts";
import { PrintedText } from "./printed-text.ts";

/** What some pages print, and whether that is all that they print. */
export interface Printed {
  printed: PrintedText;
  /** False for a page that could not be read, or was read by OCR, which misreads. */
  isCertain(pdf: string, page: number): boolean;
  /** OCR could tell more. */
  hasScans: boolean;
}

const isUnreadScan = (page: Page): boolean => lacksText(page) && !page.error && !page.ocr;

/** Indexes these pages of each file, with their scans read by OCR if `ocr` is set. */
export async function printedOn(wanted: readonly (readonly [Reading, number[]])[], ocr = false): Promise<Printed> {
  const printed = new PrintedText();
  const certain = new Map<string, Set<number>>();
  let hasScans = false;
  for (const [{ coverage, reader, sent }, numbers] of wanted) {
    const asked = new Set(numbers);
    const pages = sent?.filter(({ number }) => asked.has(number)) ?? (await read(reader, numbers, "sight"));
    const scans = pages.filter(isUnreadScan).map(({ number }) => number);
    const recognized = new Map((ocr ? await read(reader, scans, "search") : []).map((page) => [page.number, page]));
    await printed.add(
      coverage.pdf,
      pages.map((page) => recognized.get(page.number) ?? page),
    );
    certain.set(coverage.pdf, new Set(pages.flatMap((page) => (lacksText(page) || page.ocr ? [] : page.number))));
    hasScans ||= scans.length > 0;
  }
  return { printed, isCertain: (pdf, page) => certain.get(pdf)?.has(page) ?? false, hasScans };
}

/** A provider may have read a file that cannot be read here. The answer stands, unchecked. */
async function read(reader: PdfReader, numbers: number[], use: "sight" | "search"): Promise<Page[]> {
  if (numbers.length === 0) return [];
  return reader.pages(numbers, use).catch((error) => (error instanceof DocumentError ? [] : Promise.reject(error)));
}

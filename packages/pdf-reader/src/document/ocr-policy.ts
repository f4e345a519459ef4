import type { OcrOptions, Page } from "@openclaw/document-extract";

/** About as long as an agent waits for a tool without giving up on it. */
const SEARCH_BUDGET_MS = 30_000;

export interface OcrSettings extends Pick<OcrOptions, "ocrData"> {
  /** Default `"auto"`. */
  ocr?: OcrOptions["ocr"];
  /** How long one search may spend on OCR. Default 30,000. */
  ocrBudgetMs?: number;
}

/**
 * What pages are read for, which decides whether OCR is worth its time. Their `"text"` is read however long it takes,
 * a `"search"` has a budget, and pages read for `"sight"` are going to be looked at, or only counted.
 */
export type Use = "text" | "search" | "sight";

export function ocrFor(use: Use, { ocr = "auto", ocrData, ocrBudgetMs = SEARCH_BUDGET_MS }: OcrSettings): OcrOptions {
  if (use === "text") return { ocr, ocrData };
  return { ocr: use === "sight" && ocr === "auto" ? "never" : ocr, ocrData, ocrBudgetMs };
}

/**
 * The settings that would give exactly these pages, as names for a cache. There are none if OCR left pages out, since
 * the next call should go on with them.
 */
export function settingsThatGive(pages: readonly Page[], options: OcrOptions): string[] {
  if (pages.some((page) => page.ocrOmitted)) return [];
  const isTyped = options.ocr !== "always" && !pages.some((page) => page.imageNeed?.essential);
  return isTyped ? [nameOf({ ocr: "never" }), nameOf({ ...options, ocr: "auto" })] : [nameOf(options)];
}

export const nameOf = ({ ocr, ocrData }: OcrOptions): string => (ocr === "never" ? ocr : `${ocr} ${ocrData ?? ""}`);

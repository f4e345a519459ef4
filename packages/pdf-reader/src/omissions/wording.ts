import type { DocumentInfo, Page } from "@openclaw/document-extract";
import { formatPages, type PageSelection } from "@openclaw/page-spec";
import { quoted } from "../text/markup.ts";
import type { Coverage } from "./coverage.ts";
import { type Gap, type GapCause, groupGaps, type PageGap } from "./gaps.ts";

const GAPS: Record<GapCause, string> = {
  damaged: "Damaged and not read in full",
  garbled: "The text is garbled",
  "no-text": "A scan or picture with little or no text",
  "not-searched": "Not searched (no usable text)",
  "ocr-no-time": "Not reached in the time allowed for OCR",
  "ocr-unread":
    "Writing that OCR could not read (handwriting, the script or accents of a language that it has no data for, or a poor picture)",
  "ocr-failed": "OCR failed",
  "image-text-only": "Image left out (the model reads only text)",
  "image-declined": 'Image left out (images is "never")',
  "image-no-room": "Image left out (no room)",
  "image-failed": "Image left out (it could not be drawn)",
  "image-incomplete": "Image incomplete or too small to read in full",
};

const UNREAD_CONTENT = {
  xfa: "The file is an XFA form, whose content was not read; its pages may be only a placeholder.",
  portfolio: "The file is a portfolio of attached files, which were not read; its pages may be only a cover.",
} as const;

const CUT_SHORT = "The file is cut short, so pages or later changes may be missing.";

const MAX_LIST_LENGTH = 300;
const MAX_ATTACHMENTS_NAMED = 10;

export const countOf = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function listPages(pages: readonly number[]): string {
  const count = new Set(pages).size;
  if (count === 0) return "no pages";
  const list = formatPages(pages);
  if (list.length <= MAX_LIST_LENGTH) return `${count === 1 ? "page" : "pages"} ${list}`;
  return `${count} pages (${list.slice(0, list.lastIndexOf(",", MAX_LIST_LENGTH))},…)`;
}

export const listFigures = (ids: readonly string[]): string =>
  `${ids.length === 1 ? "figure" : "figures"} ${ids.join(", ")}`;

const gapSentence = ({ cause, pages }: Gap): string => `${GAPS[cause]}: ${listPages(pages)}.`;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const ocrSentences = (ocr: Coverage["ocr"]): string[] =>
  ocr
    ? [`Read by OCR, which can misread (lowest confidence ${percent(ocr.confidence)}): ${listPages(ocr.pages)}.`]
    : [];

/** For an answer or a reply that OCR ran out of time for. */
export const SEARCH_ON = "The same call again goes on with OCR from there.";

const pastEndSentences = (selection: PageSelection | undefined): string[] =>
  selection?.pastEnd.slice(0, 1).map(({ first }) => `The file ends before page ${first}.`) ?? [];

export const onlyGivenSentences = (given: readonly number[], pageCount: number): string[] =>
  new Set(given).size < pageCount ? [`Given here: only ${listPages(given)} of ${pageCount}.`] : [];

/** What is wrong with the file as a whole, and then what its pages lack. Says nothing of pages not asked for. */
export function omissionSentences(
  { gaps = [], ocr, unreadContent, cutShort }: Pick<Coverage, "gaps" | "ocr" | "unreadContent" | "cutShort">,
  selection?: PageSelection,
): string[] {
  const unread = unreadContent ? [UNREAD_CONTENT[unreadContent]] : [];
  return [
    ...(cutShort ? [CUT_SHORT] : []),
    ...unread,
    ...gaps.map(gapSentence),
    ...ocrSentences(ocr),
    ...pastEndSentences(selection),
  ];
}

/** What a model should know of a file, whichever pages it gets. */
export function fileSentences(info: DocumentInfo): string[] {
  const names = info.attachments.slice(0, MAX_ATTACHMENTS_NAMED).map(quoted).join(", ");
  const more = info.attachments.length - MAX_ATTACHMENTS_NAMED;
  const attached = names ? [`Attached files, not read: ${names}${more > 0 ? ` and ${more} more` : ""}.`] : [];
  return [...omissionSentences(info), ...attached];
}

function sourceSentences({ ocr, imageNeed }: Page): string[] {
  if (ocr?.languages.length) return [`Text read by OCR, which can misread (confidence ${percent(ocr.confidence)}).`];
  return imageNeed?.reason === "garbled" ? ["The text of this page is garbled."] : [];
}

/** What a model should know of one page. */
export function pageSentences(page: Page, gaps: readonly PageGap[]): string[] {
  const blank = page.text.trim() || page.imageNeed || page.error ? [] : ["This page is blank."];
  const missing = groupGaps([[page.number, gaps]]).map(
    ({ cause, figures }) => `${GAPS[cause]}${figures ? `: ${listFigures(figures)}` : ""}.`,
  );
  return [...sourceSentences(page), ...blank, ...missing];
}

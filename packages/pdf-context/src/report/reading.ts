import type { Page } from "@openclaw/document-extract";
import {
  type Coverage,
  countOf,
  coverageOf,
  groupGaps,
  isPartial,
  listPages,
  ocrCoverage,
  omissionSentences,
  PdfReader,
  pageNumbers,
  quoted,
} from "@openclaw/pdf-reader";
import type { Excerpt } from "../choose-pages/select-excerpt.ts";
import type { Receipt } from "../requests/write-part.ts";
import type { FormedAnswer } from "../schema/send-in-form.ts";

/** What another call could usefully read. */
export interface Further {
  pages: number[];
  /** The caller asked for them, a search ranks them next, or they are only what is left. */
  reason: "asked" | "ranked" | "left";
}

/** How much of one file the model got. */
export interface Reading {
  /** As the model knows the file. */
  name: string;
  coverage: Coverage;
  further?: Further;
  /** OCR ran out of time, and the same call again would search more of the file. */
  searchesOn?: boolean;
  reader: PdfReader;
  /** Absent when the file was sent as it is. */
  sent?: Page[];
}

export function readingOf(excerpt: Excerpt, all: readonly Receipt[]): Reading {
  const { reader, info, search, selection } = excerpt;
  const own = all.filter(({ portion }) => portion.excerpt === excerpt);
  const pagesOf = (receipts: readonly Receipt[]): number[] =>
    [...new Set(receipts.flatMap(({ portion }) => portion.page?.number ?? []))].sort((a, b) => a - b);

  const gaps = groupGaps(
    own.flatMap(({ portion, gaps }) => (portion.page ? [[portion.page.number, gaps] as const] : [])),
  );
  gaps.push(...(search?.missed ?? []));
  // A blank page has been read, though nothing of it was sent.
  const pagesRead = pagesOf(own.filter(({ readable, gaps }) => readable || gaps.length === 0));
  const coverage = { ...coverageOf(reader.source.display, info, pagesRead, gaps), ...ocrCoverage(excerpt.pages) };
  const searchesOn = reader.resumes && gaps.some(({ cause }) => cause === "ocr-no-time");

  const tried = new Set(pagesOf(own));
  const untried = pageNumbers(info.pageCount).filter((page) => !tried.has(page));
  const choices: [Further["reason"], number[] | undefined][] = [
    ["asked", untried.filter((page) => selection?.leftOut.some(({ first, last }) => first <= page && page <= last))],
    ["ranked", search?.runnersUp],
    ["left", selection && untried.filter((page) => page > (selection.pages.at(-1) ?? 0))],
    ["left", untried],
    ["left", gaps.find((gap) => gap.cause === "image-no-room" && gap.pages.length < tried.size)?.pages],
  ];
  const [further] = choices.flatMap(([reason, pages]) => (pages?.length ? { reason, pages } : []));
  return { name: reader.source.name, coverage, further, searchesOn, reader, sent: excerpt.pages };
}

export const lacksVision = ({ coverage: { gaps = [] } }: Reading): boolean =>
  gaps.some(({ cause }) => cause === "image-text-only");

export function describeReading({ name, coverage }: Reading): string {
  const { pageCount, pagesRead } = coverage;
  const read = isPartial(coverage)
    ? `${listPages(pagesRead)} of ${pageCount}`
    : `in full, ${countOf(pageCount, "page")}`;
  return [`${quoted(name)}: read ${read}.`, ...omissionSentences(coverage)].join(" ");
}

export interface Answer {
  text: string;
  /** The value of `text`, under a schema. */
  data?: unknown;
  /** Which reply stopped at the output cap: the answer itself, or notes that it was made from. */
  truncated?: "answer" | "notes";
  readings: Reading[];
}

export const answerOf = ({ text, data, truncated }: FormedAnswer): Omit<Answer, "readings"> => ({
  text,
  data,
  truncated: truncated ? "answer" : undefined,
});

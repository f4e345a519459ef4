import { type DocumentInfo, type ExtractedPage, type ExtractedPdf, pageMarker } from "@openclaw/document-extract";
import { ocrCoverage } from "../omissions/coverage.ts";
import { type GapCause, groupGaps, ocrGaps, type PageGap, pageGaps } from "../omissions/gaps.ts";
import { fileSentences, listPages, omissionSentences, onlyGivenSentences } from "../omissions/wording.ts";
import { note } from "../text/markup.ts";
import { createPageText } from "../text/page-text.ts";

/** For a host that takes only text and bare images: says which pages the images show, and what is missing. */
export function withOmissionsNoted({ pageCount, pages }: ExtractedPdf, info: DocumentInfo): string {
  const numbersOf = (some: readonly ExtractedPage[]): number[] => some.map((page) => page.number);
  const pictured = pages.filter((page) => page.image);
  const gapsOf = (page: ExtractedPage): PageGap[] => [
    ...pageGaps(page, page.image ?? whyNoImage(page)),
    ...ocrGaps(page),
  ];
  const gaps = groupGaps(pages.map((page) => [page.number, gapsOf(page)]));
  const omissions = note(
    ...onlyGivenSentences(numbersOf(pages), pageCount),
    pictured.length > 0 && `The images show, in order, ${listPages(numbersOf(pictured))}.`,
    ...omissionSentences({ gaps, ...ocrCoverage(pages) }),
    ...fileSentences(info),
  );
  const pageText = createPageText();
  const blocks = pages.map((page) => `${pageMarker(page.number)}\n${pageText(page)}`);
  // First, because a host that shortens the text cuts its end.
  return [omissions, ...blocks].filter(Boolean).join("\n\n");
}

const whyNoImage = ({ imageOmitted }: ExtractedPage): GapCause | undefined =>
  imageOmitted && (imageOmitted.cause === "pixel-budget" ? "image-no-room" : "image-failed");

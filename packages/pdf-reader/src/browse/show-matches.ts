import { oneLine } from "@openclaw/document-extract";
import type { PageRange } from "@openclaw/page-spec";
import { PdfReader } from "../document/pdf-reader.ts";
import { ocrCoverage } from "../omissions/coverage.ts";
import { searchGaps } from "../omissions/gaps.ts";
import { omissionSentences, SEARCH_ON } from "../omissions/wording.ts";
import { asData } from "../text/markup.ts";
import { asDocument, continueWith, type Reply } from "./reply.ts";

const MATCHES_PER_REPLY = 10;

/** The best pages for `query` within `ranges`, after the first `offset` of them. */
export async function showMatches(
  reader: PdfReader,
  query: string,
  ranges: readonly PageRange[] | undefined,
  offset: number,
): Promise<Reply> {
  const pages = await reader.pages((await reader.select(ranges)).pages, "search");
  const end = offset + MATCHES_PER_REPLY;
  const found = (await reader.index(pages)).search(query, { limit: end + 1 });
  const matches = found.slice(offset, end);
  const next = found.length > end ? { offset: end } : undefined;
  const gaps = searchGaps(pages);
  const ocr = ocrCoverage(pages.filter(({ number }) => matches.some(({ page }) => page === number)));

  const body = matches.map(({ page, snippet }) => asData(`- p. ${page}: ${oneLine(snippet)}`));
  const advice = [
    matches.length > 0 ? "Best matches first. Set pages, with no query, to read them." : "No page matches.",
    ...omissionSentences(ocr),
    gaps.length > 0 && `${omissionSentences({ gaps }).join(" ")} Set pages and image to see them.`,
    reader.resumes && gaps.some(({ cause }) => cause === "ocr-no-time") && SEARCH_ON,
    continueWith(next),
  ];
  return { content: await asDocument(reader, body, advice), pages: matches.map(({ page }) => page), next };
}

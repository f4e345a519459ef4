import type { PageRange } from "@openclaw/page-spec";
import { PdfReader } from "../document/pdf-reader.ts";
import { unsearchablePages } from "../omissions/gaps.ts";
import { gapSentence } from "../omissions/wording.ts";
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
  const scope = ranges && new Set((await reader.select(ranges)).pages);
  const inScope = (page: number): boolean => !scope || scope.has(page);
  const all = await reader.allPages();
  const end = offset + MATCHES_PER_REPLY;
  const limit = end + 1 + all.length - (scope?.size ?? all.length);
  const found = (await reader.index()).search(query, { limit }).filter(({ page }) => inScope(page));
  const matches = found.slice(offset, end);
  const next = found.length > end ? { offset: end } : undefined;
  const missed = unsearchablePages(all).filter(inScope);

  const body = matches.map(({ page, snippet }) => asData(`- p. ${page}: ${snippet.replace(/\s+/g, " ")}`));
  const advice = [
    matches.length > 0 ? "Best matches first. Set pages, with no query, to read them." : "No page matches.",
    missed.length > 0 && `${gapSentence({ cause: "not-searched", pages: missed })} Set pages and image to see them.`,
    continueWith(next),
  ];
  return { content: await asDocument(reader, body, advice), pages: matches.map(({ page }) => page), next };
}

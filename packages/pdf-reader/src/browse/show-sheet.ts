import { MAX_SHEET_PAGES, type PageImage } from "@openclaw/document-extract";
import type { PageRange, PageSelection } from "@openclaw/page-spec";
import type { PdfReader } from "../document/pdf-reader.ts";
import { listPages, omissionSentences } from "../omissions/wording.ts";
import { note } from "../text/markup.ts";
import { asDocument, continueWith, type Reply, restOf } from "./reply.ts";

/** About what a full sheet takes. */
const SHEET_PIXELS = 1_900_000;
const MOST_SHEETS = 2;

/** Contact sheets of the first pages of `ranges`, as many as `maxPixels` allows and at least one. */
export async function drawSheets(
  reader: PdfReader,
  ranges: readonly PageRange[] | undefined,
  maxPixels: number,
): Promise<{ selection: PageSelection; body: (string | PageImage)[] }> {
  const sheets = Math.max(1, Math.min(MOST_SHEETS, Math.floor(maxPixels / SHEET_PIXELS)));
  const selection = await reader.select(ranges, sheets * MAX_SHEET_PAGES);
  const groups = Map.groupBy(selection.pages, (_, index) => Math.floor(index / MAX_SHEET_PAGES));
  const body = await Promise.all(
    Array.from(groups.values(), async (pages) => [
      note(`Contact sheet of ${listPages(pages)}, each under its number and too small to read:`),
      await reader.contactSheet(pages),
    ]),
  );
  return { selection, body: body.flat() };
}

export async function showSheet(
  reader: PdfReader,
  ranges: readonly PageRange[] | undefined,
  maxPixels: number,
): Promise<Reply> {
  const { selection, body } = await drawSheets(reader, ranges, maxPixels);
  const next = restOf(selection, selection.pages.length);
  const advice = [
    "To read a page, set pages and image, and not sheet.",
    ...omissionSentences({}, selection),
    continueWith(next),
  ];
  return { content: await asDocument(reader, body, advice), pages: selection.pages, next };
}

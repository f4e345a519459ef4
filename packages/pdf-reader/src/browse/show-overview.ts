import type { PageImage } from "@openclaw/document-extract";
import { outlineLine, outlineOf } from "../document/outline.ts";
import { PdfReader } from "../document/pdf-reader.ts";
import { DocumentError } from "../errors.ts";
import { estimateTokens } from "../text/estimate-tokens.ts";
import { asData, element, shortLine } from "../text/markup.ts";
import { asDocument, continueWith, type Reply, restOf } from "./reply.ts";
import { drawSheets } from "./show-sheet.ts";

const MAX_OVERVIEW_TOKENS = 6000;

/** A document in which this share of the pages are pictures is best told by how they look. */
const PICTURE_SHARE = 0.6;
const SAMPLED_PAGES = 5;

async function sheetsOfPictures(
  reader: PdfReader,
  maxPixels: number,
): Promise<Awaited<ReturnType<typeof drawSheets>> | undefined> {
  const { pageCount, outline } = await reader.info();
  if (pageCount < 2) return undefined;
  // Without bookmarks, every page has already been read for the outline.
  const spread = Array.from({ length: SAMPLED_PAGES }, (_, at) => Math.ceil(((at + 0.5) * pageCount) / SAMPLED_PAGES));
  try {
    const pages = await (outline.length > 1 ? reader.pages([...new Set(spread)], "sight") : reader.allPages("sight"));
    if (pages.filter(({ imageNeed }) => imageNeed?.essential).length < PICTURE_SHARE * pages.length) return undefined;
    return await drawSheets(reader, undefined, maxPixels);
  } catch (error) {
    // The rest of the overview stands without it.
    if (error instanceof DocumentError) return undefined;
    throw error;
  }
}

/** The page count, the metadata, and the outline from its entry number `offset`. Pictures get a contact sheet. */
export async function showOverview(
  reader: PdfReader,
  offset: number,
  maxPixels: number,
  maxTokens = Infinity,
): Promise<Reply> {
  const { metadata } = await reader.info();
  const outline = await outlineOf(reader, "sight");
  let tokens = 0;
  const lines = outline
    .slice(offset)
    .map(outlineLine)
    .filter((line) => {
      tokens += estimateTokens(line);
      return tokens <= Math.min(maxTokens, MAX_OVERVIEW_TOKENS);
    });
  const end = offset + lines.length;
  const next = end < outline.length ? { offset: end } : undefined;
  const body: (string | PageImage)[] = Object.entries(metadata).map(([key, value]) =>
    asData(`${key}: ${shortLine(value)}`),
  );
  if (lines.length > 0) body.push(element("outline", lines.join("")));
  const sheets = offset === 0 ? await sheetsOfPictures(reader, maxPixels) : undefined;
  body.push(...(sheets?.body ?? []));
  const unseen = sheets && restOf(sheets.selection, sheets.selection.pages.length);
  const advice = [
    unseen && `Set sheet, and pages "${unseen.pages}", to see the others.`,
    outline.length === 0 && "The file has no outline.",
    continueWith(next),
    "No page has been read yet: set pages to read some, or query to search.",
  ];
  return { content: await asDocument(reader, body, advice), pages: [], next };
}

import { hidesContent, type PageImage, pageMarker } from "@openclaw/document-extract";
import { type PageRange } from "@openclaw/page-spec";
import { PdfReader } from "../document/pdf-reader.ts";
import { DocumentError } from "../errors.ts";
import { isFlawed, ocrGaps, pageGaps } from "../omissions/gaps.ts";
import { listPages, omissionSentences, pageSentences } from "../omissions/wording.ts";
import { estimateTokens } from "../text/estimate-tokens.ts";
import { joinLines, note } from "../text/markup.ts";
import { createPageText } from "../text/page-text.ts";
import { fittingLength } from "../text/split-text.ts";
import { asDocument, type Continuation, continueWith, DEFAULT_REPLY_TOKENS, type Reply, restOf } from "./reply.ts";
import { figureDetails, figuresSentence } from "./show-figures.ts";

const MAX_IMAGES_PER_REPLY = 5;

/** Whole pages as Markdown, as many as fit. A page that alone is too long is continued from character `offset`. */
export async function showPages(
  reader: PdfReader,
  ranges: readonly PageRange[],
  offset: number,
  maxPages: number,
  maxTokens = DEFAULT_REPLY_TOKENS,
): Promise<Reply> {
  const selection = await reader.select(ranges, maxPages);
  const body: string[] = [];
  const shown: number[] = [];
  const figures: Reply["figures"] = [];
  const needImages: number[] = [];
  const pageText = createPageText();
  let tokensLeft = maxTokens;
  let next: Continuation | undefined;
  for (const page of await reader.pages(selection.pages)) {
    const start = shown.length === 0 ? offset : 0;
    const whole = pageText(page);
    if (start > 0 && start >= whole.length) {
      const message = `offset ${offset} is past the end of page ${page.number}; leave it out to read from the start`;
      throw new DocumentError("invalid_option", `${reader.source.display}: ${message}`);
    }
    const text = whole.slice(start);
    const length = fittingLength(text, tokensLeft);
    if (length < text.length && shown.length > 0) break;

    const notes = note(
      start > 0 && "Continued.",
      ...pageSentences(page, [...pageGaps(page), ...ocrGaps(page)]),
      start === 0 && figuresSentence(page),
    );
    const block = joinLines(pageMarker(page.number), notes, text.slice(0, length));
    body.push(`\n${block}`);
    tokensLeft -= estimateTokens(block);
    if (length < text.length) next = { ...restOf(selection, shown.length), offset: start + length };
    shown.push(page.number);
    figures.push(...figureDetails(page));
    if (hidesContent(page)) needImages.push(page.number);
    if (next || tokensLeft <= 0) break;
  }
  next ??= restOf(selection, shown.length);
  const advice = [
    needImages.length > 0 && `The text is not all there is on ${listPages(needImages)}: set image to see the rest.`,
    figures.length > 0 && "Set figure to an id to see one enlarged.",
    ...omissionSentences({}, selection),
    continueWith(next),
  ];
  return { content: await asDocument(reader, body, advice), pages: shown, figures, next };
}

/** Pages as images, each large enough to read, as many as `maxPixels` allows and at least one. */
export async function showImages(reader: PdfReader, ranges: readonly PageRange[], maxPixels: number): Promise<Reply> {
  const selection = await reader.select(ranges, MAX_IMAGES_PER_REPLY);
  const results = await Promise.allSettled(selection.pages.map((page) => reader.render(page, {})));
  const body: (string | PageImage)[] = [];
  const shown: number[] = [];
  let handled = 0;
  let pixels = 0;
  for (const [index, result] of results.entries()) {
    const page = selection.pages[index] ?? 0;
    if (result.status === "fulfilled") {
      const image = result.value;
      pixels += image.width * image.height;
      if (pixels > maxPixels && shown.length > 0) break;
      const caveat = isFlawed(image) ? ", incomplete or too small to read in full" : "";
      body.push(note(`Image of page ${page}${caveat}:`), image);
      shown.push(page);
    } else if (result.reason instanceof DocumentError && results.some(({ status }) => status === "fulfilled")) {
      body.push(note(`Page ${page} could not be drawn.`));
    } else throw result.reason;
    handled++;
  }
  const next = restOf(selection, handled);
  return {
    content: await asDocument(reader, body, [...omissionSentences({}, selection), continueWith(next)]),
    pages: shown,
    next,
  };
}

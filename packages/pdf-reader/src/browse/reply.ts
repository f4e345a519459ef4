import type { Box, PageImage } from "@openclaw/document-extract";
import { formatPages, type PageSelection } from "@openclaw/page-spec";
import { PdfReader } from "../document/pdf-reader.ts";
import { fileSentences } from "../omissions/wording.ts";
import { DOCUMENT_END, documentStart, note } from "../text/markup.ts";

/** About 33,000 characters of English. */
export const DEFAULT_REPLY_TOKENS = 12_000;

/** The parameters that get the rest, to be sent with the others unchanged. */
export interface Continuation {
  pages?: string;
  offset: number;
}

/** What an agent that reads for itself gets back. */
export interface Reply {
  content: (string | PageImage)[];
  /** The pages shown or found. */
  pages: number[];
  /** The figures listed or shown. */
  figures?: { id: string; page: number; box: Box; caption?: string }[];
  next?: Continuation;
}

/** Puts `body` in a `pdf-document` element, as data. What to do next stands outside it. */
export async function asDocument(
  reader: PdfReader,
  body: readonly (string | PageImage)[],
  advice: readonly (string | undefined | false)[],
): Promise<Reply["content"]> {
  const info = await reader.info();
  const closing = note(...fileSentences(info), ...advice);
  const items = [documentStart(reader.source.name, info.pageCount), ...body, DOCUMENT_END];
  if (closing) items.push(closing);
  const content: Reply["content"] = [];
  for (const item of items) {
    const last = content.at(-1);
    if (typeof item === "string" && typeof last === "string") content[content.length - 1] = `${last}\n${item}`;
    else content.push(item);
  }
  return content;
}

export const continueWith = (next: Continuation | undefined): string | undefined =>
  next && `There is more: call again with ${next.pages ? `pages "${next.pages}" and ` : ""}offset ${next.offset}.`;

export function restOf({ pages, leftOut }: PageSelection, done: number): Continuation | undefined {
  const rest = [...pages.slice(done), ...leftOut];
  return rest.length > 0 ? { pages: formatPages(rest), offset: 0 } : undefined;
}

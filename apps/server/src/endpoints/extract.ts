import { createPageWriter, lacksText, pageMarker } from "@openclaw/document-extract";
import { type PageRange, parsePages, selectPages } from "@openclaw/page-spec";
import { type Extraction, extraction, extractParameters } from "../schemas.ts";
import type { Endpoint } from "./endpoint.ts";
import { withDocument } from "./with-document.ts";

/** A list that lies wholly past the end is left for the document to refuse. */
function pageNumbers(ranges: PageRange[], pageCount: number): number[] {
  const { pages, pastEnd } = selectPages(ranges, pageCount);
  return pages.length > 0 ? pages : pastEnd.map(({ first }) => first);
}

export const extract: Endpoint<typeof extractParameters> = {
  path: "/v1/extract",
  summary: "Read a PDF as Markdown",
  parameters: extractParameters,
  replies: { "application/json": extraction },

  handle(call) {
    const ranges = parsePages(call.parameters.pages ?? "");
    return withDocument(call, async (document, pdf) => {
      const { pageCount } = document;
      const reading = document.pages({ pages: ranges && pageNumbers(ranges, pageCount) });
      const read = await Array.fromAsync(reading);
      const pages = read.map(({ blocks: _blocks, runningText: _runningText, ...page }) => page);
      const { unreadContent } = await document.info();
      const partial = Boolean(unreadContent) || pages.some(lacksText);
      const write = createPageWriter();
      const text = read.flatMap((page) => [pageMarker(page.number), write(page)].filter(Boolean)).join("\n\n");
      return call.c.json({ pdf, pageCount, partial, unreadContent, text, pages } satisfies Extraction);
    });
  },
};

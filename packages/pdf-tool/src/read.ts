import { type PdfSettings, readPdfSettings } from "@openclaw/model-resolver";
import { type PageRange, parsePages } from "@openclaw/page-spec";
import { type PdfReader, type Reply, showImages, showMatches, showOverview, showPages } from "@openclaw/pdf-reader";
import { type ImageContent, imageContent, type TextContent, type ToolResult, textContent } from "./agent-tool.ts";
import { PdfToolError } from "./errors.ts";
import { planLoading } from "./load-sources.ts";
import type { CallOptions, PdfToolOptions } from "./options.ts";
import { readParameters } from "./read-parameters.ts";
import { type PdfReadDetails, type PdfReadParameters, pdfReadParameters } from "./schemas.ts";
import { sourceDetails, withReaders } from "./with-readers.ts";

export async function read(
  input: unknown,
  options: PdfToolOptions,
  call: CallOptions,
): Promise<ToolResult<PdfReadDetails, TextContent | ImageContent>> {
  const parameters = readParameters(pdfReadParameters, input);
  const load = planLoading(parameters, options);
  const ranges = parsePages(parameters.pages ?? "");
  const show = chooseView(parameters, ranges, readPdfSettings(options.config), options.maxReplyTokens);
  return withReaders({ ...call, load, password: parameters.password, options }, async (readers) => {
    const reader = readers[0] as PdfReader;
    const { content, pages, next } = await show(reader);
    const { pageCount, cutShort } = await reader.info();
    return {
      content: content.map((item) => (typeof item === "string" ? textContent(item) : imageContent(item))),
      details: { ...sourceDetails(reader), pageCount, ...(cutShort && { cutShort }), pages, ...(next && { next }) },
    };
  });
}

function chooseView(
  { query, image, offset = 0 }: Partial<PdfReadParameters>,
  ranges: PageRange[] | undefined,
  { maxPages, maxPixels }: PdfSettings,
  maxTokens: number | undefined,
): (reader: PdfReader) => Promise<Reply> {
  if (image) {
    if (query)
      throw new PdfToolError("invalid_parameter", "image does not go with query: search first, then set pages");
    return (reader) => showImages(reader, ranges ?? [{ first: 1, last: Infinity }], maxPixels);
  }
  if (query) return (reader) => showMatches(reader, query, ranges, offset);
  if (ranges) return (reader) => showPages(reader, ranges, offset, maxPages, maxTokens);
  return (reader) => showOverview(reader, offset, maxTokens);
}

import { type PdfSettings, readPdfSettings } from "@openclaw/model-resolver";
import { type PageRange, parsePages } from "@openclaw/page-spec";
import { type PdfReader, type Reply, showImages, showMatches, showOverview, showPages } from "@openclaw/pdf-reader";
import type { LoadedPdf } from "@openclaw/pdf-reference";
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
  const loadFile = planLoading(parameters, options);
  const asked = parsePages(parameters.pages);
  if (parameters.image && parameters.query) {
    throw new PdfToolError("invalid_parameter", "image does not go with query: search first, then set pages");
  }
  const settings = readPdfSettings(options.config);
  // A continuation narrows the reference's own pages, or it could never get past the first of them.
  const continues = ({ pages }: LoadedPdf): boolean =>
    parameters.offset !== undefined && liesWithin(asked, parsePages(pages));
  const load = async (signal: AbortSignal): Promise<LoadedPdf[]> =>
    (await loadFile(signal)).map((file) => (continues(file) ? { ...file, pages: undefined } : file));
  return withReaders({ ...call, load, password: parameters.password, options }, async (readers) => {
    const reader = readers[0] as PdfReader;
    const ranges = parsePages(reader.source.pages) ?? asked;
    const { content, pages, next } = await show(reader, parameters, ranges, settings, options.maxReplyTokens);
    const { pageCount, cutShort } = await reader.info();
    return {
      content: content.map((item) => (typeof item === "string" ? textContent(item) : imageContent(item))),
      details: { ...sourceDetails(reader), pageCount, ...(cutShort && { cutShort }), pages, ...(next && { next }) },
    };
  });
}

const liesWithin = (inner: readonly PageRange[] | undefined, outer: readonly PageRange[] = []): boolean =>
  inner?.every(({ first, last }) => outer.some((range) => range.first <= first && last <= range.last)) ?? false;

function show(
  reader: PdfReader,
  { query, image, offset = 0 }: Partial<PdfReadParameters>,
  ranges: PageRange[] | undefined,
  { maxPages, maxPixels }: PdfSettings,
  maxTokens: number | undefined,
): Promise<Reply> {
  if (image) return showImages(reader, ranges ?? [{ first: 1, last: Infinity }], maxPixels);
  if (query) return showMatches(reader, query, ranges, offset);
  if (ranges) return showPages(reader, ranges, offset, maxPages, maxTokens);
  return showOverview(reader, offset, maxTokens);
}

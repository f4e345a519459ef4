import type { Box } from "@openclaw/document-extract";
import { type PdfSettings, readPdfSettings } from "@openclaw/model-resolver";
import { type PageRange, parsePages } from "@openclaw/page-spec";
import {
  type PdfReader,
  type Reply,
  showFigure,
  showImages,
  showMatches,
  showOverview,
  showPages,
  showRegion,
  showSheet,
} from "@openclaw/pdf-reader";
import type { LoadedPdf } from "@openclaw/pdf-reference";
import { type ImageContent, imageContent, type TextContent, type ToolResult, textContent } from "./agent-tool.ts";
import { invalidParameter, PdfToolError } from "./errors.ts";
import { planLoading } from "./load-sources.ts";
import type { CallOptions, PdfToolOptions } from "./options.ts";
import { readParameters } from "./read-parameters.ts";
import { type PdfReadDetails, type PdfReadParameters, pdfReadParameters } from "./schemas.ts";
import { sourceDetails, withReaders } from "./with-readers.ts";

/** A call asks for one of these at most. */
const VIEWS = ["figure", "region", "sheet", "image", "query"] as const;

/** These give an image anyway, so `image` beside them says nothing more. */
const isPictureView = ({ figure, region, sheet }: Partial<PdfReadParameters>): boolean =>
  Boolean(figure || region || sheet);

export async function read(
  input: unknown,
  options: PdfToolOptions,
  call: CallOptions,
): Promise<ToolResult<PdfReadDetails, TextContent | ImageContent>> {
  const parameters = readParameters(pdfReadParameters, input);
  const loadFile = planLoading(parameters, options);
  const asked = parsePages(parameters.pages);
  const [view, another] = VIEWS.filter((name) => parameters[name] && !(name === "image" && isPictureView(parameters)));
  if (another) {
    const advice = another === "query" ? ": search first, then set pages" : "";
    throw new PdfToolError("invalid_parameter", `${view} does not go with ${another}${advice}`);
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
    const { content, pages, figures, next } = await show(reader, parameters, ranges, settings, options.maxReplyTokens);
    const { pageCount, cutShort } = await reader.info();
    return {
      content: content.map((item) => (typeof item === "string" ? textContent(item) : imageContent(item))),
      details: {
        ...sourceDetails(reader),
        pageCount,
        ...(cutShort && { cutShort }),
        pages,
        ...(figures?.length && { figures }),
        ...(next && { next }),
      },
    };
  });
}

const liesWithin = (inner: readonly PageRange[] | undefined, outer: readonly PageRange[] = []): boolean =>
  inner?.every(({ first, last }) => outer.some((range) => range.first <= first && last <= range.last)) ?? false;

function show(
  reader: PdfReader,
  { query, image, figure, region, sheet, offset = 0 }: Partial<PdfReadParameters>,
  ranges: PageRange[] | undefined,
  { maxPages, maxPixels }: PdfSettings,
  maxTokens: number | undefined,
): Promise<Reply> {
  if (figure) return showFigure(reader, figure, ranges, maxPixels);
  if (region) return showRegion(reader, ranges, parseRegion(region), maxPixels);
  if (sheet) return showSheet(reader, ranges, maxPixels);
  if (image) return showImages(reader, ranges ?? [{ first: 1, last: Infinity }], maxPixels);
  if (query) return showMatches(reader, query, ranges, offset);
  if (ranges) return showPages(reader, ranges, offset, maxPages, maxTokens);
  return showOverview(reader, offset, maxPixels, maxTokens);
}

function parseRegion(text: string): Box {
  const edges =
    text
      .normalize("NFKC")
      .match(/-?\d*\.?\d+/g)
      ?.map(Number) ?? [];
  const [left = 0, top = 0, right = 0, bottom = 0] = edges;
  if (edges.length === 4 && left < right && top < bottom) return { left, top, right, bottom };
  throw invalidParameter("region", 'expected "left,top,right,bottom" in points, with left < right and top < bottom');
}

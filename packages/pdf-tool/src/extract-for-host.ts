import { extractPdf, openPdf } from "@openclaw/document-extract";
import { ocrFor, withOmissionsNoted } from "@openclaw/pdf-reader";
import { type ImageContent, imageContent } from "./agent-tool.ts";
import type { PdfToolOptions } from "./options.ts";

export interface DocumentExtractionRequest {
  buffer: Uint8Array;
  mimeType: string;
  maxPages: number;
  maxPixels: number;
  /** Not read: whether a page needs an image is decided from the page itself. */
  minTextChars?: number;
  password?: string;
  pageNumbers?: number[];
  signal?: AbortSignal;
  onImageExtractionError?: (error: unknown) => void;
}

export interface DocumentExtractionResult {
  text: string;
  images: ImageContent[];
}

export async function extractForHost(
  request: DocumentExtractionRequest,
  options: PdfToolOptions["extraction"],
): Promise<DocumentExtractionResult> {
  const { buffer, pageNumbers, maxPages, maxPixels, password, signal } = request;
  await using document = await openPdf(buffer, { ...options, password, signal });
  // OpenClaw asks for "1-5" of a short file and expects what there is. If there is none, extraction says so.
  const existing = pageNumbers?.filter((page) => page <= document.pageCount);
  const pages = existing?.length ? existing : pageNumbers;
  // The host does not say whether its model reads images.
  const ocr = ocrFor("search", options ?? {});
  const pdf = await extractPdf(buffer, {
    ...options,
    ...ocr,
    pages,
    maxPages,
    maxPixels,
    password,
    signal,
    images: "auto",
  });
  for (const { number, imageOmitted } of pdf.pages) {
    if (imageOmitted?.cause !== "render-failed") continue;
    request.onImageExtractionError?.(new Error(`page ${number}: ${imageOmitted.message}`));
  }
  return {
    text: withOmissionsNoted(pdf, await document.info()),
    images: pdf.pages.flatMap(({ image }) => (image ? imageContent(image) : [])),
  };
}

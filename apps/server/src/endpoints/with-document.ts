import { ExtractError, openPdf, type PdfDocument } from "@openclaw/document-extract";
import { loadPdf } from "@openclaw/pdf-tool";
import { RequestError } from "../errors.ts";
import type { Call } from "./endpoint.ts";

/** Opens the request's one PDF under the server's policy, and puts its name in any error about it. */
export function withDocument<Result>(
  { parameters, files, slot, settings }: Call<{ pdf?: string; password?: string; maxBytesMb?: number }>,
  work: (document: PdfDocument, name: string) => Promise<Result>,
): Promise<Result> {
  const { pdf, password, maxBytesMb } = parameters;
  const [source, ...others] = pdf ? [pdf, ...files] : files;
  if (!source) throw new RequestError("pdf_required", "Upload a PDF, or give its URL or path as pdf.");
  if (others.length > 0) throw new RequestError("too_many_pdfs", "This endpoint takes one PDF.");

  return slot.run(async (signal) => {
    const { bytes, display } = await loadPdf(source, settings.tool, { maxBytesMb, signal });
    try {
      await using document = await openPdf(bytes, { password, signal });
      return await work(document, display);
    } catch (error) {
      throw error instanceof ExtractError ? new ExtractError(error.code, `${display}: ${error.message}`) : error;
    }
  });
}

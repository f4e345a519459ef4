import { type OcrSettings, PdfReader } from "@openclaw/pdf-reader";
import { loadPdf } from "@openclaw/pdf-tool";
import { RequestError } from "../errors.ts";
import type { Call } from "./endpoint.ts";

/** Opens the request's one PDF under the server's policy. */
export function withDocument<Result>(
  {
    parameters,
    files,
    slot,
    settings,
  }: Call<{ pdf?: string; password?: string; maxBytesMb?: number } & Pick<OcrSettings, "ocr">>,
  work: (reader: PdfReader) => Promise<Result>,
): Promise<Result> {
  const { pdf, password, maxBytesMb, ocr } = parameters;
  const [source, ...others] = pdf ? [pdf, ...files] : files;
  if (!source) throw new RequestError("pdf_required", "Upload a PDF, or give its URL or path as pdf.");
  if (others.length > 0) throw new RequestError("too_many_pdfs", "This endpoint takes one PDF.");

  return slot.run(async (signal) => {
    const loaded = await loadPdf(source, settings.tool, { maxBytesMb, signal });
    await using reader = new PdfReader(loaded, { password, signal, ocr, cache: false });
    return await work(reader);
  });
}

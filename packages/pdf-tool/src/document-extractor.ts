import { withToolErrors } from "./errors.ts";
import type { DocumentExtractionRequest, DocumentExtractionResult } from "./extract-for-host.ts";
import type { PdfToolOptions } from "./options.ts";

/** OpenClaw's document-extractor contract. */
export interface DocumentExtractor {
  id: string;
  label: string;
  mimeTypes: string[];
  /** Null passes the request to the next extractor. */
  extract(request: DocumentExtractionRequest): Promise<DocumentExtractionResult | null>;
}

const PDF_TYPE = "application/pdf";

export function createDocumentExtractor(options: PdfToolOptions["extraction"] = {}): DocumentExtractor {
  return {
    id: "pdf",
    label: "PDF",
    mimeTypes: [PDF_TYPE],
    async extract(request) {
      if (request.mimeType.split(";")[0]?.trim().toLowerCase() !== PDF_TYPE) return null;
      return withToolErrors(request.signal, async () =>
        (await import("./extract-for-host.ts")).extractForHost(request, options),
      );
    },
  };
}

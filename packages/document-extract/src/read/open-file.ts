import { ExtractError } from "../errors.ts";
import { openDocument } from "../pdfjs/open-document.ts";
import type { DocumentInfo } from "../types.ts";
import { Resources } from "./content/resources.ts";
import { readDocumentInfo } from "./info/document-info.ts";
import type { PageContent } from "./page-content.ts";
import { readPage } from "./read-page.ts";

/** Holds only memory, so it needs no closing. */
export interface PdfFile {
  readonly pageCount: number;
  readonly cutShort: boolean;
  /** What to draw pages from: for a cut file, the whole one that was made of it. */
  readonly bytes: Uint8Array;
  /** Rejects with `damaged_pdf` or `limit_exceeded`, after which other pages can still be read. */
  readPage(number: number): Promise<PageContent>;
  info(): Promise<DocumentInfo>;
}

export async function openFile(bytes: Uint8Array, password?: string): Promise<PdfFile> {
  const { document, cutShort, ...opened } = await openDocument(bytes, password);
  const resources = new Resources(document);
  return {
    pageCount: document.numPages,
    cutShort,
    bytes: opened.bytes,
    async readPage(number) {
      try {
        const content = await readPage(number, await document.getPage(number - 1), document.xref, resources);
        if (cutShort && content.damage) content.damage = "the file is cut short, and all or part of this page is lost";
        return content;
      } catch (error) {
        if (error instanceof ExtractError) throw error;
        throw new ExtractError("damaged_pdf", `the page is damaged: ${(error as Error).message}`, { cause: error });
      }
    },
    info: async () => ({ ...(await readDocumentInfo(document)), ...(cutShort && { cutShort }) }),
  };
}

import type { DocumentInfo } from "@openclaw/document-extract";
import { type PageSelection, parsePages } from "@openclaw/page-spec";
import { PdfReader } from "@openclaw/pdf-reader";
import type { LoadedPdf } from "@openclaw/pdf-reference";
import type { InputFlags } from "../flags.ts";
import { loadInput } from "./load-input.ts";
import { withPassword } from "./password.ts";

export interface OpenInput {
  reader: PdfReader;
  info: DocumentInfo;
  /** The pages that `--pages` chose. */
  selection: PageSelection;
  /** One of many: it asks for no password, and leaves the progress line to the batch. */
  inBatch: boolean;
}

/** Loads and opens one input for the length of `work`. Errors name the file. */
export async function withDocument<Result>(
  input: string | LoadedPdf,
  flags: InputFlags,
  work: (opened: OpenInput) => Promise<Result>,
  inBatch = false,
): Promise<Result> {
  const ranges = parsePages(flags.pages ?? "");
  const source = typeof input === "string" ? await loadInput(input, flags.maxMb) : input;
  const open = async (password: string | undefined): Promise<PdfReader> => {
    const reader = new PdfReader(source, { password, cache: false, ocr: flags.ocr, ocrData: flags.ocrData });
    await reader.info().catch((error) => reader.close().then(() => Promise.reject(error)));
    return reader;
  };
  await using reader = await withPassword(open, { mayPrompt: !inBatch });
  return await work({ reader, info: await reader.info(), selection: await reader.select(ranges), inBatch });
}

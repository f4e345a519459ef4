import {
  clearPrimitiveCaches,
  LocalPdfManager,
  PasswordException,
  PDFDocument,
  Stream,
  setVerbosityLevel,
} from "#pdfjs/core.js";
import { ExtractError } from "../errors.ts";
import { inDigits, MAX_PAGES } from "../limits.ts";
import { isCutShort } from "./cut/is-cut-short.ts";
import { capLongMappings } from "./patches/long-mappings.ts";
import { useKnownNames } from "./patches/name-lexer.ts";
import { useNativeCiphers } from "./patches/native-ciphers.ts";
import { useNativeDecoders } from "./patches/native-decoders.ts";
import { useDirectPageLookup } from "./patches/page-tree.ts";
import { mendStaleOffsets } from "./patches/stale-offsets.ts";

setVerbosityLevel(0);
useNativeDecoders();
useNativeCiphers();
useDirectPageLookup();
useKnownNames();
mendStaleOffsets();
capLongMappings();

const HEADER_SEARCH_BYTES = 1024;

export interface OpenDocument {
  document: PDFDocument;
  /** The file, or the whole one that was made of what is left of it. */
  bytes: Uint8Array;
  cutShort: boolean;
}

async function parse(bytes: Uint8Array, password: string | undefined, repair: boolean): Promise<PDFDocument> {
  // The manager's constructor is skipped: it resets options that all documents share, those being rendered included.
  const manager: LocalPdfManager = Object.assign(Object.create(LocalPdfManager.prototype), {
    _password: password,
    evaluatorOptions: { ignoreErrors: true },
  });
  manager.pdfDocument = new PDFDocument(manager, new Stream(bytes));
  await manager.initDocument(repair);
  if (!(manager.pdfDocument.numPages >= 1)) throw new Error("it has no pages");
  if (manager.pdfDocument.numPages <= MAX_PAGES) return manager.pdfDocument;
  throw new ExtractError("limit_exceeded", `the PDF has more than ${inDigits(MAX_PAGES)} pages`);
}

async function parseOrRepair(bytes: Uint8Array, password: string | undefined): Promise<PDFDocument> {
  try {
    return await parse(bytes, password, false);
  } catch (error) {
    if (error instanceof PasswordException || error instanceof ExtractError) throw error;
    return parse(bytes, password, true);
  }
}

async function open(original: Uint8Array, password: string | undefined): Promise<OpenDocument> {
  const file = Buffer.from(original.buffer);
  const header = file.subarray(0, HEADER_SEARCH_BYTES).indexOf("%PDF-");
  const cutShort = header >= 0 && isCutShort(file);
  try {
    const bytes = cutShort ? (await import("./cut/mend-file.ts")).mendFile(file.subarray(header), password) : original;
    return { document: await parseOrRepair(bytes, password), bytes, cutShort };
  } catch (cause) {
    if (!cutShort || cause instanceof PasswordException || cause instanceof ExtractError) throw cause;
    throw new Error("it is cut short, and no page can be read from what is left", { cause });
  }
}

function explain(error: unknown, bytes: Uint8Array, password: string | undefined): ExtractError {
  if (error instanceof ExtractError) return error;
  if (error instanceof PasswordException) {
    return password
      ? new ExtractError("password_incorrect", "the password is wrong")
      : new ExtractError("password_required", "the PDF is locked and needs a password");
  }
  if (bytes.length === 0) return new ExtractError("not_a_pdf", "not a PDF: the file is empty");
  return Buffer.from(bytes.subarray(0, HEADER_SEARCH_BYTES)).includes("%PDF-")
    ? new ExtractError("damaged_pdf", `the PDF is damaged: ${(error as Error).message}`, { cause: error })
    : new ExtractError("not_a_pdf", "not a PDF: the file has no %PDF header");
}

export async function openDocument(input: Uint8Array, password?: string): Promise<OpenDocument> {
  // pdf.js interns names and references for good; they compare by value, so open documents lose nothing.
  clearPrimitiveCaches();
  // pdf.js takes offsets in the file for offsets in the ArrayBuffer.
  const ownsBuffer = input.byteLength === input.buffer.byteLength;
  const bytes = ownsBuffer ? new Uint8Array(input.buffer) : new Uint8Array(input);
  try {
    return await open(bytes, password);
  } catch (error) {
    // One password serves a batch, in which a file that only restricts permissions needs none.
    const withoutPassword = password && error instanceof PasswordException;
    const opened = withoutPassword && (await open(bytes, undefined).catch(() => undefined));
    if (opened) return opened;
    throw explain(error, bytes, password);
  }
}

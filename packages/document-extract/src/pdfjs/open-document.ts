import {
  clearPrimitiveCaches,
  LocalPdfManager,
  PasswordException,
  PDFDocument,
  Stream,
  setVerbosityLevel,
} from "#pdfjs/core.js";
import { ExtractError } from "../errors.ts";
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

const HEADER_SEARCH_BYTES = 1024;

async function parse(bytes: Uint8Array, password: string | undefined, repair: boolean): Promise<PDFDocument> {
  // The manager's constructor is skipped: it resets options that all documents share, those being rendered included.
  const manager: LocalPdfManager = Object.assign(Object.create(LocalPdfManager.prototype), {
    _password: password,
    evaluatorOptions: { ignoreErrors: true },
  });
  manager.pdfDocument = new PDFDocument(manager, new Stream(bytes));
  await manager.initDocument(repair);
  if (!(manager.pdfDocument.numPages >= 1)) throw new Error("it has no pages");
  return manager.pdfDocument;
}

async function parseOrRepair(bytes: Uint8Array, password: string | undefined): Promise<PDFDocument> {
  try {
    return await parse(bytes, password, false);
  } catch (error) {
    if (error instanceof PasswordException || error instanceof ExtractError) throw error;
    return parse(bytes, password, true);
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

export async function openDocument(input: Uint8Array, password?: string): Promise<PDFDocument> {
  // pdf.js interns names and references for good; they compare by value, so open documents lose nothing.
  clearPrimitiveCaches();
  // pdf.js takes offsets in the file for offsets in the ArrayBuffer.
  const ownsBuffer = input.byteLength === input.buffer.byteLength;
  const bytes = ownsBuffer ? new Uint8Array(input.buffer) : new Uint8Array(input);
  try {
    return await parseOrRepair(bytes, password);
  } catch (error) {
    // One password serves a batch, in which a file that only restricts permissions needs none.
    const withoutPassword = password && error instanceof PasswordException;
    const document = withoutPassword && (await parseOrRepair(bytes, undefined).catch(() => undefined));
    if (document) return document;
    throw explain(error, bytes, password);
  }
}

import {
  type LoadedPdf,
  loadPdf,
  PdfReferenceError,
  parseReference,
  pdfFromBytes,
  type ReferencePolicy,
  readCapped,
} from "@openclaw/pdf-reference";
import { CliError, failureOf, withSizeAdvice } from "../errors.ts";
import { showProgress } from "../terminal/progress.ts";

export const STANDARD_INPUT = "-";
export const STANDARD_INPUT_NAME = "stdin";

const BYTES_PER_MB = 1024 * 1024;
const MAX_LOCAL_MB = 1024;
const MAX_DOWNLOAD_MB = 100;

/** A person typed the reference, so it may lead anywhere that they can reach. */
export const TYPED_POLICY: ReferencePolicy = { env: process.env, ssrfPolicy: { dangerouslyAllowPrivateNetwork: true } };

/** Reads a path, a URL or standard input. `display` replaces the reference in messages. */
export function loadInput(typed: string, maxMb: number | undefined, display?: string): Promise<LoadedPdf> {
  const loading = typed === STANDARD_INPUT ? readStandardInput(maxMb) : readReference(typed, maxMb, display);
  return loading.catch((error) => {
    const failure = failureOf(error);
    throw failure.code === "too_large" ? new CliError(failure, withSizeAdvice(failure.message)) : error;
  });
}

async function readReference(typed: string, maxMb: number | undefined, display?: string): Promise<LoadedPdf> {
  const reference = parseReference(typed, TYPED_POLICY);
  const isDownload = reference.kind === "url";
  if (isDownload) showProgress(`Downloading ${reference.name}`);
  const maxBytes = (maxMb ?? (isDownload ? MAX_DOWNLOAD_MB : MAX_LOCAL_MB)) * BYTES_PER_MB;
  return loadPdf({ ...reference, display: display ?? reference.display }, TYPED_POLICY, { maxBytes });
}

async function readStandardInput(maxMb = MAX_LOCAL_MB): Promise<LoadedPdf> {
  if (process.stdin.isTTY) throw new CliError("usage", "- reads a PDF from standard input, but nothing is piped in");
  const maxBytes = maxMb * BYTES_PER_MB;
  const bytes = await readCapped(process.stdin, maxBytes).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new PdfReferenceError(code === "too_large" ? code : "unreadable", `${STANDARD_INPUT_NAME}: ${message}`);
  });
  return pdfFromBytes(bytes, STANDARD_INPUT_NAME, maxBytes);
}

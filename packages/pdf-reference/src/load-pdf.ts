import { checkPdf } from "./check-pdf.ts";
import { printable } from "./display-name.ts";
import { withFileName } from "./errors.ts";
import type { PdfReference } from "./parse-reference.ts";
import type { LoadOptions, ReferencePolicy } from "./policy.ts";
import { readLocal } from "./read-local.ts";
import { readSandboxed } from "./read-sandboxed.ts";
import { checkSize } from "./size-cap.ts";
import { untilAborted } from "./until-aborted.ts";

export interface LoadedPdf {
  bytes: Uint8Array;
  /** The reference without credentials, or the path that a sandbox rewrote it to. */
  display: string;
  /** The last part, such as `report.pdf`. */
  name: string;
  /** The reference, when a sandbox rewrote it. */
  rewrittenFrom?: string;
  /** The page list that the reference ended in. */
  pages?: string;
}

/** Reads a reference under the policy. Rejects with a `PdfReferenceError`, or with the signal's reason. */
export async function loadPdf(
  reference: PdfReference,
  policy: ReferencePolicy,
  options: LoadOptions,
): Promise<LoadedPdf> {
  const { display, name, pages } = reference;
  const { signal, maxBytes } = options;
  signal?.throwIfAborted();
  const { bytes, rewrittenTo } = await untilAborted(read(reference, policy, options), signal).catch((error) => {
    signal?.throwIfAborted();
    throw withFileName(display, error);
  });
  const pdf = { ...pdfFromBytes(bytes, display, maxBytes), name, ...(pages && { pages }) };
  return rewrittenTo ? { ...pdf, display: printable(rewrittenTo), rewrittenFrom: display } : pdf;
}

/** Puts bytes that the host already holds, such as an upload, through the same checks as a loaded file. */
export function pdfFromBytes(bytes: Uint8Array, name: string, maxBytes: number): LoadedPdf {
  const display = printable(name);
  try {
    checkSize(bytes.byteLength, maxBytes);
    checkPdf(bytes);
  } catch (error) {
    throw withFileName(display, error);
  }
  return { bytes, display, name: display };
}

async function read(
  reference: PdfReference,
  policy: ReferencePolicy,
  options: LoadOptions,
): Promise<{ bytes: Uint8Array; rewrittenTo?: string }> {
  const { sandbox } = policy;
  if (sandbox) return readSandboxed(reference, { ...policy, sandbox }, options);
  if (reference.kind !== "url") return { bytes: await readLocal(reference, policy, options) };
  // Loaded here so that local files never pay for HTTP and TLS.
  const { download } = await import("./download.ts");
  return { bytes: await download(reference.target, policy, options) };
}

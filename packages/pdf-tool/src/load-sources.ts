import { readPdfSettings } from "@openclaw/model-resolver";
import { formatPages, parsePages } from "@openclaw/page-spec";
import {
  type LoadedPdf,
  loadPdf,
  type PdfReference,
  PdfReferenceError,
  parseReference,
  pdfFromBytes,
  type ReferencePolicy,
} from "@openclaw/pdf-reference";
import { invalidParameter, PdfToolError } from "./errors.ts";
import { type CallOptions, envOf, type PdfToolOptions } from "./options.ts";
import { MAX_PDFS, type PdfParameters } from "./schemas.ts";

const DEFAULT_CEILING_MB = 100;
const BYTES_PER_MB = 1024 * 1024;

export type SourceParameters = Pick<PdfParameters, "pdf" | "pdfs" | "pages" | "maxBytesMb">;

/** Checks the references without I/O, and returns the step that loads them. */
export function planLoading(
  { pdf, pdfs = [], pages, maxBytesMb }: SourceParameters,
  options: PdfToolOptions,
  files: CallOptions["files"] = [],
): (signal?: AbortSignal) => Promise<LoadedPdf[]> {
  const policy = policyOf(options);
  const typed = [pdf ?? "", ...pdfs].filter((reference) => reference.trim());
  const parsed = typed.map((reference) => parseReference(reference, policy));
  const references = [...Map.groupBy(parsed, ({ key }) => key).values()].map((same) => asOne(same, pages));
  const count = references.length + files.length;
  if (count === 0) throw new PdfToolError("pdf_required", "pdf required: provide a path or URL to a PDF document");
  if (count > MAX_PDFS) {
    throw new PdfToolError("too_many_pdfs", `Too many PDFs: ${count} were given and the limit is ${MAX_PDFS}.`);
  }
  const { maxBytes, parameter } = sizeCap(maxBytesMb, options);

  return async (signal) => {
    try {
      const held = files.map(({ bytes, name, pages }) => ({
        ...pdfFromBytes(bytes, name, maxBytes),
        ...(parsePages(pages) && { pages }),
      }));
      const loading = references.map((reference) => loadPdf(reference, policy, { maxBytes, signal }));
      return [...(await Promise.all(loading)), ...held];
    } catch (error) {
      if (!(error instanceof PdfReferenceError && error.code === "too_large")) throw error;
      const advice = parameter ? `${parameter} raises the limit` : "only the host can raise this limit";
      throw new PdfToolError(error, `${error.message}; ${advice}`, { cause: error, parameter, problem: error.message });
    }
  };
}

/** A file that is named more than once is read once, for all the pages that its references ask for. */
function asOne(same: readonly PdfReference[], callPages: string | undefined): PdfReference {
  const first = same[0] as PdfReference;
  if (same.every(({ pages }) => pages === undefined)) return first;
  const lists = same.map(({ pages = callPages }) => parsePages(pages));
  return { ...first, pages: lists.includes(undefined) ? undefined : formatPages(lists.flatMap((list) => list ?? [])) };
}

function policyOf(options: PdfToolOptions): ReferencePolicy {
  const configured = options.config?.tools?.web?.fetch?.ssrfPolicy;
  const ssrfPolicy = options.allowPrivateNetwork ? { ...configured, dangerouslyAllowPrivateNetwork: true } : configured;
  return { ...options, env: envOf(options), ssrfPolicy };
}

/** `parameter` is absent when the cap is already the host's ceiling. */
function sizeCap(asked: number | undefined, options: PdfToolOptions): { maxBytes: number; parameter?: string } {
  if (asked !== undefined && !(asked > 0)) throw invalidParameter("maxBytesMb", "expected a number above 0");
  const configured = readPdfSettings(options.config).maxBytesMb;
  const ceiling = options.maxBytesCeilingMb ?? Math.max(DEFAULT_CEILING_MB, configured);
  const cap = Math.min(asked ?? configured, ceiling);
  return { maxBytes: Math.floor(cap * BYTES_PER_MB), parameter: cap < ceiling ? "maxBytesMb" : undefined };
}

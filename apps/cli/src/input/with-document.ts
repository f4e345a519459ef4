import { ExtractError, type OpenOptions, openPdf, type Page, type PdfDocument } from "@openclaw/document-extract";
import { formatPages, type PageRange, parsePages, selectPages } from "@openclaw/page-spec";
import type { LoadedPdf } from "@openclaw/pdf-reference";
import { CliError } from "../errors.ts";
import type { InputFlags } from "../flags.ts";
import { showProgress } from "../terminal/progress.ts";
import { loadInput } from "./load-input.ts";
import { withPassword } from "./password.ts";

/** Fewer pages than this are read in the time that it takes to start and warm up worker processes. */
const PAGES_WORTH_THE_POOL = 200;
const ALL_PAGES: PageRange[] = [{ first: 1, last: Infinity }];

/**
 * What the document is opened for. A `batch` and `drawing` always use worker processes: a batch so that no file can
 * stop the others, and drawing because a fault in native code ends the process that it happens in.
 */
type Purpose = "inspecting" | "reading" | "batch" | "drawing";

export interface OpenInput {
  source: LoadedPdf;
  document: PdfDocument;
  /** The pages that `--pages` chose. */
  numbers: number[];
  /** Says so if `--pages` named pages that the file lacks. */
  warnings: string[];
}

/** Loads and opens one input for the length of `work`. Errors name the file. */
export async function withDocument<Result>(
  input: string | LoadedPdf,
  flags: InputFlags,
  purpose: Purpose,
  work: (opened: OpenInput) => Promise<Result>,
): Promise<Result> {
  const ranges = parsePages(flags.pages ?? "") ?? ALL_PAGES;
  const source = typeof input === "string" ? await loadInput(input, flags.maxMb) : input;
  const open = (options: OpenOptions): Promise<PdfDocument> => openPdf(source.bytes, options);
  const isolation = purpose === "batch" || purpose === "drawing" ? "process" : "none";
  const named = (error: unknown): never => {
    throw error instanceof ExtractError ? new CliError(error, `${source.display}: ${error.message}`) : error;
  };

  const first = await withPassword(
    async (password) => ({ password, document: await open({ password, isolation }).catch(named) }),
    { mayPrompt: purpose !== "batch" },
  );
  let { document } = first;
  try {
    const { numbers, warnings } = choosePages(ranges, document.pageCount);
    if (purpose === "reading" && numbers.length >= PAGES_WORTH_THE_POOL) {
      await document.close();
      document = await open({ password: first.password, isolation: "process" });
    }
    return await work({ source, document, numbers, warnings });
  } catch (error) {
    return named(error);
  } finally {
    await document.close();
  }
}

function choosePages(ranges: PageRange[], pageCount: number): Pick<OpenInput, "numbers" | "warnings"> {
  const { pages, pastEnd } = selectPages(ranges, pageCount);
  const lack = (missing: PageRange[]): string => `there is no page ${formatPages(missing)}: the last is ${pageCount}`;
  if (pages.length === 0) throw new ExtractError("page_out_of_range", lack(ranges));
  return { numbers: pages, warnings: pastEnd.length > 0 ? [lack(pastEnd)] : [] };
}

export function readWithProgress({ source, document, numbers }: OpenInput): AsyncIterable<Page> {
  return document.pages({
    pages: numbers,
    onProgress: ({ done, total }) => showProgress(`Reading ${source.name}: page ${done} of ${total}`),
  });
}

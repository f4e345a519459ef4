import { Allowance } from "./allowance.ts";
import { needsPicture } from "./blocks.ts";
import { ExtractError } from "./errors.ts";
import { hidesContent } from "./hides-content.ts";
import { finishPages } from "./layout/finish-pages.ts";
import type { PageDraft } from "./layout/page-draft.ts";
import { inDigits, MAX_PAGES_PAST_LIMITS, MEGABYTE, maxTextCharacters } from "./limits.ts";
import { mapAhead } from "./map-ahead.ts";
import { toMarkdown } from "./markdown/to-markdown.ts";
import { BYTES_PER_CHARACTER } from "./memory-of.ts";
import { createOcrReader } from "./ocr-reader.ts";
import type { DocumentInfo, OcrOptions, Page, ReadOptions } from "./types.ts";
import type { PageReading, Runner } from "./work/task.ts";

const READS_AHEAD_FOR_EACH_WORKER = 12;
const MAX_READS_AHEAD = 48;
/** A page's Markdown is held once by the page, and once in the document's text. */
const COPIES_OF_TEXT = 2;

interface PageRequest extends OcrOptions, Pick<ReadOptions, "onProgress" | "maxResultMb"> {
  numbers: number[];
  fileBytes: number;
  signal: AbortSignal;
  /** If it has been asked for already. */
  info?: Promise<DocumentInfo>;
}

const refusal = ({ draft, failure = "damaged_pdf" }: PageReading): ExtractError =>
  new ExtractError(failure, `page ${draft.number} cannot be read: ${draft.error}`);

/** Passes on unreadable pages among readable ones, but refuses a document that gives nothing else. */
async function* draftsOf(
  readings: AsyncIterable<PageReading>,
  request: PageRequest,
  memory: Allowance,
): AsyncGenerator<PageDraft> {
  const held: PageReading[] = [];
  let anyRead = false;
  let pastLimits = 0;
  let done = 0;
  for await (const reading of readings) {
    if (reading.failure === "limit_exceeded" && ++pastLimits > MAX_PAGES_PAST_LIMITS) throw refusal(reading);
    memory.spend(reading.bytes);
    request.onProgress?.({ done: ++done, total: request.numbers.length, ...(reading.needsOcr && { ocr: true }) });
    anyRead ||= !reading.failure;
    held.push(reading);
    if (anyRead) for (const { draft } of held.splice(0)) yield draft;
  }
  if (held[0]) throw refusal(held[0]);
}

export async function* readPages(runner: Runner, request: PageRequest): AsyncGenerator<Page> {
  const { numbers, signal, maxResultMb = Infinity } = request;
  const memory = new Allowance(maxResultMb * MEGABYTE, `the pages take more than ${maxResultMb} MB; ask for fewer`);
  const most = maxTextCharacters(request.fileBytes);
  const characters = new Allowance(
    most,
    `the text swells to more than ${inDigits(most)} characters, far beyond the size of the file`,
  );
  const info = request.info ?? runner.run({ kind: "info" }, signal);
  const ahead = Math.min(MAX_READS_AHEAD, runner.width * READS_AHEAD_FOR_EACH_WORKER);
  const readings = mapAhead(numbers, ahead, createOcrReader(runner, request, signal));
  for await (const page of finishPages(draftsOf(readings, request, memory), { outline: (await info).outline })) {
    if (page.blocks.some(needsPicture) && !hidesContent(page)) {
      page.imageNeed = { reason: "figure", essential: false, pixels: page.pixels };
    }
    const text = toMarkdown(page.blocks);
    characters.spend(text.length);
    memory.spend(COPIES_OF_TEXT * BYTES_PER_CHARACTER * text.length);
    yield { ...page, text };
  }
}

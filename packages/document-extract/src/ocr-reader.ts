import { resolve } from "node:path";
import type { LineRequest, OcrPage } from "@openclaw/ocr";
import type { ExtractError } from "./errors.ts";
import { MAX_PAGES_PAST_LIMITS } from "./limits.ts";
import type { OcrOptions, Page } from "./types.ts";
import type { PageReading, Runner } from "./work/task.ts";

/** A line takes time by its length, counted in its own heights. This much takes about a tenth of a second. */
const BATCH_LENGTH = 100;

type Outcome = OcrPage | NonNullable<Page["ocrOmitted"]>;

function inBatches(requests: LineRequest[]): LineRequest[][] {
  let length = 0;
  const batchOf = ({ picture }: LineRequest): number =>
    Math.floor((length += picture.width / picture.height) / BATCH_LENGTH);
  return [...Map.groupBy(requests, batchOf).values()];
}

/** Gives a function that reads a page, by OCR if it needs that. */
export function createOcrReader(
  runner: Runner,
  { ocr, ocrData = process.env.PDF_OCR_DATA, ocrBudgetMs = Infinity, ocrCache }: OcrOptions,
  signal: AbortSignal,
): (page: number) => Promise<PageReading> {
  const dataFolder = ocrData ? resolve(ocrData) : undefined;
  const keyOf = (page: number): string => JSON.stringify([page, dataFolder]);
  const deadline = performance.now() + ocrBudgetMs;
  const costlyFailures: ExtractError[] = [];
  /** Only one page more than there are workers is under way, since its lines wait in memory until they are read. */
  let freeTurns = runner.width + 1;
  const waiting: (() => void)[] = [];
  let anyBegun = false;
  let lastRead: Promise<void> = Promise.resolve();

  async function recognize(page: number): Promise<OcrPage> {
    const { shape, requests } = await runner.run({ kind: "ocr-plan", page, dataFolder }, signal);
    const batches = await Promise.all(
      inBatches(requests).map((batch) => runner.run({ kind: "ocr-lines", page, dataFolder, requests: batch }, signal)),
    );
    const found = await runner.run({ kind: "ocr-finish", page, dataFolder, shape, readings: batches.flat() }, signal);
    ocrCache?.set(keyOf(page), JSON.stringify(found));
    return found;
  }

  async function attempt(page: number): Promise<Outcome> {
    // However slow the machine, a call with any time at all reads one more page.
    const isLate = anyBegun ? performance.now() >= deadline : ocrBudgetMs === 0;
    if (isLate) return { cause: "time-budget", message: "the time for OCR had run out" };
    if (costlyFailures.length > MAX_PAGES_PAST_LIMITS) {
      return { cause: "failed", message: `not tried, since ${costlyFailures[0]?.message}` };
    }
    anyBegun = true;
    return recognize(page).catch((failure: ExtractError) => {
      signal.throwIfAborted();
      if (failure.code === "ocr_unavailable") throw failure;
      if (failure.code === "timeout" || failure.code === "limit_exceeded") costlyFailures.push(failure);
      return { cause: "failed", message: failure.message };
    });
  }

  async function inTurn(page: number): Promise<Outcome> {
    if (freeTurns-- <= 0) await new Promise<void>((begin) => waiting.push(begin));
    return attempt(page).finally(() => {
      freeTurns++;
      waiting.shift()?.();
    });
  }

  return async (page) => {
    const reading = runner.run({ kind: "read", page, ocr }, signal);
    // Workers answer in any order, but pages take their turns at OCR in their own.
    const earlier = lastRead;
    lastRead = Promise.allSettled([earlier, reading]).then(() => {});
    const plain = await reading;
    if (!plain.needsOcr) return plain;
    await earlier;
    const cached = ocrCache?.get(keyOf(page));
    const outcome: Outcome = cached ? JSON.parse(cached) : await inTurn(page);
    if ("cause" in outcome) return { ...plain, needsOcr: false, draft: { ...plain.draft, ocrOmitted: outcome } };
    return { ...(await runner.run({ kind: "read", page, recognized: outcome }, signal)), needsOcr: true };
  };
}

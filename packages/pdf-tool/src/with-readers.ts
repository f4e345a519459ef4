import { startWorker } from "@openclaw/document-extract";
import { Allowance, PdfReader, withDistinctNames } from "@openclaw/pdf-reader";
import type { LoadedPdf } from "@openclaw/pdf-reference";
import type { CallOptions, PdfToolOptions } from "./options.ts";

interface Scope extends Pick<CallOptions, "signal" | "onProgress"> {
  load: (signal: AbortSignal) => Promise<LoadedPdf[]>;
  password: string | undefined;
  options: PdfToolOptions;
}

/** Loads under policy before anything can reach the cache. When one file fails, work on the others stops. */
export async function withReaders<Result>(
  { load, password, options, signal: callerSignal, onProgress }: Scope,
  work: (readers: PdfReader[]) => Promise<Result>,
): Promise<Result> {
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(callerSignal ? [callerSignal] : [])]);
  let readers: PdfReader[] = [];
  // It gets ready while the files and the model's SDK load.
  if (options.extraction?.isolation !== "none") startWorker();
  try {
    const readerOptions = { ...options.extraction, cache: options.cache, password, signal, onProgress };
    const allowance = new Allowance();
    readers = withDistinctNames(await load(signal)).map((source) => new PdfReader(source, readerOptions, allowance));
    return await work(readers);
  } catch (error) {
    failure.abort();
    throw error;
  } finally {
    await Promise.all(readers.map((reader) => reader.close()));
  }
}

export function sourceDetails({ source }: PdfReader): { pdf: string; rewrittenFrom?: string } {
  return { pdf: source.display, ...(source.rewrittenFrom && { rewrittenFrom: source.rewrittenFrom }) };
}

import { type Model, noModelError, readPdfSettings, resolveModels } from "@openclaw/model-resolver";
import { parsePages } from "@openclaw/page-spec";
import { type Answer, answerByExtraction, answerNatively, ExcerptSelector } from "@openclaw/pdf-context";
import { ProviderError } from "@openclaw/pdf-providers";
import { planLoading } from "../load-sources.ts";
import { type CallOptions, modelOptionsOf, type PdfToolOptions } from "../options.ts";
import { readParameters } from "../read-parameters.ts";
import { DEFAULT_PROMPT, MAX_PAGES_CEILING, pdfParameters } from "../schemas.ts";
import { withReaders } from "../with-readers.ts";
import { ModelClient } from "./model-client.ts";
import { readSchemaParameter } from "./read-schema.ts";
import { tryModels } from "./try-models.ts";
import { type PdfAnswer, writeResult } from "./write-result.ts";

export async function ask(input: unknown, options: PdfToolOptions, call: CallOptions): Promise<PdfAnswer> {
  const { signal, onProgress } = call;
  const parameters = readParameters(pdfParameters, input);
  const { prompt = DEFAULT_PROMPT, images, password } = parameters;
  const load = planLoading(parameters, options, call.files);
  const ranges = parsePages(parameters.pages ?? "");
  const { maxPixels } = readPdfSettings(options.config);
  const { maxPages, maxPagesCeiling } = pageLimits(parameters.maxPages, options);
  const schema = await readSchemaParameter(parameters.schema);
  const resolution = resolveModels(modelOptionsOf(options), parameters.model);
  if (resolution.candidates.length === 0) throw noModelError(resolution);

  onProgress?.({ stage: "load", message: "Loading" });
  return withReaders({ load, password, options, signal, onProgress }, async (readers) => {
    // JSON is not streamed, since it is no answer until it has been validated.
    const client = new ModelClient(options, schema ? { ...call, onDiscard: undefined } : call);
    const selector = new ExcerptSelector(readers, { ranges, maxPages });
    const { maxRequests, planTimeoutMs } = options;
    const answerWith = async (model: Model, native: boolean): Promise<Answer> => {
      const send = client.senderFor(model);
      const question = { prompt, schema, images, model, send, maxPixels, maxRequests, planTimeoutMs, onProgress };
      if (native) return answerNatively(readers, question);
      try {
        return await answerByExtraction(await selector.select(question), question);
      } catch (error) {
        if (!model.images || !(error instanceof ProviderError) || error.code !== "images_unsupported") throw error;
        // The pages are read again, since a model that turns out to read only text needs OCR of the scans.
        return answerWith({ ...model, images: false }, false);
      }
    };
    const hasOwnPages = readers.some(({ source }) => source.pages);
    // A file that is sent as it is has all its pages, and shows its pictures.
    const mode = hasOwnPages || images === "never" ? "extract" : parameters.mode;
    const subject = readers.map(({ source }) => source.display).join(", ");
    const trial = { parameters: { ...parameters, mode }, subject, answer: answerWith, signal, onProgress };
    const success = await tryModels(resolution, trial);

    const byReference = !call.files?.length && (hasOwnPages || readers.length > 1);
    const limits = { maxPages, maxPagesCeiling, byReference, wordCall: options.wordCall };
    const result = await writeResult(success, readers, client.usage, limits);
    const unsent = result.text.slice(client.streams ? result.answer.length : 0);
    if (unsent) call.onText?.(unsent);
    return result;
  });
}

/** A `pdfMaxPages` that the host has set is also the most that a call can ask for. */
function pageLimits(
  asked: number | undefined,
  { config }: PdfToolOptions,
): { maxPages: number; maxPagesCeiling: number } {
  const { maxPages } = readPdfSettings(config);
  const maxPagesCeiling = config?.agents?.defaults?.pdfMaxPages ? maxPages : MAX_PAGES_CEILING;
  return { maxPages: Math.min(asked ?? maxPages, maxPagesCeiling), maxPagesCeiling };
}

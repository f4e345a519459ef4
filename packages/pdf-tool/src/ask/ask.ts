import { type Model, modelName, noModelError, readPdfSettings, resolveModels } from "@openclaw/model-resolver";
import { parsePages } from "@openclaw/page-spec";
import {
  type Answer,
  answerByExtraction,
  answerNatively,
  closingLines,
  ExcerptSelector,
  findCitations,
} from "@openclaw/pdf-context";
import { isPartial } from "@openclaw/pdf-reader";
import { planLoading } from "../load-sources.ts";
import { type CallOptions, modelOptionsOf, type PdfToolOptions } from "../options.ts";
import { readParameters } from "../read-parameters.ts";
import { DEFAULT_PROMPT, MAX_PAGES_CEILING, type PdfDetails, pdfParameters } from "../schemas.ts";
import { sourceDetails, withReaders } from "../with-readers.ts";
import { ModelClient } from "./model-client.ts";
import { tryModels } from "./try-models.ts";

export interface PdfAnswer {
  /** The answer, and then `details.notice` if there is one. */
  text: string;
  /** The model's answer alone. */
  answer: string;
  details: PdfDetails;
}

export async function ask(input: unknown, options: PdfToolOptions, call: CallOptions): Promise<PdfAnswer> {
  const { signal, onProgress } = call;
  const parameters = readParameters(pdfParameters, input);
  const { prompt = DEFAULT_PROMPT, password } = parameters;
  const load = planLoading(parameters, options, call.files);
  const ranges = parsePages(parameters.pages ?? "");
  const { maxPixels } = readPdfSettings(options.config);
  const { maxPages, maxPagesCeiling } = pageLimits(parameters.maxPages, options);
  const resolution = resolveModels(modelOptionsOf(options), parameters.model);
  if (resolution.candidates.length === 0) throw noModelError(resolution);

  onProgress?.({ stage: "load", message: "Loading" });
  return withReaders({ load, password, options, signal, onProgress }, async (readers) => {
    const client = new ModelClient(options, call);
    const selector = new ExcerptSelector(readers, { ranges, maxPages });
    const { maxRequests, planTimeoutMs } = options;
    const answerWith = async (model: Model, native: boolean): Promise<Answer> => {
      const send = client.senderFor(model);
      const question = {
        prompt,
        model,
        send,
        images: parameters.images,
        maxPixels,
        maxRequests,
        planTimeoutMs,
        onProgress,
      };
      if (native) return answerNatively(readers, question);
      return answerByExtraction(await selector.select(question), question);
    };
    const sources = readers.map(sourceDetails);
    const subject = sources.map(({ pdf }) => pdf).join(", ");
    const hasOwnPages = readers.some(({ source }) => source.pages);
    const trial = {
      // A file that is sent as it is shows its pictures.
      parameters:
        hasOwnPages || parameters.images === "never" ? { ...parameters, mode: "extract" as const } : parameters,
      subject,
      answer: answerWith,
      signal,
      onProgress,
    };
    const { answer, model, native, attempts } = await tryModels(resolution, trial);

    const byReference = !call.files?.length && (hasOwnPages || readers.length > 1);
    const notice = closingLines(answer, { maxPages, maxPagesCeiling, nativeModel: model.nativePdf, byReference });
    const closing = notice && `\n\n${notice}`;
    const unsent = client.streams ? closing : answer.text + closing;
    if (unsent) call.onText?.(unsent);
    const details: PdfDetails = {
      model: modelName(model),
      native,
      attempts,
      ...(sources.length === 1 ? sources[0] : { pdfs: sources }),
      coverage: answer.readings.map(({ coverage }) => coverage),
      partial: answer.readings.some(({ coverage }) => isPartial(coverage)),
      ...(notice && { notice }),
      truncated: answer.truncated !== undefined,
      citations: findCitations(answer.text, answer.readings),
      usage: client.usage,
    };
    return { text: answer.text + closing, answer: answer.text, details };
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

import { type Model, modelName, noModelError, readPdfSettings, resolveModels } from "@openclaw/model-resolver";
import { parsePages } from "@openclaw/page-spec";
import {
  type Answer,
  answerByExtraction,
  answerNatively,
  closingLines,
  type Excerpt,
  findCitations,
  selectExcerpt,
} from "@openclaw/pdf-context";
import { isPartial } from "@openclaw/pdf-reader";
import { planLoading } from "../load-sources.ts";
import { type CallOptions, modelOptionsOf, type PdfToolOptions } from "../options.ts";
import { readParameters } from "../read-parameters.ts";
import { DEFAULT_PROMPT, type PdfDetails, pdfParameters } from "../schemas.ts";
import { sourceDetails, withReaders } from "../with-readers.ts";
import { ModelClient } from "./model-client.ts";
import { tryModels } from "./try-models.ts";

export interface PdfAnswer {
  text: string;
  details: PdfDetails;
}

export async function ask(input: unknown, options: PdfToolOptions, call: CallOptions): Promise<PdfAnswer> {
  const { signal, onProgress } = call;
  const parameters = readParameters(pdfParameters, input);
  const { prompt = DEFAULT_PROMPT, password } = parameters;
  const load = planLoading(parameters, options, call.files);
  const ranges = parsePages(parameters.pages ?? "");
  const { maxPages, maxPixels } = readPdfSettings(options.config);
  const resolution = resolveModels(modelOptionsOf(options), parameters.model);
  if (resolution.candidates.length === 0) throw noModelError(resolution);

  onProgress?.({ stage: "load", message: "Loading" });
  return withReaders({ load, password, options, signal, onProgress }, async (readers) => {
    const client = new ModelClient(options, call);
    let excerpts: Promise<Excerpt[]> | undefined;
    const answerWith = async (model: Model, native: boolean): Promise<Answer> => {
      const send = client.senderFor(model);
      const question = { prompt, model, send, maxPixels, maxRequests: options.maxRequests, onProgress };
      if (native) return answerNatively(readers, question);
      excerpts ??= Promise.all(readers.map((reader) => selectExcerpt(reader, { prompt, ranges, maxPages })));
      return answerByExtraction(await excerpts, question);
    };
    const sources = readers.map(sourceDetails);
    const subject = sources.map(({ pdf }) => pdf).join(", ");
    const trial = { parameters, subject, answer: answerWith, signal, onProgress };
    const { answer, model, native, attempts } = await tryModels(resolution, trial);

    const closing = closingLines(answer, maxPages, model.nativePdf);
    const unsent = client.streams ? closing : answer.text + closing;
    if (unsent) call.onText?.(unsent);
    const details: PdfDetails = {
      model: modelName(model),
      native,
      attempts,
      ...(sources.length === 1 ? sources[0] : { pdfs: sources }),
      coverage: answer.readings.map(({ coverage }) => coverage),
      partial: answer.readings.some(({ coverage }) => isPartial(coverage)),
      truncated: answer.truncated !== undefined,
      citations: findCitations(answer.text, answer.readings),
      usage: client.usage,
    };
    return { text: answer.text + closing, details };
  });
}

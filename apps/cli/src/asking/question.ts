import { noModelError, readPdfSettings } from "@openclaw/model-resolver";
import { askPdf, type CallOptions, type PdfAnswer, type PdfParameters, type PdfToolOptions } from "@openclaw/pdf-tool";
import type { QuestionFlags } from "../flags.ts";
import type { ModelSetup } from "../load-models.ts";
import { asArguments } from "./as-arguments.ts";
import { readSchema } from "./read-schema.ts";

/** What is asked, whichever files it is asked about. */
export interface Question {
  parameters: PdfParameters;
  options: PdfToolOptions;
}

export async function prepareQuestion(setup: ModelSetup, flags: QuestionFlags): Promise<Question> {
  if (setup.candidates.length === 0) throw noModelError(setup);
  const schema = flags.schema === undefined ? undefined : await readSchema(flags.schema);
  const { config, env } = setup;
  const settings = readPdfSettings(config);
  const { prompt, pages, maxPages = settings.maxPages, maxMb: maxBytesMb = settings.maxBytesMb } = flags;
  // Native mode takes no pages, and someone who gives them wants them used.
  const mode = pages?.trim() ? "extract" : flags.mode;
  // The config's pdfMaxPages is a ceiling for models. A person may go past it.
  const defaults = { ...config.agents?.defaults, pdfMaxPages: Number.MAX_SAFE_INTEGER };
  return {
    parameters: { prompt, schema, pages, maxPages, mode, images: flags.images, maxBytesMb },
    options: {
      config: { ...config, agents: { ...config.agents, defaults } },
      env,
      allowPrivateNetwork: true,
      maxBytesCeilingMb: Infinity,
      cache: false,
      wordCall: asArguments,
      // No later call could go on from where a budget stopped, and a person can see the progress.
      extraction: { ocr: flags.ocr, ocrData: flags.ocrData, ocrBudgetMs: Infinity },
    },
  };
}

export function askQuestion(
  { parameters, options }: Question,
  { pdfs, password }: Pick<PdfParameters, "pdfs" | "password">,
  call: CallOptions,
): Promise<PdfAnswer> {
  // Nor does native mode take a password.
  return askPdf({ ...parameters, pdfs, password, ...(password && { mode: "extract" }) }, options, call);
}

import { type Model, type ModelResolution, modelName } from "@openclaw/model-resolver";
import { type Answer, callsForExtraction } from "@openclaw/pdf-context";
import { DocumentError } from "@openclaw/pdf-reader";
import { PdfToolError, toPdfToolError } from "../errors.ts";
import type { CallOptions } from "../options.ts";
import type { Attempt, PdfParameters } from "../schemas.ts";

export interface Success {
  answer: Answer;
  model: Model;
  native: boolean;
  attempts: Attempt[];
}

interface Trial extends Pick<CallOptions, "signal" | "onProgress"> {
  parameters: PdfParameters;
  /** The files, for messages. */
  subject: string;
  answer(model: Model, native: boolean): Promise<Answer>;
}

const NATIVE_CONFLICTS = { pages: "native_pages_unsupported", password: "native_password_unsupported" } as const;

/** Tries each model in turn. A fault in a file, or cancellation, ends the call at once. */
export async function tryModels({ candidates, passedOver }: ModelResolution, trial: Trial): Promise<Success> {
  const attempts: Attempt[] = passedOver
    .filter(({ source }) => source !== "detected")
    .map(({ provider, model, reason }) => ({ provider, model, error: reason }));
  let last: PdfToolError | undefined;

  for (const { model } of candidates) {
    if (last) trial.onProgress?.({ stage: "retry", message: `Trying ${modelName(model)}` });
    for (const native of model.nativePdf && trial.parameters.mode !== "extract" ? [true, false] : [false]) {
      try {
        if (native) checkNativeParameters(trial.parameters);
        return { answer: await trial.answer(model, native), model, native, attempts };
      } catch (error) {
        if (trial.signal?.aborted || error instanceof DocumentError) throw error;
        last = toPdfToolError(error);
        attempts.push({ provider: model.provider, model: model.id, error: last.message });
        if (!callsForExtraction(error)) break;
      }
    }
  }
  throw failureOf(attempts, last, trial.subject);
}

function checkNativeParameters(parameters: PdfParameters): void {
  for (const name of ["pages", "password"] as const) {
    if (parameters[name] === undefined) continue;
    const message = `${name} is not supported with native PDF providers; use mode: "extract"`;
    throw new PdfToolError(NATIVE_CONFLICTS[name], message);
  }
}

function failureOf(attempts: Attempt[], last: PdfToolError | undefined, subject: string): PdfToolError {
  const nameOf = ({ provider, model }: Attempt): string => (provider ? `${provider}/${model}` : model);
  const [name, ...others] = new Set(attempts.map(nameOf));
  if (!last || others.length > 0) {
    const causes = attempts.map((attempt) => `${nameOf(attempt)}: ${attempt.error}`).join(" | ");
    return new PdfToolError("all_models_failed", `All models failed on ${subject}: ${causes}`, { attempts });
  }
  const documented = Object.values<string>(NATIVE_CONFLICTS).includes(last.code);
  const causes = attempts.map(({ error }) => error).join(" | then, with extraction: ");
  const message = documented ? last.message : `${name} failed on ${subject}: ${causes}`;
  return new PdfToolError(last, message, { attempts, cause: last.cause });
}

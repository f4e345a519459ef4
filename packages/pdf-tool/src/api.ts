import { type ModelResolution, resolveModels } from "@openclaw/model-resolver";
import type { LoadedPdf } from "@openclaw/pdf-reference";
import type { PdfAnswer } from "./ask/write-result.ts";
import { toPdfToolError, withToolErrors } from "./errors.ts";
import { type CallOptions, modelOptionsOf, type PdfFile, type PdfToolOptions } from "./options.ts";
import { type PdfParameters, pdfParameters } from "./schemas.ts";

// The work itself is imported on first use, so that a host pays nothing for a tool that is never called.

/** The `pdf` tool as a function. Every failure is thrown, as a `PdfToolError`. */
export function askPdf(
  parameters: PdfParameters,
  options: PdfToolOptions = {},
  call: CallOptions = {},
): Promise<PdfAnswer> {
  return withToolErrors(call.signal, async () => (await import("./ask/ask.ts")).ask(parameters, options, call));
}

/** Refuses a `schema` as `askPdf` would, for a caller that is about to use it many times. */
export async function checkSchema(schema: PdfParameters["schema"]): Promise<void> {
  const { readParameters } = await import("./read-parameters.ts");
  const { readSchemaParameter } = await import("./ask/read-schema.ts");
  await readSchemaParameter(readParameters(pdfParameters, { schema }).schema);
}

/** Gets one PDF under the same file, network and size policy as the tools. */
export function loadPdf(
  source: string | PdfFile,
  options: PdfToolOptions = {},
  { maxBytesMb, signal }: { maxBytesMb?: number; signal?: AbortSignal } = {},
): Promise<LoadedPdf> {
  return withToolErrors(signal, async () => {
    const { planLoading } = await import("./load-sources.ts");
    const [pdf, files] = typeof source === "string" ? [source, []] : [undefined, [source]];
    const [loaded] = await planLoading({ pdf, maxBytesMb }, options, files)(signal);
    return loaded as LoadedPdf;
  });
}

/** The models that a call would try, in order, and those passed over, each with its reason. Holds no secret. */
export function listModels(options: PdfToolOptions = {}, model?: string): ModelResolution {
  try {
    return resolveModels(modelOptionsOf(options), model);
  } catch (error) {
    throw toPdfToolError(error);
  }
}

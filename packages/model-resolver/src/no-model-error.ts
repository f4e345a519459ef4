import { ModelError } from "./errors.ts";
import type { ModelResolution } from "./resolve-models.ts";

const HOW_TO_SET_ONE =
  "Set ANTHROPIC_API_KEY, GEMINI_API_KEY or OPENAI_API_KEY, or set agents.defaults.pdfModel to a model " +
  'such as "openrouter/<model>" (with OPENROUTER_API_KEY) or "ollama/<model>" (no key).';

/** The error for an empty list: why each model that the user named cannot be used, or else what to set. */
export function noModelError({ passedOver }: ModelResolution): ModelError {
  const named = passedOver.filter(({ source }) => source !== "detected");
  const withheld = passedOver.filter(({ code }) => code === "not_named").slice(0, 1);
  const causes = [...named, ...withheld].map(({ provider, model, reason }) =>
    provider ? `${provider}/${model}: ${reason}.` : `${reason}.`,
  );
  const advice = causes.length > 0 ? [...new Set(causes)].join(" ") : HOW_TO_SET_ONE;
  const wayOut = passedOver.some(({ source }) => source === "call") ? " Leave out model to use the default." : "";
  return new ModelError("no_model", `No model is available to read PDFs. ${advice}${wayOut}`);
}

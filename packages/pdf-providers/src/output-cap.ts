import type { Model } from "@openclaw/model-resolver";

/** The output cap of a request that sets none. Leave this much of the context window free. */
export function defaultOutputCap({
  contextWindow,
  maxOutputTokens,
}: Pick<Model, "contextWindow" | "maxOutputTokens">): number {
  // The cap counts against the window. One that is as large as the window says only that the model has no cap of its own.
  const share = maxOutputTokens >= contextWindow ? 1 / 4 : 1 / 2;
  return Math.ceil(Math.min(maxOutputTokens, contextWindow * share));
}

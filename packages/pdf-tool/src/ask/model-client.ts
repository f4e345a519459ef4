import { type Credentials, type Model, resolveCredentials } from "@openclaw/model-resolver";
import type { Question } from "@openclaw/pdf-context";
import { addUsage, askModel, ProviderError, preloadSdk, type Usage } from "@openclaw/pdf-providers";
import { proxyFor } from "@openclaw/pdf-reference";
import { type CallOptions, envOf, modelOptionsOf, type PdfToolOptions } from "../options.ts";

/** The requests of one call, whichever model they go to, and what they cost. */
export class ModelClient {
  usage: Usage = { inputTokens: 0, outputTokens: 0, cachedInputTokens: 0 };
  readonly #options: PdfToolOptions;
  readonly #call: CallOptions;

  constructor(options: PdfToolOptions, call: CallOptions) {
    this.#options = options;
    this.#call = call;
  }

  /** Text goes out early only to a caller that can take it back. */
  get streams(): boolean {
    return this.#call.onDiscard !== undefined;
  }

  senderFor(model: Model): Question["send"] {
    const { onText, onDiscard, onProgress } = this.#call;
    preloadSdk(model);
    let credentials: Promise<Credentials> | undefined;
    return async (request, { purpose, signal }) => {
      credentials ??= resolveCredentials(model, {
        ...modelOptionsOf(this.#options),
        proxyFor: (url) => proxyFor(url, envOf(this.#options)),
      });
      try {
        const answer = await askModel(model, await credentials, request, {
          ...this.#options.requests,
          hostSend: this.#options.hostSend,
          ...(purpose === "plan" && { maxRetries: 0 }),
          ...(purpose === "answer" && this.streams && { onText, onDiscard }),
          signal: AbortSignal.any([signal, this.#call.signal].filter((each) => each !== undefined)),
          onRetry: ({ code }) => onProgress?.({ stage: "retry", message: `Retrying (${code.replaceAll("_", " ")})` }),
        });
        this.usage = addUsage(this.usage, answer.usage);
        return answer;
      } catch (error) {
        if (error instanceof ProviderError && error.usage) this.usage = addUsage(this.usage, error.usage);
        throw error;
      }
    };
  }
}

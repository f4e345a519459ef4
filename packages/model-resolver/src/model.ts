export const MODEL_APIS = [
  "anthropic-messages",
  "google-generative-ai",
  "openai-responses",
  "openai-completions",
  "ollama",
] as const;

/** A wire protocol. Many providers speak the same one. */
export type ModelApi = (typeof MODEL_APIS)[number];

export type Effort = "low" | "medium" | "high";

/** What one request may carry. Sizes are of the files themselves, before base64. */
export interface ModelLimits {
  imagesPerRequest: number;
  /** All images of a request together. */
  imageBytes: number;
  /** All PDFs of a native request together; 0 without native mode. */
  nativeBytes: number;
  /** All PDFs of a native request together; 0 without native mode. */
  nativePages: number;
}

/** Plain data with no secret in it, so it is safe to print. */
export interface Model {
  /** Lower case. */
  provider: string;
  /** As the provider spells it; may contain slashes. */
  id: string;
  /** `"host"` when only the host's own function can reach the model. Its `baseUrl` is then empty. */
  api: ModelApi | "host";
  /** No trailing slash. The two OpenAI protocols include the version (`/v1`), Google may, and the others do not. */
  baseUrl: string;
  nativePdf: boolean;
  images: boolean;
  /** The config does not say what the model reads, so `images` is a guess. */
  imagesGuessed?: true;
  contextWindow: number;
  maxOutputTokens: number;
  /** The field in which a Chat Completions server takes the output cap. */
  outputCapField: "max_tokens" | "max_completion_tokens";
  limits: ModelLimits;
  /** How hard to reason, for a model that always does or whose config asks for it. */
  effort?: Effort;
  /** OpenRouter's `provider` field, which says who may serve the request. */
  routing?: Readonly<Record<string, unknown>>;
  /** Ollama's `num_ctx`, where the config gives one. */
  loadedContext?: number;
}

/** Certificates and keys are PEM text. */
export interface TlsSettings {
  ca?: string;
  cert?: string;
  key?: string;
  passphrase?: string;
  serverName?: string;
}

/** How to connect, where that is not simply direct. */
export interface Route {
  proxy?: { url: string; tls?: TlsSettings };
  tls?: TlsSettings;
}

/** Resolved for each call and never kept. A keyless server has no `apiKey`. */
export interface Credentials {
  apiKey?: string;
  headers?: Record<string, string>;
  route?: Route;
}

/** `provider/model`, as config files and results spell it. */
export function modelName(model: Pick<Model, "provider" | "id">): string {
  // OpenRouter's own models, such as `openrouter/auto`, have its name in their id.
  const isPrefixed = model.provider === "openrouter" && model.id.startsWith("openrouter/");
  return isPrefixed ? model.id : `${model.provider}/${model.id}`;
}

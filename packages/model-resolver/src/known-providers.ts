import type { Model, ModelApi, ModelLimits } from "./model.ts";

const MEGABYTE = 1_000_000;

export interface KnownProvider {
  api: ModelApi;
  baseUrl: string;
  /** Other names that people type for it. */
  aliases?: readonly string[];
  /** In order of preference. */
  keyVariables: readonly string[];
  /** The variable with which the provider's own tools are pointed elsewhere. */
  baseUrlVariable?: string;
  /** A vision model, used when the provider is chosen for its key alone. */
  defaultModel?: string;
  /** Runs on the user's own machine or network, usually with no key. */
  selfHosted?: boolean;
  contextWindow?: number;
  maxOutputTokens?: number;
  outputCapField?: Model["outputCapField"];
  /** `nativeBytes` marks a provider that takes PDFs as they are. */
  limits?: Partial<ModelLimits>;
}

/** In order of preference. `models.providers` overrides the addresses, protocols, models and limits. */
export const KNOWN_PROVIDERS: ReadonlyMap<string, KnownProvider> = new Map(
  Object.entries<KnownProvider>({
    anthropic: {
      api: "anthropic-messages",
      baseUrl: "https://api.anthropic.com",
      aliases: ["claude"],
      keyVariables: ["ANTHROPIC_API_KEY", "ANTHROPIC_OAUTH_TOKEN"],
      baseUrlVariable: "ANTHROPIC_BASE_URL",
      defaultModel: "claude-sonnet-5-6",
      contextWindow: 1_000_000,
      maxOutputTokens: 16_000,
      // The body may be 32 MB after base64. Past 20 images, each may be only 2,000 pixels a side.
      limits: { imagesPerRequest: 20, imageBytes: 22 * MEGABYTE, nativeBytes: 23.5 * MEGABYTE, nativePages: 600 },
    },
    google: {
      api: "google-generative-ai",
      baseUrl: "https://generativelanguage.googleapis.com",
      aliases: ["gemini"],
      keyVariables: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
      baseUrlVariable: "GOOGLE_GEMINI_BASE_URL",
      defaultModel: "gemini-3.8-flash",
      contextWindow: 1_000_000,
      maxOutputTokens: 16_000,
      limits: { imagesPerRequest: 100, imageBytes: 50 * MEGABYTE, nativeBytes: 50 * MEGABYTE, nativePages: 1000 },
    },
    openai: {
      api: "openai-responses",
      baseUrl: "https://api.openai.com/v1",
      keyVariables: ["CODEX_API_KEY", "OPENAI_API_KEY"],
      baseUrlVariable: "OPENAI_BASE_URL",
      defaultModel: "gpt-6.2-sol",
      maxOutputTokens: 16_000,
      outputCapField: "max_completion_tokens",
      limits: { imagesPerRequest: 100, imageBytes: 35 * MEGABYTE },
    },
    xai: {
      api: "openai-completions",
      baseUrl: "https://api.x.ai/v1",
      aliases: ["x-ai", "grok"],
      keyVariables: ["XAI_API_KEY"],
      defaultModel: "grok-4.7",
    },
    mistral: {
      api: "openai-completions",
      baseUrl: "https://api.mistral.ai/v1",
      aliases: ["mistralai"],
      keyVariables: ["MISTRAL_API_KEY"],
      defaultModel: "mistral-large-latest",
      limits: { imagesPerRequest: 8 },
    },
    deepseek: {
      api: "openai-completions",
      baseUrl: "https://api.deepseek.com",
      keyVariables: ["DEEPSEEK_API_KEY"],
      defaultModel: "deepseek-flash",
    },
    groq: {
      api: "openai-completions",
      baseUrl: "https://api.groq.com/openai/v1",
      keyVariables: ["GROQ_API_KEY"],
      defaultModel: "qwen/qwen3.8-27b",
      limits: { imagesPerRequest: 3, imageBytes: 2.8 * MEGABYTE },
    },
    openrouter: {
      api: "openai-completions",
      baseUrl: "https://openrouter.ai/api/v1",
      keyVariables: ["OPENROUTER_API_KEY"],
    },
    ollama: {
      api: "ollama",
      baseUrl: "http://127.0.0.1:11434",
      keyVariables: ["OLLAMA_API_KEY"],
      baseUrlVariable: "OLLAMA_HOST",
      selfHosted: true,
    },
    lmstudio: {
      api: "openai-completions",
      baseUrl: "http://127.0.0.1:1234/v1",
      aliases: ["lm-studio"],
      keyVariables: ["LM_API_TOKEN"],
      selfHosted: true,
    },
    vllm: {
      api: "openai-completions",
      baseUrl: "http://127.0.0.1:8000/v1",
      keyVariables: ["VLLM_API_KEY"],
      selfHosted: true,
    },
  }),
);

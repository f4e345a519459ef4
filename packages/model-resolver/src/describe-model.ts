import { clientBaseUrl, isLocalServer, OLLAMA_PORT } from "./base-url.ts";
import type { ModelOptions } from "./config.ts";
import { invalidConfig, optionalList, positiveInteger } from "./config-values.ts";
import { ModelError } from "./errors.ts";
import { MODEL_APIS, type Model, type ModelApi, type ModelLimits } from "./model.ts";
import { isShortClaude, isTextOnlyFamily } from "./model-families.ts";
import { chooseEffort, readParam, readRouting } from "./model-params.ts";
import { apiName, modelPath, type Provider, type ProviderSettings } from "./provider.ts";

// Guesses for models that nobody describes. Too low a guess only means more requests.
const HOSTED_CONTEXT_WINDOW = 128_000;
const LOCAL_CONTEXT_WINDOW = 32_768;
const DEFAULT_MAX_OUTPUT_TOKENS = 8192;
const DEFAULT_OUTPUT_SHARE_OF_CONTEXT = 1 / 4;
const DEFAULT_LIMITS: ModelLimits = { imagesPerRequest: 10, imageBytes: 15_000_000, nativeBytes: 0, nativePages: 0 };

/** Anthropic allows fewer PDF pages on the models with its older, shorter window. */
const SHORT_CLAUDE = { contextWindow: 200_000, nativePages: 100 };

type Abilities = Omit<Model, "baseUrl" | "outputCapField">;

/** Joins what the config says of a model with what is known of its provider. An unlisted id is fine. */
export function describeModel(provider: Provider, id: string, options: ModelOptions): Model {
  const { known, listed, url } = provider;
  const api = chooseApi(provider);
  const routing = readRouting(provider, id, options);
  if (routing && api !== "openai-completions") {
    throw new ModelError("unsupported_setting", `params.provider of ${provider.id} needs the api openai-completions`);
  }
  const isLocal = api === "ollama" || (known ? known.selfHosted : isLocalServer(url));
  return {
    ...describeAbilities(provider, id, options, { api, isLocal }),
    baseUrl: clientBaseUrl(url, api),
    outputCapField: listed?.compat?.maxTokensField ?? known?.outputCapField ?? outputCapFieldAt(url),
    ...(routing && { routing }),
  };
}

/** A model that is reached through the host's own function, which takes text and images. */
export function describeHostModel(provider: ProviderSettings, id: string, options: ModelOptions): Model {
  return { ...describeAbilities(provider, id, options, { api: "host" }), baseUrl: "", outputCapField: "max_tokens" };
}

function describeAbilities(
  provider: ProviderSettings,
  id: string,
  options: ModelOptions,
  { api, isLocal }: { api: Model["api"]; isLocal?: boolean },
): Abilities {
  const { known, entry, configPath, listed = { id } } = provider;
  const path = modelPath(configPath, listed);
  const setting = (name: "contextTokens" | "contextWindow" | "maxTokens"): number | undefined =>
    positiveInteger(listed[name], `${path}.${name}`) ?? positiveInteger(entry[name], `${configPath}.${name}`);
  const [contextTokens, maxTokens] = [setting("contextTokens"), setting("maxTokens")];
  const loadedContext =
    api === "ollama"
      ? positiveInteger(readParam("num_ctx", provider, id, options), `params.num_ctx of ${id}`)
      : undefined;
  const guess = isLocal ? LOCAL_CONTEXT_WINDOW : HOSTED_CONTEXT_WINDOW;
  // Ollama loads a model with whatever context it is told, and that costs memory.
  const fullWindow =
    api === "ollama"
      ? (loadedContext ?? contextTokens ?? setting("contextWindow") ?? guess)
      : (setting("contextWindow") ??
        knownWindow(provider, id) ??
        contextTokens ??
        Math.max(guess, 2 * (maxTokens ?? 0)));
  const contextWindow = Math.min(fullWindow, contextTokens ?? Infinity);
  const usualOutputTokens = Math.min(
    known?.maxOutputTokens ?? DEFAULT_MAX_OUTPUT_TOKENS,
    Math.ceil(contextWindow * DEFAULT_OUTPUT_SHARE_OF_CONTEXT),
  );
  const nativePdf = known?.limits?.nativeBytes !== undefined && api === known.api;
  const effort = chooseEffort(provider, id, options);
  return {
    provider: provider.id,
    id,
    api,
    nativePdf,
    // A server that refuses images is asked again without them, while a scan that is never sent is lost.
    images: listed.input ? optionalList(listed.input, `${path}.input`).includes("image") : !isTextOnlyFamily(id),
    contextWindow,
    maxOutputTokens: maxTokens ?? usualOutputTokens,
    limits: { ...chooseLimits(provider, fullWindow), ...(!nativePdf && { nativeBytes: 0, nativePages: 0 }) },
    ...(!listed.input && { imagesGuessed: true }),
    ...(effort && { effort }),
    ...(loadedContext && { loadedContext }),
  };
}

function knownWindow({ known }: ProviderSettings, id: string): number | undefined {
  return known && isShortClaude(id) ? SHORT_CLAUDE.contextWindow : known?.contextWindow;
}

function chooseApi(provider: Provider): ModelApi {
  // Ollama's OpenAI-style endpoint silently drops what does not fit the context.
  if (provider.known?.api === "ollama" || provider.url.port === OLLAMA_PORT) return "ollama";
  const name = apiName(provider);
  const api = MODEL_APIS.find((supported) => supported === name);
  if (!api)
    throw invalidConfig(`${provider.configPath}.api`, `is "${name}", which is not one of ${MODEL_APIS.join(", ")}`);
  return api;
}

function outputCapFieldAt({ hostname }: URL): Model["outputCapField"] {
  return /(?:^|\.)openai\.(?:azure\.)?com$/.test(hostname) ? "max_completion_tokens" : "max_tokens";
}

function chooseLimits({ id, known, entry, configPath }: ProviderSettings, fullWindow: number): ModelLimits {
  const limits = { ...DEFAULT_LIMITS, ...known?.limits };
  if (id === "anthropic" && fullWindow <= SHORT_CLAUDE.contextWindow) limits.nativePages = SHORT_CLAUDE.nativePages;
  for (const name of Object.keys(limits) as (keyof ModelLimits)[]) {
    limits[name] = positiveInteger(entry.limits?.[name], `${configPath}.limits.${name}`) ?? limits[name];
  }
  return limits;
}

import { completeOllamaHost, parseBaseUrl } from "./base-url.ts";
import type { ModelEntry, ModelOptions, ProviderEntry } from "./config.ts";
import { invalidConfig, optionalList, optionalText } from "./config-values.ts";
import { ModelError } from "./errors.ts";
import { KNOWN_PROVIDERS, type KnownProvider } from "./known-providers.ts";
import { servedId } from "./model-ids.ts";
import { expandVariables } from "./variables.ts";

/** What the table and the config say about one provider, as one of its models sees it. */
export interface ProviderSettings {
  id: string;
  /** Where its settings are, for messages. */
  configPath: string;
  known: KnownProvider | undefined;
  entry: ProviderEntry;
  models: readonly ModelEntry[];
  /** The model's own entry, if the provider lists it. */
  listed: ModelEntry | undefined;
}

export interface Provider extends ProviderSettings {
  url: URL;
}

export function configuredProviders({ config }: ModelOptions): Map<string, ProviderEntry> {
  const entries = Object.entries(config?.models?.providers ?? {});
  return new Map(entries.map(([name, entry]) => [name.trim().toLowerCase(), entry]));
}

/** The id behind a provider's name as typed. A configured name wins over an alias. */
export function providerId(name: string, options: ModelOptions): string {
  const id = name.trim().toLowerCase();
  if (configuredProviders(options).has(id)) return id;
  return [...KNOWN_PROVIDERS].find(([, known]) => known.aliases?.includes(id))?.[0] ?? id;
}

export function providerSettings(id: string, options: ModelOptions, modelId?: string): ProviderSettings {
  const configPath = `models.providers.${id}`;
  const entry = configuredProviders(options).get(id) ?? {};
  const models = optionalList(entry.models, `${configPath}.models`);
  if (models.some((model) => typeof model?.id !== "string")) {
    throw invalidConfig(`${configPath}.models`, "must hold objects that each have an id");
  }
  const listed = modelId === undefined ? undefined : findListed(id, models, modelId);
  return { id, configPath, known: KNOWN_PROVIDERS.get(id), entry, models, listed };
}

/** A provider with its address. Throws if it has none, or may not be called from here. */
export function findProvider(id: string, options: ModelOptions, modelId?: string): Provider {
  const settings = providerSettings(id, options, modelId);
  const { known, entry, listed, configPath } = settings;
  if (!known && !configuredProviders(options).get(id)) {
    const names = [...KNOWN_PROVIDERS.keys()].join(", ");
    throw new ModelError("invalid_model", `unknown provider "${id}": use one of ${names}, or define ${configPath}`);
  }
  if (entry.request?.allowPrivateNetwork === false) {
    const message = `${configPath}.request.allowPrivateNetwork cannot be applied to PDF requests`;
    throw new ModelError("unsupported_setting", message);
  }
  const url =
    (listed && configuredUrl(listed.baseUrl, `${modelPath(configPath, listed)}.baseUrl`, options)) ??
    configuredUrl(entry.baseUrl, `${configPath}.baseUrl`, options) ??
    (known && defaultUrl(known, options));
  if (!url) throw invalidConfig(`${configPath}.baseUrl`, "is not set");
  return { ...settings, url };
}

/** The protocol that the config or the table names, which may be one that is not spoken here. */
export function apiName({ known, entry, listed, configPath }: ProviderSettings): string {
  const configured = optionalText(listed?.api ?? entry.api, `${configPath}.api`);
  return configured?.toLowerCase() ?? known?.api ?? "openai-completions";
}

export const modelPath = (configPath: string, { id }: ModelEntry): string => `${configPath}.models["${id}"]`;

function findListed(provider: string, models: readonly ModelEntry[], id: string): ModelEntry | undefined {
  const plain = (typed: string): string => servedId(provider, typed).toLowerCase();
  return models.find((model) => model.id === id) ?? models.find((model) => plain(model.id) === plain(id));
}

function configuredUrl(address: unknown, setting: string, { env }: ModelOptions): URL | undefined {
  const template = optionalText(address, setting);
  if (!template) return undefined;
  const { text, unset } = expandVariables(template, env);
  if (unset.length > 0) throw invalidConfig(setting, `needs ${unset.join(" and ")}, which is not set`);
  return parseBaseUrl(setting === "OLLAMA_HOST" ? completeOllamaHost(text) : text, setting);
}

/** A variable such as `OPENAI_BASE_URL` replaces the public address, as it does in the provider's own SDK. */
function defaultUrl({ baseUrl, baseUrlVariable: name }: KnownProvider, options: ModelOptions): URL {
  return (name ? configuredUrl(options.env[name], name, options) : undefined) ?? new URL(baseUrl);
}

import type { ModelOptions, ModelSetting } from "./config.ts";
import { invalidConfig, optionalList, optionalText, tidy } from "./config-values.ts";
import { ModelError } from "./errors.ts";
import { BUILT_IN_ALIASES, servedId } from "./model-ids.ts";
import { configuredProviders, providerId, providerSettings } from "./provider.ts";

export interface ModelReference {
  provider: string;
  id: string;
}

/** A setting's primary and fallbacks, as typed. */
export function readModelSetting(
  setting: ModelSetting | undefined,
  path: string,
): { primary: string | undefined; fallbacks: string[] } {
  if (setting == null || typeof setting === "string") return { primary: optionalText(setting, path), fallbacks: [] };
  const namesItOtherwise =
    !setting.primary && Object.values(setting).some((value) => typeof value === "string" && value);
  if (typeof setting !== "object" || Array.isArray(setting) || namesItOtherwise) {
    throw invalidConfig(path, 'must be "provider/model" or { primary, fallbacks }');
  }
  const fallbacks = optionalList(setting.fallbacks, `${path}.fallbacks`);
  return {
    primary: optionalText(setting.primary, `${path}.primary`),
    fallbacks: fallbacks.flatMap((fallback, index) => optionalText(fallback, `${path}.fallbacks[${index}]`) ?? []),
  };
}

/** Reads an alias, `provider/model`, or the bare id of a model that exactly one configured provider lists. */
export function parseModelReference(typed: string, options: ModelOptions): ModelReference {
  const name = aliasTarget(tidy(typed), options);
  const slash = name.indexOf("/");
  const provider = slash < 0 ? sole(providersListing(name, options)) : providerId(name.slice(0, slash), options);
  const id = name.slice(slash + 1).trim();
  if (provider && id)
    return { provider, id: servedId(provider, providerSettings(provider, options, id).listed?.id ?? id) };
  const builtIn = BUILT_IN_ALIASES.get(name.toLowerCase());
  if (builtIn && providersListing(name, options).length === 0) return parseModelReference(builtIn, options);
  throw new ModelError("invalid_model", `"${name}" is neither provider/model nor an alias in agents.defaults.models`);
}

function aliasTarget(name: string, { config }: ModelOptions): string {
  for (const [target, entry] of Object.entries(config?.agents?.defaults?.models ?? {})) {
    if (typeof entry?.alias === "string" && entry.alias.trim().toLowerCase() === name.toLowerCase()) return target;
  }
  return name;
}

function providersListing(id: string, options: ModelOptions): string[] {
  return [...configuredProviders(options)]
    .filter(([, entry]) => Array.isArray(entry?.models) && entry.models.some((model) => model?.id === id))
    .map(([provider]) => provider);
}

const sole = ([first, second]: readonly string[]): string | undefined => (second ? undefined : first);

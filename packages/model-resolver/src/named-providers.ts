import type { ModelOptions } from "./config.ts";
import { tidy } from "./config-values.ts";
import { unlessModelError } from "./errors.ts";
import { type ModelReference, parseModelReference, readModelSetting } from "./model-reference.ts";
import { configuredProviders } from "./provider.ts";
import { isPublicService } from "./reach.ts";

export interface Confinement {
  /** The name of the model that is not a known public service. */
  cause: string;
  providers: ReadonlySet<string>;
}

/**
 * Whoever names a private model, or one that cannot be recognised, may want documents kept from public services. They
 * then go only to the providers that the config names, however that model fares.
 */
export function findConfinement(options: ModelOptions, callModel: string): Confinement | undefined {
  const parse = (name: string): ModelReference | undefined =>
    unlessModelError(() => parseModelReference(name, options));
  const isPrivate = (name: string): boolean => {
    const reference = parse(name);
    return !reference || !isPublicService(reference, options);
  };
  const configured = configuredModelNames(options);
  const current = [tidy(options.activeModel ?? ""), callModel].filter(Boolean);
  const configuredCause = configured.find(isPrivate);
  const cause = configuredCause ?? current.find(isPrivate);
  if (cause === undefined) return undefined;
  const named = (configuredCause ? configured : [...configured, ...current]).flatMap(
    (name) => parse(name)?.provider ?? [],
  );
  return { cause, providers: new Set([...named, ...configuredProviders(options).keys()]) };
}

function configuredModelNames(options: ModelOptions): string[] {
  const defaults = options.config?.agents?.defaults;
  const chosen = (["pdfModel", "imageModel", "model"] as const).flatMap((key) => {
    const { primary, fallbacks } = readModelSetting(defaults?.[key], `agents.defaults.${key}`);
    return primary ? [primary, ...fallbacks] : fallbacks;
  });
  const listed = [...configuredProviders(options)].flatMap(([id, entry]) =>
    Array.isArray(entry?.models) ? entry.models.map((model) => `${id}/${model?.id}`) : [],
  );
  return [...chosen, ...Object.keys(defaults?.models ?? {}), ...listed];
}

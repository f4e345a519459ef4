import { callingAgent, configuredAgents } from "./agents.ts";
import type { AgentEntry, ModelOptions, ModelSetting } from "./config.ts";
import { tidy } from "./config-values.ts";
import { unlessModelError } from "./errors.ts";
import { KNOWN_PROVIDERS } from "./known-providers.ts";
import { type ModelReference, parseModelReference, readModelSetting } from "./model-reference.ts";
import { configuredProviders, providerId } from "./provider.ts";
import { isPublicService } from "./reach.ts";

export interface Confinement {
  /** The model or provider that is not a known public service. */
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
  const providers = [...configuredProviders(options).keys()];
  const chosen = chosenModels(options);
  const configuredCause =
    [...chosen, ...mentionedModels(options)].find(isPrivate) ??
    providers.find((provider) => !isPublicService({ provider, id: "" }, options));
  const current = [tidy(options.activeModel ?? ""), callModel].filter(Boolean);
  const cause = configuredCause ?? current.find(isPrivate);
  if (cause === undefined) return undefined;
  const named = (configuredCause ? chosen : [...chosen, ...current]).flatMap((name) => parse(name)?.provider ?? []);
  return { cause, providers: new Set([...named, ...providers]) };
}

/** The models that the config gives the calling agent. */
function chosenModels(options: ModelOptions): string[] {
  const defaults = options.config?.agents?.defaults;
  return [
    ...namesIn(defaults?.pdfModel, "agents.defaults.pdfModel"),
    ...namesIn(defaults?.imageModel, "agents.defaults.imageModel"),
    ...modelsOf(defaults, "agents.defaults"),
    ...modelsOf(callingAgent(options), `agents.entries.${options.agentId}`),
  ];
}

/** The config's other models. A private one among them confines documents, but a public one is not opened to them. */
function mentionedModels(options: ModelOptions): string[] {
  const listed = [...configuredProviders(options)].flatMap(([id, entry]) =>
    Array.isArray(entry?.models) ? entry.models.map((model) => `${id}/${model?.id}`) : [],
  );
  const ofAgents = configuredAgents(options).flatMap(([id, agent]) => modelsOf(agent, `agents.entries.${id}`));
  // Under any key, so that a mistyped one counts too.
  const { agents, tools } = Object(options.config);
  const local = stringsIn([agents, tools]).filter((text) => {
    const [provider = "", id] = text.split("/", 2);
    return id && KNOWN_PROVIDERS.get(providerId(provider, options))?.selfHosted;
  });
  return [...listed, ...ofAgents, ...local];
}

function modelsOf(agent: AgentEntry | undefined, path: string): string[] {
  return [...namesIn(agent?.model, `${path}.model`), ...Object.keys(agent?.models ?? {})];
}

function namesIn(setting: ModelSetting | undefined, path: string): string[] {
  const { primary, fallbacks } = readModelSetting(setting, path);
  return primary ? [primary, ...fallbacks] : fallbacks;
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

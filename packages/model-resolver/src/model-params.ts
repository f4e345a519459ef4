import { callingAgent } from "./agents.ts";
import type { AgentEntry, ModelOptions, ModelParams } from "./config.ts";
import { invalidConfig } from "./config-values.ts";
import type { Effort, Model } from "./model.ts";
import { alwaysReasons } from "./model-families.ts";
import { servedId } from "./model-ids.ts";
import { type Provider, type ProviderSettings, providerId } from "./provider.ts";

const EFFORT_BY_THINKING: ReadonlyMap<unknown, Effort> = new Map([
  ["minimal", "low"],
  ["low", "low"],
  ["medium", "medium"],
  ["high", "high"],
  ["xhigh", "high"],
  ["max", "high"],
]);

/** Every `params` that applies to a model, the strongest last. `shared` ones apply to all of an agent's models. */
function paramLayers(provider: ProviderSettings, id: string, options: ModelOptions, shared = true): ModelParams[] {
  const defaults = options.config?.agents?.defaults;
  const agent = callingAgent(options);
  const under = (settings: AgentEntry | undefined, wanted: string): (ModelParams | undefined)[] =>
    Object.entries(settings?.models ?? {}).flatMap(([name, entry]) => {
      const [first = "", ...rest] = name.split("/");
      const isSame = servedId(provider.id, rest.join("/")).toLowerCase() === wanted.toLowerCase();
      return isSame && providerId(first, options) === provider.id ? [entry?.params] : [];
    });
  const own = (settings: AgentEntry | undefined): (ModelParams | undefined)[] =>
    [servedId(provider.id, "*"), id].flatMap((wanted) => under(settings, wanted));
  return [
    provider.entry.params,
    provider.listed?.params,
    shared ? defaults?.params : undefined,
    ...own(defaults),
    ...own(agent),
    shared ? agent?.params : undefined,
  ].filter((layer) => layer != null);
}

export function readParam(name: keyof ModelParams, ...model: [ProviderSettings, string, ModelOptions]): unknown {
  return paramLayers(...model).findLast((layer) => layer[name] != null)?.[name];
}

export function chooseEffort(provider: ProviderSettings, id: string, options: ModelOptions): Effort | undefined {
  const thinking = readParam("thinking", provider, id, options);
  const usual = thinking === "off" ? "low" : "medium";
  return EFFORT_BY_THINKING.get(thinking) ?? (alwaysReasons(id) ? usual : undefined);
}

/** OpenRouter's rules on who may serve a request, merged key by key as OpenClaw merges them. */
export function readRouting(provider: Provider, id: string, options: ModelOptions): Model["routing"] {
  const isOpenRouter = provider.id === "openrouter" || /(?:^|\.)openrouter\.ai$/.test(provider.url.hostname);
  const layers = [
    provider.listed?.compat?.openRouterRouting,
    ...paramLayers(provider, id, options, isOpenRouter).map((layer) => layer.provider),
  ].filter((layer) => layer != null);
  if (layers.some((layer) => typeof layer !== "object" || Array.isArray(layer))) {
    throw invalidConfig(`params.provider of ${provider.id}/${id}`, "must be an object, such as { zdr: true }");
  }
  return layers.length > 0 ? Object.assign({}, ...layers) : undefined;
}

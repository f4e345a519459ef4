import { checkSpelling } from "./check-spelling.ts";
import type { ModelOptions } from "./config.ts";
import { tidy } from "./config-values.ts";
import {
  type Candidate,
  considerModel,
  isCandidate,
  type ModelSource,
  type PassedOver,
  type Verdict,
} from "./consider-model.ts";
import { detectModels, visionSibling } from "./detect-models.ts";
import { modelName } from "./model.ts";
import { readModelSetting } from "./model-reference.ts";
import { type Confinement, findConfinement } from "./named-providers.ts";

export interface ModelResolution {
  /** The models to try, in order. */
  candidates: Candidate[];
  passedOver: PassedOver[];
}

interface ModelList {
  verdicts: Verdict[];
  /** The entry that a call's own model replaces. */
  primary: Verdict | undefined;
}

/**
 * Lists the models to try, without I/O: `pdfModel`, else `imageModel`, else the agent's model followed by other
 * providers with credentials. `callModel` replaces the primary, and the fallbacks stay. `origin` says in its `reason`
 * where it came from.
 */
export function resolveModels(
  options: ModelOptions,
  callModel?: string,
  origin = "named in the call",
): ModelResolution {
  checkSpelling(options.config);
  const called = tidy(callModel ?? "");
  const confinement = findConfinement(options, called);
  const list = configuredList(options, confinement);
  const verdicts = called
    ? replacePrimary(list, confine(considerModel(called, "call", origin, options), confinement))
    : list.verdicts;
  const candidates = new Map<string, Candidate>();
  for (const candidate of verdicts.filter(isCandidate)) {
    const name = modelName(candidate.model);
    if (!candidates.has(name)) candidates.set(name, candidate);
  }
  return {
    candidates: [...candidates.values()],
    passedOver: verdicts.filter((verdict): verdict is PassedOver => !isCandidate(verdict)),
  };
}

function configuredList(options: ModelOptions, confinement: Confinement | undefined): ModelList {
  const unusable: Verdict[] = [];
  for (const key of ["pdfModel", "imageModel"] as const) {
    const { verdicts, primary } = settingList(key, key, options);
    if (verdicts.some(closesList)) return { verdicts: [...unusable, ...verdicts], primary };
    unusable.push(...verdicts);
  }
  const agent = agentModels(options);
  const taken = new Set(agent.filter(isCandidate).map(({ model }) => model.provider));
  const verdicts = [...unusable, ...agent, ...detectModels(taken, options)].map((verdict) =>
    confine(verdict, confinement),
  );
  return { verdicts, primary: verdicts.find(isCandidate) };
}

/**
 * Whether a `pdfModel` or `imageModel` ends the search. A usable one does, and so does one with a restriction that cannot
 * be applied, since another provider would not honour that restriction either.
 */
const closesList = (verdict: Verdict): boolean => isCandidate(verdict) || verdict.code === "unsupported_setting";

function settingList(key: "pdfModel" | "imageModel" | "model", source: ModelSource, options: ModelOptions): ModelList {
  const path = `agents.defaults.${key}`;
  const setting = readModelSetting(options.config?.agents?.defaults?.[key], path);
  const primary = setting.primary ? considerModel(setting.primary, source, path, options) : undefined;
  const fallbacks = setting.fallbacks.map((name) => considerModel(name, source, `a fallback in ${path}`, options));
  return { verdicts: primary ? [primary, ...fallbacks] : fallbacks, primary };
}

function agentModels(options: ModelOptions): Verdict[] {
  const active = tidy(options.activeModel ?? "");
  return [
    ...(active ? [considerModel(active, "agent", "the agent's current model", options)] : []),
    ...settingList("model", "agent", options).verdicts,
  ].flatMap((verdict) => (isCandidate(verdict) ? [...visionSibling(verdict.model, options), verdict] : verdict));
}

function confine(verdict: Verdict, confinement: Confinement | undefined): Verdict {
  if (!confinement || !isCandidate(verdict) || confinement.providers.has(verdict.model.provider)) return verdict;
  const { provider, id } = verdict.model;
  const reason =
    `${confinement.cause} is not a known public service, so documents go only to providers that the config names; ` +
    `add ${modelName(verdict.model)} to agents.defaults.pdfModel to allow it`;
  return { provider, model: id, source: verdict.source, code: "not_named", reason };
}

function replacePrimary({ verdicts, primary }: ModelList, replacement: Verdict): Verdict[] {
  return [replacement, ...verdicts.filter((verdict) => verdict !== primary)];
}

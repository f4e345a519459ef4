import type { ModelOptions } from "./config.ts";
import { considerModel, isCandidate, passOver, type Verdict } from "./consider-model.ts";
import { describeCredentials } from "./credentials.ts";
import { describeModel } from "./describe-model.ts";
import { KNOWN_PROVIDERS } from "./known-providers.ts";
import { type Model, modelName } from "./model.ts";
import { isVisionFamily } from "./model-families.ts";
import { servedId } from "./model-ids.ts";
import { configuredProviders, findProvider, type Provider, providerSettings } from "./provider.ts";

/** One model from each provider with credentials that is not in `taken`: native PDF first, then vision. */
export function detectModels(taken: ReadonlySet<string>, options: ModelOptions): Verdict[] {
  const ids = new Set([...configuredProviders(options).keys(), ...KNOWN_PROVIDERS.keys()]);
  const isNative = (verdict: Verdict): number => Number(isCandidate(verdict) && verdict.model.nativePdf);
  return [...ids]
    .filter((id) => !taken.has(id))
    .map((id) => detectModel(id, options))
    .sort((a, b) => isNative(b) - isNative(a));
}

/** The configured model of a text-only model's provider that can also see pages, if there is one. */
export function visionSibling(model: Model, options: ModelOptions): Verdict[] {
  if (seesPages(model)) return [];
  const provider = providerSettings(model.provider, options, model.id);
  const origin = `the vision model configured beside ${modelName(model)}`;
  return provider.models
    .map(({ id }) => considerModel(`${provider.id}/${id}`, "agent", origin, options))
    .filter((verdict) => isCandidate(verdict) && seesPages(verdict.model))
    .slice(0, 1);
}

function detectModel(id: string, options: ModelOptions): Verdict {
  try {
    const provider = findProvider(id, options);
    const model = modelThatSeesPages(provider, options);
    const credentials = describeCredentials(findProvider(id, options, model?.id), options);
    if (!model) {
      const reason = `no vision model of ${id} is known: set agents.defaults.pdfModel to "${id}/<model>"`;
      return { provider: id, model: "", source: "detected", code: "no_model", reason };
    }
    const ability = model.nativePdf ? "reads PDFs natively" : "sees images";
    return { model, source: "detected", reason: `${ability}; ${credentials}` };
  } catch (error) {
    return passOver(id, "", "detected", error);
  }
}

function modelThatSeesPages(provider: Provider, options: ModelOptions): Model | undefined {
  const listed = provider.models.map(({ id }) => servedId(provider.id, id));
  const ids = provider.known?.defaultModel ? [...listed, provider.known.defaultModel] : listed;
  return ids.map((id) => describeModel(findProvider(provider.id, options, id), id, options)).find(seesPages);
}

/** Stricter than `images`, which is true when in doubt: a model is picked unasked only if it is known to see. */
function seesPages({ id, nativePdf, images, imagesGuessed }: Model): boolean {
  return nativePdf || (images && (!imagesGuessed || isVisionFamily(id)));
}

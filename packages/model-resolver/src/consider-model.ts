import type { ModelOptions } from "./config.ts";
import { describeCredentials } from "./credentials.ts";
import { describeHostModel, describeModel } from "./describe-model.ts";
import { ModelError, type ModelErrorCode } from "./errors.ts";
import type { Model } from "./model.ts";
import { parseModelReference } from "./model-reference.ts";
import { findProvider, providerSettings } from "./provider.ts";
import { needsHost } from "./reach.ts";

/** The step of the order that put a model forward. */
export type ModelSource = "call" | "pdfModel" | "imageModel" | "agent" | "detected";

export interface Candidate {
  model: Model;
  source: ModelSource;
  /** Why it is in the list and how it is authenticated, for people. */
  reason: string;
}

export interface PassedOver {
  /** Empty when the name could not be read. */
  provider: string;
  /** The id, or the name as typed when it could not be read. Empty when a whole provider is meant. */
  model: string;
  source: ModelSource;
  /** `not_named`: it could be used, but the config keeps documents to the providers that it names. */
  code: ModelErrorCode | "not_named";
  reason: string;
}

export type Verdict = Candidate | PassedOver;

export function isCandidate(verdict: Verdict): verdict is Candidate {
  return typeof verdict.model !== "string";
}

/** Decides whether a named model can be used. `origin` says where the name came from. */
export function considerModel(name: string, source: ModelSource, origin: string, options: ModelOptions): Verdict {
  let reference = { provider: "", id: name };
  try {
    reference = parseModelReference(name, options);
    if (options.hostSends && needsHost(reference, options)) {
      const model = describeHostModel(
        providerSettings(reference.provider, options, reference.id),
        reference.id,
        options,
      );
      return { model, source, reason: `${origin}; sent by the host` };
    }
    const provider = findProvider(reference.provider, options, reference.id);
    const model = describeModel(provider, reference.id, options);
    return { model, source, reason: `${origin}; ${describeCredentials(provider, options)}` };
  } catch (error) {
    return passOver(reference.provider, reference.id, source, error);
  }
}

/** Turns a `ModelError` into the reason for passing over, so that one broken entry does not stop the others. */
export function passOver(provider: string, model: string, source: ModelSource, error: unknown): PassedOver {
  if (!(error instanceof ModelError)) throw error;
  return { provider, model, source, code: error.code, reason: error.message };
}

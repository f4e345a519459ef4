import type { ModelOptions } from "./config.ts";
import { describeCredentials } from "./credentials.ts";
import { unlessModelError } from "./errors.ts";
import { MODEL_APIS } from "./model.ts";
import { readRouting } from "./model-params.ts";
import type { ModelReference } from "./model-reference.ts";
import { apiName, findProvider, providerSettings } from "./provider.ts";

/** These speak a protocol of ours, but want a signature or a token exchange in place of a key. */
const SIGNING_PROVIDERS = /^(?:github-copilot|amazon-bedrock|google-vertex|anthropic-vertex)$/;

/** Whether a model is at a known service's own address, with no rule on how to get there or who may serve it. */
export function isPublicService({ provider: id, id: modelId }: ModelReference, options: ModelOptions): boolean {
  const isPublic = unlessModelError(() => {
    const provider = findProvider(id, options, modelId);
    const { known, url, entry } = provider;
    if (!known || known.selfHosted || url.origin !== new URL(known.baseUrl).origin) return false;
    return !entry.request?.proxy && !entry.request?.tls && !readRouting(provider, modelId, options);
  });
  return isPublic ?? false;
}

/**
 * Whether a model is one for the host to send to. A server of the user's own that merely lacks its key is not: the
 * host might know the provider's name only as the public service.
 */
export function needsHost(reference: ModelReference, options: ModelOptions): boolean {
  const settings = providerSettings(reference.provider, options, reference.id);
  const { id, known, entry, listed } = settings;
  if (!MODEL_APIS.some((api) => api === apiName(settings))) return true;
  if (entry.auth === "aws-sdk" || SIGNING_PROVIDERS.test(id)) return true;
  if (!known) return !listed?.baseUrl && !entry.baseUrl;
  if (!isPublicService(reference, options)) return false;
  return !unlessModelError(() => describeCredentials(findProvider(id, options, reference.id), options));
}

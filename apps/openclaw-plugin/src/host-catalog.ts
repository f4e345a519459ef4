import type { Candidate, PdfConfig } from "@openclaw/pdf-tool";
import type { ToolContext } from "./host.ts";

/**
 * Adds what OpenClaw knows of the models that it will send to. It has to be known beforehand: OpenClaw drops images for
 * a text-only model without a word, and does not pass on a provider's complaint that a request is too long.
 */
export async function describeHostModels(candidates: readonly Candidate[], context: ToolContext): Promise<PdfConfig> {
  const { config = {}, agentId } = context;
  const providers = { ...config.models?.providers };
  for (const { model } of candidates.filter((candidate) => candidate.model.api === "host")) {
    const { prepareSimpleCompletionModelForAgent } = await import("openclaw/plugin-sdk/simple-completion-runtime");
    const prepared = await prepareSimpleCompletionModelForAgent({
      cfg: config,
      agentId,
      modelRef: `${model.provider}/${model.id}`,
      allowBundledStaticCatalogFallback: true,
      allowMissingApiKeyModes: ["aws-sdk"],
      skipAgentDiscovery: true,
    }).catch(() => undefined);
    // If OpenClaw cannot use the model either, sending says why.
    const { input = ["text"], contextWindow, contextTokens, maxTokens = Infinity } = prepared?.model ?? {};
    const key = Object.keys(providers).find((name) => name.trim().toLowerCase() === model.provider) ?? model.provider;
    const others = providers[key]?.models ?? [];
    const listed = others.find(({ id }) => id === model.id);
    const entry = {
      ...listed,
      id: model.id,
      input,
      contextWindow,
      contextTokens,
      maxTokens: Math.min(maxTokens, model.maxOutputTokens),
    };
    providers[key] = { ...providers[key], models: [entry, ...others] };
  }
  return { ...config, models: { ...config.models, providers } };
}

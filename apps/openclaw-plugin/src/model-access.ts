import { listModels, PdfToolError, type PdfToolOptions } from "@openclaw/pdf-tool";
import type { HostRuntime, ToolContext } from "./host.ts";
import { describeHostModels } from "./host-catalog.ts";
import { hostSendOf } from "./host-send.ts";

/** An OAuth token of Anthropic's, or the web token of a ChatGPT sign-in. Only OpenClaw's own requests may use them. */
const SIGN_IN_TOKENS: Readonly<Record<string, RegExp>> = { anthropic: /^sk-ant-oat/, openai: /^eyJ[\w-]+\./ };

/** Adds the session's model, and OpenClaw's credentials and transport. Throws if the named models cannot be used. */
export async function withModelAccess(
  options: PdfToolOptions,
  context: ToolContext,
  runtime: HostRuntime,
  callModel: string | undefined,
): Promise<PdfToolOptions> {
  const { provider, modelId } = context.activeModel ?? {};
  const signedIn = new Set<string>();
  const extended = {
    ...options,
    agentId: context.agentId,
    activeModel: provider && modelId ? `${provider}/${modelId}` : undefined,
    hostCredentials: {
      has: (id: string) => !signedIn.has(id) && (context.hasAuthForProvider?.(id) ?? false),
      resolve: async (id: string) => context.resolveApiKeyForProvider?.(id),
    },
    hostSend: hostSendOf(context, runtime),
  };
  for (const id of new Set(listModels(extended, callModel).candidates.map(({ model }) => model.provider))) {
    const token = SIGN_IN_TOKENS[id];
    if (token?.test((await extended.hostCredentials.resolve(id).catch(() => undefined)) ?? "")) signedIn.add(id);
  }
  checkNamedModels(extended);
  return { ...extended, config: await describeHostModels(listModels(extended, callModel).candidates, context) };
}

/** The library moves on from public models that it cannot use. OpenClaw sends documents to no others. */
function checkNamedModels(options: PdfToolOptions): void {
  const { candidates, passedOver } = listModels(options);
  const setting = (["pdfModel", "imageModel"] as const).find((name) =>
    [...candidates, ...passedOver].some(({ source }) => source === name),
  );
  if (!setting || candidates[0]?.source === setting) return;
  const reasons = passedOver.filter(({ source }) => source === setting).map(({ reason }) => reason);
  const message = `agents.defaults.${setting} cannot be used (${reasons.join("; ")}). pdf_read needs no model.`;
  throw new PdfToolError({ code: "no_model", category: "setup" }, message);
}

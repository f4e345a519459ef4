import { listModels, PdfToolError, type PdfToolOptions } from "@openclaw/pdf-tool";
import type { ToolContext } from "./host.ts";

/** The library reads these and OpenClaw does not, so they must not redirect its keys and documents. */
const FOREIGN_ADDRESS_VARIABLE = /^(?!OPENAI_BASE_URL$).*_BASE_URL$|^OLLAMA_HOST$/;
const KEY_VARIABLE = /_(?:KEY|TOKEN)$/;

/** Adds the session's model and OpenClaw's credentials. Throws if the models that the user named cannot be used. */
export function withModelAccess(options: PdfToolOptions, context: ToolContext): PdfToolOptions {
  const { provider, modelId } = context.activeModel ?? {};
  // Where the host offers credentials, it alone decides which keys in the environment count.
  const isWithheld = (name: string): boolean =>
    FOREIGN_ADDRESS_VARIABLE.test(name) || (context.hasAuthForProvider !== undefined && KEY_VARIABLE.test(name));
  const extended = {
    ...options,
    env: Object.fromEntries(Object.entries(options.env ?? {}).filter(([name]) => !isWithheld(name))),
    activeModel: provider && modelId ? `${provider}/${modelId}` : undefined,
    hostCredentials: {
      has: (id: string) => context.hasAuthForProvider?.(id) ?? false,
      resolve: async (id: string) => context.resolveApiKeyForProvider?.(id),
    },
  };
  checkNamedModels(extended);
  return extended;
}

/** The library moves on from named models that it cannot use. OpenClaw sends documents to no others. */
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

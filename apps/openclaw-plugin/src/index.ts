import {
  createPdfReadTool,
  createPdfTool,
  type PdfReadTool,
  type PdfTool,
  PdfToolError,
  type PdfToolOptions,
} from "@openclaw/pdf-tool";
import { environmentOf } from "./environment.ts";
import type { PluginApi, ToolContext } from "./host.ts";
import { withModelAccess } from "./model-access.ts";
import { readingPolicy } from "./reading-policy.ts";
import { isDeniedByAncestor, isDeniedWithPdf } from "./tool-policy.ts";

/** OpenClaw cuts results at as few as 16,000 characters, and a continuation would skip what was cut. */
const MAX_REPLY_TOKENS = 4000;

interface ToolSpec {
  name: string;
  create(options: PdfToolOptions): PdfTool | PdfReadTool;
  extend?: typeof withModelAccess;
}

const TOOLS: readonly ToolSpec[] = [
  {
    // OpenClaw keeps `pdf` for its own tool, and denying that name would remove this one too.
    name: "pdf_ask",
    create: (options) => createPdfTool({ ...options, deferAutoModelResolution: true }) as PdfTool,
    extend: withModelAccess,
  },
  { name: "pdf_read", create: (options) => createPdfReadTool({ ...options, maxReplyTokens: MAX_REPLY_TOKENS }) },
];

/** OpenClaw makes every tool for every turn, so files and models are looked up only when one is called. */
function toolFor({ name, create, extend }: ToolSpec, session: ToolContext, { runtime }: PluginApi): object | null {
  if (isDeniedWithPdf(name, session)) return null;
  return {
    ...create({}),
    name,
    async execute(...call: Parameters<PdfTool["execute"]>) {
      const context = { ...session, config: session.getRuntimeConfig?.() ?? session.config };
      if (isDeniedWithPdf(name, context) || isDeniedByAncestor(name, context, runtime)) {
        throw new PdfToolError(
          { code: "path_not_allowed", category: "denied" },
          `This session is denied the pdf tool, and so ${name} too.`,
        );
      }
      const options = { ...(await readingPolicy(context, runtime)), env: environmentOf(context) };
      const { model } = Object(call[1]);
      const extended = await extend?.(options, context, runtime, typeof model === "string" ? model : undefined);
      return create(extended ?? options).execute(...call);
    },
  };
}

export default {
  id: "pdf-tool",
  register(api: PluginApi): void {
    for (const spec of TOOLS) api.registerTool((session) => toolFor(spec, session, api), { name: spec.name });
  },
};

import type { HostSend } from "@openclaw/pdf-tool";
import type { AgentSettings, HostConfig, HostRuntime, ToolContext } from "./host.ts";

const PERMISSIONS = "plugins.entries.pdf-tool.llm";

/** Sends through OpenClaw, which reaches every provider that it has a plugin or a sign-in for. */
export function hostSendOf({ config, agentId }: ToolContext, runtime: HostRuntime): HostSend {
  return async ({ provider, model, system, content, maxOutputTokens, effort, signal }) => {
    const name = `${provider}/${model}`;
    const blocks = content.map((part) =>
      part.type === "text" ? part : { ...part, data: Buffer.from(part.data).toString("base64") },
    );
    const { text, stopReason, usage } = await runtime.llm
      .complete({
        // Naming a model or an agent takes a permission that plugins do not have by default.
        model: isEveryAgentsModel(name, config) ? undefined : name,
        agentId: config?.plugins?.entries?.["pdf-tool"]?.llm?.allowAgentIdOverride ? agentId : undefined,
        systemPrompt: system,
        messages: [{ role: "user", content: blocks }],
        maxTokens: maxOutputTokens,
        reasoning: effort,
        purpose: "pdf_ask",
        signal,
      })
      .catch((error: Error) => {
        if (!error.message.includes("cannot override the target model")) throw error;
        throw new Error(`Only OpenClaw can reach ${name}. Set ${PERMISSIONS}.allowModelOverride to true.`);
      });
    if (stopReason !== "stop" && stopReason !== "length") {
      throw new Error(`OpenClaw's request ended with "${stopReason}". It does not tell plugins why.`);
    }
    const { inputTokens = 0, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage ?? {};
    return {
      text,
      truncated: stopReason === "length",
      usage: {
        inputTokens: inputTokens + cacheReadTokens + cacheWriteTokens,
        outputTokens,
        cachedInputTokens: cacheReadTokens,
      },
    };
  };
}

/** A request that names no model goes to that of an agent of OpenClaw's choosing, so all of them must agree. */
function isEveryAgentsModel(name: string, config: HostConfig | undefined): boolean {
  const { defaults, entries, list } = config?.agents ?? {};
  const primaryOf = (agent: AgentSettings | undefined): string | undefined =>
    (typeof agent?.model === "string" ? agent.model : agent?.model?.primary)?.trim() || undefined;
  const agents = [...Object.values(entries ?? {}), ...(list ?? [])];
  return (agents.length > 0 ? agents : [defaults]).every((agent) => (primaryOf(agent) ?? primaryOf(defaults)) === name);
}

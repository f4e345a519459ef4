import type { AgentEntry, ModelOptions } from "./config.ts";

/** Every agent's settings by its id, in either of the forms that OpenClaw has for them. */
export function configuredAgents({ config }: ModelOptions): [id: string, entry: AgentEntry | undefined][] {
  const { entries, list } = config?.agents ?? {};
  const listed = Array.isArray(list) ? list.map((agent): [string, AgentEntry] => [String(agent?.id), agent]) : [];
  return [...Object.entries(entries ?? {}), ...listed];
}

export function callingAgent(options: ModelOptions): AgentEntry | undefined {
  return configuredAgents(options).find(([id]) => id.toLowerCase() === options.agentId?.toLowerCase())?.[1];
}

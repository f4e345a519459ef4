import { agentSettings, type HostRuntime, type ToolContext, type ToolPolicy } from "./host.ts";

const GROUPS_WITH_PDF = ["group:media", "group:openclaw"];
const MAX_ANCESTORS = 8;

/**
 * Whether a session that is denied the built-in `pdf` is thereby denied the tool `name`. OpenClaw itself goes by name
 * alone. A policy that names the tool has decided for itself, as one does that puts the plugin in the built-in's place.
 */
export function isDeniedWithPdf(name: string, context: ToolContext): boolean {
  const { config, messageChannel, sandboxed, sessionKey } = context;
  const own = agentSettings(context)?.tools ?? config?.agents?.defaults?.tools;
  const forbids = (policy: ToolPolicy | undefined): boolean => deniesPdf(policy) && !mentions(policy, name);
  const narrower = [config?.tools, own].flatMap((tools) => [
    ...providerPolicies(tools?.byProvider, context),
    ...Object.values(tools?.toolsBySender ?? {}),
    sandboxed ? tools?.sandbox?.tools : undefined,
    sessionKey?.includes(":subagent:") ? tools?.subagents?.tools : undefined,
  ]);
  // Plugins are not told enough to match a group or a sender, so every such rule counts.
  const conversational = policiesIn(messageChannel && config?.channels?.[messageChannel]);
  return (forbids(config?.tools) && !mentions(own, name)) || [own, ...narrower, ...conversational].some(forbids);
}

/** A subagent inherits the denials of the sessions that started it. */
export function isDeniedByAncestor(name: string, context: ToolContext, runtime: HostRuntime): boolean {
  let { agentId, sessionKey } = context;
  for (let depth = 0; sessionKey && depth < MAX_ANCESTORS; depth++) {
    sessionKey = runtime.agent.session.getSessionEntry({ agentId, sessionKey })?.spawnedBy;
    const [, parentId, channel] = sessionKey?.split(":") ?? [];
    agentId = parentId;
    if (agentId && isDeniedWithPdf(name, { config: context.config, agentId, sessionKey, messageChannel: channel }))
      return true;
  }
  return false;
}

const entriesOf = (list: unknown): string[] =>
  Array.isArray(list) ? list.map((entry) => String(entry).trim().toLowerCase()) : [];

function matches(pattern: string, name: string): boolean {
  return new RegExp(`^${pattern.replace(/[^\w*]/g, "\\$&").replaceAll("*", ".*")}$`).test(name);
}

function deniesPdf(policy: ToolPolicy | undefined): boolean {
  return entriesOf(policy?.deny).some((entry) => GROUPS_WITH_PDF.includes(entry) || matches(entry, "pdf"));
}

/** By its name, its plugin's id or a pattern such as `pdf_*`. A wider grant, such as `*`, decides nothing. */
function mentions(policy: ToolPolicy | undefined, name: string): boolean {
  const entries = [policy?.allow, policy?.alsoAllow, policy?.deny].flatMap(entriesOf);
  return entries.some((entry) => entry === "pdf-tool" || (matches(entry, name) && !matches(entry, "pdf")));
}

function providerPolicies(
  byProvider: Record<string, ToolPolicy> | undefined,
  { activeModel }: ToolContext,
): ToolPolicy[] {
  const names = [activeModel?.provider, `${activeModel?.provider}/${activeModel?.modelId}`].map((name) =>
    name?.toLowerCase(),
  );
  return Object.entries(byProvider ?? {}).flatMap(([key, policy]) =>
    names.includes(key.trim().toLowerCase()) ? [policy] : [],
  );
}

/** Each channel nests its accounts, groups and senders in a way of its own. */
function policiesIn(settings: unknown): ToolPolicy[] {
  if (typeof settings !== "object" || settings === null) return [];
  return "deny" in settings ? [settings as ToolPolicy] : Object.values(settings).flatMap(policiesIn);
}

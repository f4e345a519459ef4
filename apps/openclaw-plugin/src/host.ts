// The parts of OpenClaw's plugin contract that are used here. Its own types would bring in the whole host.
import type { FsPolicy, PdfConfig } from "@openclaw/pdf-tool";

interface SandboxSettings {
  backend?: string;
  scope?: string;
  docker?: { workdir?: string; binds?: readonly string[]; tmpfs?: readonly string[] };
}

export interface ToolPolicy {
  allow?: readonly string[];
  alsoAllow?: readonly string[];
  deny?: readonly string[];
}

interface ToolSettings extends ToolPolicy {
  byProvider?: Record<string, ToolPolicy>;
  toolsBySender?: Record<string, ToolPolicy>;
  sandbox?: { tools?: ToolPolicy };
  subagents?: { tools?: ToolPolicy };
}

export interface AgentSettings {
  model?: string | { primary?: string };
  tools?: ToolSettings;
  cwd?: string;
  sandbox?: SandboxSettings;
}

export type HostConfig = PdfConfig & {
  agents?: { defaults?: AgentSettings; entries?: Record<string, AgentSettings>; list?: AgentSettings[] };
  tools?: ToolSettings;
  channels?: Record<string, unknown>;
  plugins?: { entries?: Record<string, { llm?: { allowAgentIdOverride?: boolean } }> };
};

/** What OpenClaw says about the session that a tool is made for. */
export interface ToolContext {
  config?: HostConfig;
  /** The config with its secrets resolved, as it stands now. */
  getRuntimeConfig?(): HostConfig | undefined;
  agentId?: string;
  sessionKey?: string;
  messageChannel?: string;
  /** In a sandbox, the host folder that is mounted as its workspace. */
  workspaceDir?: string;
  fsPolicy?: FsPolicy;
  sandboxed?: boolean;
  activeModel?: { provider?: string; modelId?: string };
  hasAuthForProvider?(provider: string): boolean;
  resolveApiKeyForProvider?(provider: string): Promise<string | undefined>;
}

interface CompletionRequest {
  model?: string;
  agentId?: string;
  systemPrompt?: string;
  /** OpenClaw's own type allows only a string here, and it passes blocks on. */
  messages: {
    role: "user";
    content: ({ type: "text"; text: string } | { type: "image"; data: string; mimeType: string })[];
  }[];
  maxTokens: number;
  reasoning?: string;
  purpose: string;
  signal: AbortSignal;
}

interface Completion {
  text: string;
  stopReason?: string;
  /** `inputTokens` leaves out what was read from the cache or written to it. */
  usage?: { inputTokens?: number; outputTokens?: number; cacheReadTokens?: number; cacheWriteTokens?: number };
}

export interface HostRuntime {
  llm: { complete(request: CompletionRequest): Promise<Completion> };
  agent: {
    session: {
      getSessionEntry(key: {
        agentId?: string;
        sessionKey: string;
      }): { spawnedCwd?: string; spawnedBy?: string } | undefined;
    };
  };
}

export interface PluginApi {
  runtime: HostRuntime;
  registerTool(factory: (context: ToolContext) => object | null, options: { name: string }): void;
}

/** The session's own agent, whose settings come before `agents.defaults`. */
export function agentSettings({ config, agentId }: ToolContext): AgentSettings | undefined {
  return Object.entries(config?.agents?.entries ?? {}).find(([id]) => id.toLowerCase() === agentId)?.[1];
}

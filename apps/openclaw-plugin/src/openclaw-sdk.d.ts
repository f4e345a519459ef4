// OpenClaw supplies these modules to the plugins that it loads.
declare module "openclaw/plugin-sdk/web-media" {
  /** The folders that its media tools may read besides the session's own. */
  export function getDefaultLocalRoots(): readonly string[];
}

declare module "openclaw/plugin-sdk/simple-completion-runtime" {
  /** Looks a model up in OpenClaw's catalog. The result has no `model` if it cannot be used. */
  export function prepareSimpleCompletionModelForAgent(request: {
    cfg: object;
    agentId?: string;
    modelRef: string;
    allowBundledStaticCatalogFallback: boolean;
    allowMissingApiKeyModes: string[];
    skipAgentDiscovery: boolean;
  }): Promise<{ model?: { input?: string[]; contextWindow?: number; contextTokens?: number; maxTokens?: number } }>;
}

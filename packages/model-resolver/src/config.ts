import type { Credentials, Model, ModelLimits } from "./model.ts";

export type Env = Readonly<Record<string, string | undefined>>;

/** `provider/model` or an alias, alone or with fallbacks. */
export type ModelSetting = string | { primary?: string; fallbacks?: readonly string[] };

/** A literal, which may contain `${NAME}`, or a pointer to where the secret is kept. */
export type SecretInput = string | { source: string; provider?: string; id: string };

type Headers = Readonly<Record<string, SecretInput>>;

/** Of OpenClaw's request parameters, those that are applied. */
export interface ModelParams {
  /** OpenRouter's routing, such as `{ zdr: true }`. */
  provider?: Readonly<Record<string, unknown>>;
  /** Ollama's context size. */
  num_ctx?: number;
  thinking?: string;
}

export interface TlsEntry {
  ca?: SecretInput;
  cert?: SecretInput;
  key?: SecretInput;
  passphrase?: SecretInput;
  serverName?: string;
  /** Refused, as it is by OpenClaw. */
  insecureSkipVerify?: boolean;
}

/** What `agents.defaults`, or one agent, says about models. */
export interface AgentEntry {
  model?: ModelSetting;
  params?: ModelParams;
  models?: Readonly<Record<string, { alias?: string; params?: ModelParams }>>;
}

export interface ModelEntry {
  id: string;
  name?: string;
  api?: string;
  baseUrl?: string;
  headers?: Headers;
  /** Holds `"image"` for a vision model. */
  input?: readonly string[];
  contextWindow?: number;
  /** How much of the window to use. */
  contextTokens?: number;
  maxTokens?: number;
  params?: ModelParams;
  compat?: { maxTokensField?: Model["outputCapField"]; openRouterRouting?: ModelParams["provider"] };
}

export interface ProviderEntry {
  baseUrl?: string;
  api?: string;
  apiKey?: SecretInput;
  /** `"aws-sdk"` marks a provider that only the host can sign requests for. */
  auth?: string;
  /** Also sends the key as a bearer token, whatever the protocol. */
  authHeader?: boolean;
  headers?: Headers;
  request?: {
    headers?: Headers;
    /** Takes the place of the key. */
    auth?: { mode: string; token?: SecretInput; headerName?: string; value?: SecretInput; prefix?: string };
    proxy?: { mode: string; url?: string; tls?: TlsEntry };
    tls?: TlsEntry;
    /** A provider with `false` is not used, as that cannot be applied. */
    allowPrivateNetwork?: boolean;
  };
  /** These three are for models that give none. */
  contextWindow?: number;
  contextTokens?: number;
  maxTokens?: number;
  params?: ModelParams;
  models?: readonly ModelEntry[];
  limits?: Partial<ModelLimits>;
}

/** The part of an OpenClaw config that concerns models and PDF limits. Other keys are ignored. */
export interface ModelConfig {
  agents?: {
    entries?: Readonly<Record<string, AgentEntry>>;
    list?: readonly (AgentEntry & { id?: string })[];
    defaults?: AgentEntry & {
      imageModel?: ModelSetting;
      pdfModel?: ModelSetting;
      pdfMaxBytesMb?: number;
      pdfMaxMb?: number;
      pdfMaxPages?: number;
      pdfMaxPixels?: number;
    };
  };
  models?: { providers?: Readonly<Record<string, ProviderEntry>> };
  secrets?: {
    providers?: Readonly<
      Record<string, { source: string; path?: string; mode?: string; allowlist?: readonly string[] }>
    >;
  };
}

/** A host's own credential store. It is asked before the config and the environment. */
export interface HostCredentials {
  has(provider: string): boolean;
  /** Called for each use, so a refreshed token is picked up. A string is an API key. */
  resolve(provider: string): Promise<Credentials | string | undefined>;
}

export interface ModelOptions {
  config?: ModelConfig;
  /** The only environment that is consulted. */
  env: Env;
  /** The model that the calling agent runs on now, as `provider/model`. */
  activeModel?: string;
  /** The calling agent, whose entry in `agents.entries` may hold `params` and name its models. */
  agentId?: string;
  hostCredentials?: HostCredentials;
  /** The host can send to named models that cannot be reached from here. They get the `api` `"host"`. */
  hostSends?: boolean;
  /** The proxy that the environment names for an address, if any. */
  proxyFor?: (url: URL) => string | undefined;
}

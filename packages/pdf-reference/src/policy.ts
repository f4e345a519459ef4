export type Env = Readonly<Record<string, string | undefined>>;

export interface FsPolicy {
  workspaceOnly?: boolean;
  /** The workspace's root, where it is not `cwd` or `workspaceDir`. */
  root?: string;
  readOnlyRoots?: readonly string[];
}

export interface SsrfPolicy {
  /** Exact names or addresses that may be on a private network. */
  allowedHostnames?: readonly string[];
  /** Names, or `*.domain`, that are refused whatever else is allowed. */
  blockedHostnames?: readonly string[];
  dangerouslyAllowPrivateNetwork?: boolean;
  /** 198.18.0.0/15, which fake-IP proxies hand out. */
  allowRfc2544BenchmarkRange?: boolean;
  /** fc00::/7, likewise. */
  allowIpv6UniqueLocalRange?: boolean;
}

/** Where an OpenClaw config keeps the network policy. */
export interface NetworkConfig {
  tools?: { web?: { fetch?: { ssrfPolicy?: SsrfPolicy } } };
}

interface BridgeTarget {
  filePath: string;
  cwd?: string;
}

export interface SandboxBridge {
  /** Throws for a path that the sandbox does not reach. */
  resolvePath(target: BridgeTarget): { hostPath?: string; containerPath: string };
  stat(target: BridgeTarget): Promise<{ type: string; size: number } | null>;
  readFile(target: BridgeTarget & { maxBytes?: number; signal?: AbortSignal }): Promise<Uint8Array>;
}

export interface Sandbox {
  root: string;
  bridge: SandboxBridge;
  /** Names that the agent was given for attachments, and where each was copied to. */
  stagedMediaPaths?: ReadonlyMap<string, string>;
  readOnlyResourceMounts?: readonly { hostPath: string; containerPath: string }[];
}

export interface ReferencePolicy {
  /** Gives the home and state directories, and any proxy. */
  env: Env;
  /** Relative paths resolve against this, else `workspaceDir`, else the first root. */
  cwd?: string;
  workspaceDir?: string;
  /** With this or `agentDir`, only what OpenClaw's built-in tool may read is read. With neither, any file is. */
  fsPolicy?: FsPolicy;
  agentDir?: string;
  /** The only folders that may be read, in place of what `fsPolicy` allows. Empty allows no local file. */
  roots?: readonly string[];
  /** A further test for a confined file, given its path with links followed. Not asked in a sandbox. */
  allowsFile?: (realPath: string) => boolean;
  sandbox?: Sandbox | null;
  ssrfPolicy?: SsrfPolicy;
  /** For a whole download, redirects included. Default 120,000. */
  downloadTimeoutMs?: number;
  /** Default 5, or 3 with `fsPolicy` or `agentDir`. */
  maxRedirects?: number;
  /** Gives a host name's addresses. Default: the system's resolver. */
  resolveHost?: (hostname: string) => Promise<string[]>;
}

export interface LoadOptions {
  maxBytes: number;
  signal?: AbortSignal;
}

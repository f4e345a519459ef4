import type { OpenOptions } from "@openclaw/document-extract";
import type { Env, ModelConfig, ModelOptions } from "@openclaw/model-resolver";
import type { SuggestedCall } from "@openclaw/pdf-context";
import type { AskOptions, HostSend } from "@openclaw/pdf-providers";
import type { OcrSettings, Progress } from "@openclaw/pdf-reader";
import type { NetworkConfig, ReferencePolicy } from "@openclaw/pdf-reference";

export type PdfConfig = ModelConfig & NetworkConfig;

/** What the host decides. Nothing here comes from a model. */
export interface PdfToolOptions
  extends Omit<ReferencePolicy, "env" | "ssrfPolicy">,
    Pick<ModelOptions, "activeModel" | "agentId" | "hostCredentials"> {
  config?: PdfConfig;
  /** Default `process.env`. */
  env?: Env;
  /** Sends to the named models that cannot be reached from here, such as those on Bedrock or Vertex. */
  hostSend?: HostSend;
  /** Lets URLs lead to loopback and private addresses, as when a person typed them. */
  allowPrivateNetwork?: boolean;
  /** The most that `maxBytesMb` can ask for. Default 100, or `pdfMaxBytesMb` where that is higher. */
  maxBytesCeilingMb?: number;
  /** How many requests one call may send to one model, beside its plans. Default 64, or one for every two pages. */
  maxRequests?: number;
  /** How long the model may take to plan the search of a long document. Default 20,000; 0 asks for no plan. */
  planTimeoutMs?: number;
  /** The size of a `pdf_read` reply, for a host that cuts long results. Default 12,000. */
  maxReplyTokens?: number;
  /** Whether extracted pages are kept in memory for follow-up questions. Default true. */
  cache?: boolean;
  extraction?: Pick<OpenOptions, "isolation" | "timeoutMs"> & OcrSettings;
  /** Deadlines and retries, for each request to a model. */
  requests?: Pick<AskOptions, "timeoutMs" | "idleTimeoutMs" | "maxRetries" | "retryDelayMs">;
  /** Words the call that a partial reading suggests, for a host whose users do not type the parameters. */
  wordCall?: (call: SuggestedCall) => string;
  /** Makes `createPdfTool` return the tool without looking for a model. A call with none then fails. */
  deferAutoModelResolution?: boolean;
  /** OpenClaw passes these two. They are its internals and are not read: see `activeModel` and `hostCredentials`. */
  authProfileStore?: unknown;
  preparedModelRuntime?: unknown;
}

/** A PDF that the host already holds, such as an upload. */
export interface PdfFile {
  name: string;
  bytes: Uint8Array;
  /** Replaces `pages` for this file, as `#page=` does for a reference. */
  pages?: string;
}

export interface CallOptions {
  /** Read after the references in the parameters. */
  files?: readonly PdfFile[];
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** The pieces since the last `onDiscard` join to exactly the result's text. */
  onText?: (piece: string) => void;
  /**
   * The text given to `onText` so far came from a failed attempt and is void. A caller that cannot take text back
   * leaves this out, and then gets the text in one piece once it is final.
   */
  onDiscard?: () => void;
}

export const envOf = (options: PdfToolOptions): Env => options.env ?? process.env;

export function modelOptionsOf(options: PdfToolOptions): ModelOptions {
  const { config, activeModel, agentId, hostCredentials, hostSend } = options;
  return { config, activeModel, agentId, hostCredentials, hostSends: hostSend !== undefined, env: envOf(options) };
}

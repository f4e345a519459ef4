import type { IncomingHttpHeaders } from "node:http";

export type Api = "anthropic-messages" | "google-generative-ai" | "openai-responses" | "openai-completions" | "ollama";

/** Limits that are left out are those of the protocol's own provider. */
export interface StandInOptions {
  /** The only key that is accepted. By default any will do, and Chat Completions and Ollama need none. */
  apiKey?: string;
  /** Counted as four ASCII characters or one other character a token, and 1,000 tokens an image or PDF page. */
  contextTokens?: number;
  maxImages?: number;
  textOnly?: boolean;
  maxPdfPages?: number;
  maxBodyBytes?: number;
  /** Refuses any request that asks for a schema, as a server without structured output does. */
  refusesSchemas?: boolean;
  /** Reads Anthropic's key from `x-api-key` alone, as some compatible servers do. */
  needsKeyHeader?: boolean;
  /** Serves HTTPS. With `ca`, a client needs a certificate that it signed. */
  tls?: { key: string; cert: string; ca?: string };
}

export type RecordedPart = (
  | { type: "text"; text: string }
  | { type: "image" | "pdf"; data: Buffer; mimeType: string }
) & {
  /** The part carried a prompt-cache mark. */
  cached?: true;
};

/** What a request says, whatever its protocol. */
export interface Prompt {
  model: string;
  system: string | undefined;
  parts: RecordedPart[];
  maxOutputTokens: number | undefined;
  stream: boolean;
  /** The schema of its structured output. Only the OpenAI protocols give it a name. */
  output?: { name?: string; schema: Record<string, unknown>; strict?: boolean };
  effort?: string;
}

export interface RecordedRequest extends Prompt {
  api: Api;
  /** The text parts, joined. */
  text: string;
  apiKey: string | undefined;
  url: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  /** `performance.now()` when the last byte arrived. */
  receivedAt: number;
  /** Resolves when the reply is over, or the client has left. */
  closed: Promise<void>;
}

export type FailureKind =
  | "auth"
  | "quota"
  | "rate_limit"
  | "server"
  | "not_found"
  | "invalid"
  | "too_large"
  | "context_overflow"
  | "too_many_images"
  | "image_too_large"
  | "images_unsupported"
  | "pdf_invalid"
  | "pdf_encrypted"
  | "pdf_pages";

export interface AnswerReply {
  /** A list gives the exact pieces of the stream. */
  text?: string | string[];
  reasoning?: string;
  /** Default: the answer is complete. */
  stop?: "length" | "refusal" | "unknown";
  /** The protocol's own word for the ending, in place of the usual one for `stop`. */
  stopReason?: string;
  /** `input` includes `cached`. Default 10 in and 5 out. */
  usage?: { input: number; output: number; cached?: number };
  /**
   * After the text, and with no stop reason: end the stream (`close`), drop the connection (`reset`), send nothing
   * more (`stall`) or report a server error (`error`). `silence` never sends even the headers.
   */
  fault?: "close" | "reset" | "stall" | "error" | "silence";
  /** Answer with plain JSON even if a stream was asked for. */
  whole?: boolean;
}

interface FailureReply {
  error: FailureKind;
  /** The `Retry-After` header. */
  retryAfter?: number | string;
}

/** Sent as it is. An object is sent as JSON. */
export interface RawReply {
  status: number;
  headers?: Record<string, string>;
  body?: string | object;
}

export type Reply = string | AnswerReply | FailureReply | RawReply;
export type Responder = (request: RecordedRequest) => Reply | Promise<Reply>;

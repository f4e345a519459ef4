import type { Effort } from "@openclaw/model-resolver";
import type { JsonSchema } from "./output/json-schema.ts";

interface Cacheable {
  /** This part ends the prefix that follow-up questions share, so a provider may cache up to here. */
  endsCachedPrefix?: boolean;
}

interface TextPart extends Cacheable {
  type: "text";
  text: string;
}

/** Only Anthropic's and Google's protocols take a PDF. */
export interface FilePart extends Cacheable {
  type: "image" | "pdf";
  data: Uint8Array;
  mimeType: string;
}

export type RequestPart = TextPart | FilePart;

/** Asks for the answer as JSON. Any JSON Schema will do: it is fitted to each provider. */
export interface OutputFormat {
  /** The OpenAI protocols send it. */
  name: string;
  schema: JsonSchema;
}

/** One user turn. The parts reach the model in this order. */
export interface ModelRequest {
  system?: string;
  parts: readonly RequestPart[];
  /** The cap on answer and reasoning together. Default `defaultOutputCap(model)`. */
  maxOutputTokens?: number;
  /** The answer is then JSON in the schema's shape if the model obeys. It is not validated. */
  output?: OutputFormat;
  /** Replaces `model.effort`. It is not sent to a model that has none. */
  effort?: Effort;
}

/** Tokens as the provider counted them, or zero where it did not say. */
export interface Usage {
  /** All input, cached or not. */
  inputTokens: number;
  /** Answer and reasoning. */
  outputTokens: number;
  /** The share of `inputTokens` that was read from the provider's cache. */
  cachedInputTokens: number;
}

export interface ModelAnswer {
  /** Never blank, and free of reasoning. */
  text: string;
  /** The answer stopped at the output cap. */
  truncated: boolean;
  /** The sum over every try. */
  usage: Usage;
}

/** One user turn, for a model that only the host can reach. */
export interface HostRequest {
  provider: string;
  model: string;
  system: string | undefined;
  content: ({ type: "text"; text: string } | { type: "image"; data: Uint8Array; mimeType: string })[];
  maxOutputTokens: number;
  effort: Effort | undefined;
  signal: AbortSignal;
}

export interface HostAnswer {
  text: string;
  /** The answer stopped at the output cap. */
  truncated?: boolean;
  usage?: Partial<Usage>;
}

/** Sends to the model that the request names, and to no other. Rejects if the answer was refused or broke off. */
export type HostSend = (request: HostRequest) => Promise<HostAnswer>;

export interface AskOptions {
  /** Takes the request when the model's `api` is `"host"`. */
  hostSend?: HostSend;
  /** Stops the call, which then rejects with `signal.reason`. */
  signal?: AbortSignal;
  /** Receives the answer as it is written. The pieces since the last `onDiscard` join to exactly `text`. */
  onText?: (piece: string) => void;
  /**
   * The text given to `onText` so far is void: its try failed, or it proved to be reasoning.
   * Without this handler, a try that has streamed text is not retried.
   */
  onDiscard?: () => void;
  /** Told of each failure that is about to be retried. */
  onRetry?: (retry: { code: string; message: string; delayMs: number }) => void;
  /** The deadline for all tries together. Default 15 minutes. */
  timeoutMs?: number;
  /** The longest silence from the server. Default 5 minutes, which is also the most that Node's fetch allows. */
  idleTimeoutMs?: number;
  /** Tries after the first. Default 2. */
  maxRetries?: number;
  /** The wait before the first retry where the server names none; it doubles each time. Default 500. */
  retryDelayMs?: number;
}

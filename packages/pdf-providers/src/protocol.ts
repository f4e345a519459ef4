import type { Credentials, Effort, Model } from "@openclaw/model-resolver";
import type { Dialect } from "./output/dialects.ts";
import type { WireOutput } from "./output/structured-output.ts";
import type { ProviderError } from "./provider-error.ts";
import type { HostSend, RequestPart, Usage } from "./types.ts";

/** Why the model stopped. `reason` is the provider's own word for it. */
export interface Stop {
  kind: "complete" | "truncated" | "refused" | "failed";
  reason: string;
}

/** What one chunk of a reply said, in terms that all protocols share. */
export interface ReplyEvent {
  text?: string | null;
  /** The chunk held reasoning. The reasoning itself goes no further. */
  reasoned?: boolean;
  /** The model's own words in declining. */
  refusal?: string | null;
  /** The totals so far. */
  usage?: Usage;
  stop?: Stop;
}

/** The parts of a request that a server may turn down. */
export interface RequestSettings {
  maxOutputTokens: number;
  effort: Effort | undefined;
  output: WireOutput | undefined;
  /** The `optionalFields` that this server has turned down. */
  rejectedFields: ReadonlySet<string>;
}

export interface ProtocolCall extends RequestSettings {
  model: Model;
  system: string | undefined;
  parts: readonly RequestPart[];
  signal: AbortSignal;
  hostSend: HostSend | undefined;
  /** Returns a token to put in the body wherever the bytes belong as base64. */
  base64: (bytes: Uint8Array) => string;
  /** Supplies the headers and the timeouts, and rejects unless the status is a success. */
  fetch: typeof fetch;
  /** Posts a question to the same server. Gives its JSON, or `undefined` for any failure. */
  lookUp(url: string, question: object): Promise<unknown>;
}

export interface Protocol {
  /** Every header that is sent, apart from the content type and the user's own. */
  headers(apiKey: string | undefined, model: Model): Record<string, string | undefined>;
  takesPdfs?: boolean;
  /** The schemas that its structured output takes. Without one, a schema is only asked for in the prompt. */
  dialect?: Dialect;
  /** Names the real cause of a failure that this provider reports as something else. */
  reinterpret?(error: ProviderError, credentials: Credentials): ProviderError | undefined;
  /** Fields that a request can do without. When a server's complaint names one, the request is sent again. */
  optionalFields?: readonly string[];
  /** Turns a reply that was not streamed into an event. Absent where the two look the same. */
  frame?(reply: object): string;
  stream(call: ProtocolCall): AsyncIterable<ReplyEvent>;
}

/** Given to the SDKs so that they look for no key of their own. It is never sent. */
export const PLACEHOLDER_KEY = "unused";

export function bearer(apiKey: string | undefined): { authorization: string | undefined } {
  return { authorization: apiKey && `Bearer ${apiKey}` };
}

export function dataEvent(event: object): string {
  return `data: ${JSON.stringify(event)}\n\n`;
}

/** A reason that is not listed is a failure, so that an unknown ending never passes for a whole answer. */
export function toStop(
  reason: string | null | undefined,
  known: Record<Exclude<Stop["kind"], "failed">, readonly string[]>,
): Stop | undefined {
  if (!reason) return undefined;
  const kind = (["complete", "truncated", "refused"] as const).find((name) => known[name].includes(reason));
  return { kind: kind ?? "failed", reason };
}

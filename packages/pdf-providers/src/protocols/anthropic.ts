import { Anthropic, APIError } from "@anthropic-ai/sdk";
import { ReportedFailure } from "../classify-failure.ts";
import { ANTHROPIC_DIALECT } from "../output/dialects.ts";
import {
  bearer,
  dataEvent,
  PLACEHOLDER_KEY,
  type Protocol,
  type ProtocolCall,
  type ReplyEvent,
  toStop,
} from "../protocol.ts";
import { ProviderError } from "../provider-error.ts";
import type { RequestPart, Usage } from "../types.ts";
import { toUsage } from "../usage.ts";

const API_VERSION = "2026-10-21";
const OWN_ADDRESS = "https://api.anthropic.com";
const OAUTH_TOKEN_PREFIX = "sk-ant-oat";
const OAUTH_BETA = "oauth-2025-04-20";

const STOP_REASONS = {
  complete: ["end_turn", "stop_sequence"],
  truncated: ["max_tokens", "model_context_window_exceeded"],
  refused: ["refusal"],
};

type Counts = Partial<Anthropic.MessageDeltaUsage>;

export const protocol: Protocol = {
  headers: (apiKey, { baseUrl }) => ({
    ...bearer(apiKey),
    // Anthropic now takes the key as a bearer token, while compatible servers want one header or the other.
    "x-api-key": baseUrl === OWN_ADDRESS || isSignIn(apiKey) ? undefined : apiKey,
    "anthropic-version": API_VERSION,
    "anthropic-beta": isSignIn(apiKey) ? OAUTH_BETA : undefined,
  }),
  takesPdfs: true,
  dialect: ANTHROPIC_DIALECT,
  // A sign-in that may not be used here is refused as a rate limit with no time to wait.
  reinterpret({ code, status, retryAfterMs }, { apiKey }) {
    if (code !== "rate_limited" || retryAfterMs !== undefined || !isSignIn(apiKey)) return undefined;
    const message = "Anthropic did not accept the OAuth token for this request. Set ANTHROPIC_API_KEY.";
    return new ProviderError("auth_failed", message, { status });
  },
  // The SDK skips an event that has no name.
  frame: (reply) => `event: message\n${dataEvent({ type: "message", ...reply })}`,
  async *stream(call) {
    const client = new Anthropic({
      apiKey: PLACEHOLDER_KEY,
      baseURL: call.model.baseUrl,
      fetch: call.fetch,
      maxRetries: 0,
      streamIdleTimeout: null,
      logLevel: "off",
      openTelemetry: false,
    });
    const body: Anthropic.MessageCreateParamsStreaming = {
      model: call.model.id,
      max_tokens: call.maxOutputTokens,
      system: call.system,
      messages: [{ role: "user", content: call.parts.map((part) => toBlock(part, call)) }],
      output_config: toOutputConfig(call),
      stream: true,
    };
    try {
      // `messages.create` would write to the console about older models, whatever the log level.
      yield* readEvents(await client.post("/v1/messages", { body, stream: true }));
    } catch (error) {
      throw error instanceof APIError && error.error ? new ReportedFailure(error.error) : error;
    }
  },
};

const isSignIn = (apiKey: string | undefined): boolean => apiKey?.startsWith(OAUTH_TOKEN_PREFIX) ?? false;

function toOutputConfig({ effort, output }: ProtocolCall): Anthropic.OutputConfig | undefined {
  const format = output?.strict ? ({ type: "json_schema", schema: output.schema } as const) : undefined;
  return effort || format ? { effort, format } : undefined;
}

function toBlock(part: RequestPart, { base64 }: ProtocolCall): Anthropic.ContentBlockParam {
  const cache_control = part.endsCachedPrefix ? ({ type: "ephemeral" } as const) : undefined;
  if (part.type === "text") return { type: "text", text: part.text, cache_control };
  const source = { type: "base64", data: base64(part.data) } as const;
  if (part.type === "pdf") {
    return { type: "document", source: { ...source, media_type: "application/pdf" }, cache_control };
  }
  const media_type = part.mimeType as Anthropic.Base64ImageSource["media_type"];
  return { type: "image", source: { ...source, media_type }, cache_control };
}

async function* readEvents(
  events: AsyncIterable<Anthropic.RawMessageStreamEvent | Anthropic.Message>,
): AsyncGenerator<ReplyEvent> {
  let opening: Counts = {};
  for await (const event of events) {
    switch (event.type) {
      case "message_start":
        opening = event.message.usage ?? {};
        yield { usage: readUsage(opening) };
        break;
      case "content_block_start":
        yield readBlock(event.content_block);
        break;
      case "content_block_delta":
        if (event.delta.type === "text_delta") yield { text: event.delta.text };
        break;
      case "message_delta":
        yield { usage: readUsage(event.usage, opening), ...readStop(event.delta) };
        break;
      case "message":
        yield* event.content.map(readBlock);
        yield { usage: readUsage(event.usage), ...readStop(event) };
    }
  }
}

function readStop({ stop_reason, stop_details }: Pick<Anthropic.Message, "stop_reason" | "stop_details">): ReplyEvent {
  const refusal = stop_reason === "refusal" ? (stop_details?.explanation ?? stop_details?.category) : undefined;
  return { stop: toStop(stop_reason, STOP_REASONS), refusal };
}

function readBlock(block: Anthropic.ContentBlock): ReplyEvent {
  return block.type === "text" ? { text: block.text } : {};
}

/** The closing counts are totals, but leave out what has not changed since the opening ones. */
function readUsage(latest: Counts = {}, opening: Counts = {}): Usage {
  const count = (name: keyof Counts & `${string}_tokens`): number => latest[name] ?? opening[name] ?? 0;
  const cached = count("cache_read_input_tokens");
  return toUsage(count("input_tokens") + count("cache_creation_input_tokens") + cached, count("output_tokens"), cached);
}

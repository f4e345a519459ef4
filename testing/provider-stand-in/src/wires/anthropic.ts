import { Type } from "@sinclair/typebox";
import { checkAnthropicSchema } from "../check-schema.ts";
import type { FailureKind } from "../types.ts";
import {
  type Answer,
  bearerKey,
  Cap,
  checked,
  Effort,
  filePart,
  JsonSchema,
  marked,
  namedEvent,
  Rejection,
  strict,
  Text,
  type Wire,
} from "../wire.ts";

const MAX_CACHE_MARKS = 4;
const STOP_REASONS = { complete: "end_turn", length: "max_tokens", refusal: "refusal", unknown: "pause_turn" };

const cache_control = Type.Optional(strict({ type: Type.Literal("ephemeral") }));
const source = { type: Type.Literal("base64"), data: Type.String() };
const Block = Type.Union([
  strict({ type: Type.Literal("text"), text: Text, cache_control }),
  strict({
    type: Type.Literal("image"),
    source: strict({ ...source, media_type: Type.String({ pattern: "^image/" }) }),
    cache_control,
  }),
  strict({
    type: Type.Literal("document"),
    source: strict({ ...source, media_type: Type.Literal("application/pdf") }),
    cache_control,
  }),
]);
const Body = strict({
  model: Text,
  max_tokens: Cap,
  system: Type.Optional(Text),
  messages: Type.Tuple([strict({ role: Type.Literal("user"), content: Type.Array(Block, { minItems: 1 }) })]),
  output_config: Type.Optional(
    strict({
      effort: Type.Optional(Effort),
      format: Type.Optional(strict({ type: Type.Literal("json_schema"), schema: JsonSchema })),
    }),
  ),
  stream: Type.Optional(Type.Boolean()),
});

const INVALID = "invalid_request_error";
const FAILURES: Record<FailureKind, [status: number, type: string, message: string, errorCode?: string]> = {
  auth: [401, "authentication_error", "Invalid API key"],
  quota: [400, INVALID, "Your credit balance is too low to access the Anthropic API."],
  rate_limit: [429, "rate_limit_error", "This request would exceed your rate limit."],
  server: [529, "overloaded_error", "Overloaded"],
  not_found: [404, "not_found_error", "model: not found"],
  invalid: [400, INVALID, "Invalid request: $"],
  too_large: [413, "request_too_large", "Request exceeds the maximum size"],
  context_overflow: [400, INVALID, "prompt is too long: 213462 tokens > 200000 maximum"],
  too_many_images: [400, INVALID, "too much media: more than $ images"],
  image_too_large: [400, INVALID, "A dimension is over the allowed size", "image_dimensions_too_large"],
  images_unsupported: [400, INVALID, "This model does not support image input."],
  pdf_invalid: [400, INVALID, "The PDF specified was not valid.", "media_processing_failed"],
  pdf_encrypted: [400, INVALID, "The PDF specified is password protected."],
  pdf_pages: [400, INVALID, "A maximum of $ PDF pages may be provided."],
};

export const anthropic: Wire = {
  api: "anthropic-messages",
  basePath: "",
  path: /^\/v1\/messages$/,
  streamType: "text/event-stream",
  needsKey: true,
  limits: {
    maxBodyBytes: 32e6,
    maxImages: 100,
    maxPdfPages: (model) => (/-4-5\b/.test(model) ? 100 : 600),
    maxImageSide: (images) => (images > 20 ? 2000 : 8000),
  },
  key: bearerKey,
  parse(json, _url, headers) {
    if (headers["anthropic-version"] !== "2026-10-21") throw new Rejection("invalid", "anthropic-version");
    const { model, system, messages, max_tokens, output_config, stream = false } = checked(Body, json);
    const parts = messages[0].content.map((block) =>
      marked(
        block.type === "text"
          ? { type: "text", text: block.text }
          : filePart(block.source.media_type, block.source.data),
        block.cache_control,
      ),
    );
    if (parts.filter((part) => part.cached).length > MAX_CACHE_MARKS) throw new Rejection("invalid", "cache_control");
    const { effort, format } = output_config ?? {};
    return {
      model,
      system,
      parts,
      maxOutputTokens: max_tokens,
      stream,
      effort,
      output: format && { schema: format.schema },
    };
  },
  checkSchema: ({ output }) => output && checkAnthropicSchema(output.schema),
  failure(kind, detail) {
    const [status, type, message, error_code] = FAILURES[kind];
    const error = { type, message: message.replace("$", () => detail), details: error_code && { error_code } };
    return { status, body: kind === "too_large" ? { error } : { type: "error", error, request_id: "req_1" } };
  },
  whole: (answer) => ({
    ...message(answer),
    content: [
      ...(answer.reasoning ? [{ type: "thinking", thinking: answer.reasoning, signature: "" }] : []),
      { type: "text", text: answer.text },
    ],
    ...ending(answer),
  }),
  events(answer) {
    const { reasoning, pieces, usage } = answer;
    const index = reasoning ? 1 : 0;
    const thinking = [
      namedEvent("content_block_start", { index: 0, content_block: { type: "thinking", thinking: "" } }),
      namedEvent("content_block_delta", { index: 0, delta: { type: "thinking_delta", thinking: reasoning } }),
      namedEvent("content_block_stop", { index: 0 }),
    ];
    return {
      opening: [
        namedEvent("message_start", { message: message({ ...answer, usage: { ...usage, output: 1 } }) }),
        namedEvent("ping"),
        ...(reasoning ? thinking : []),
        namedEvent("content_block_start", { index, content_block: { type: "text", text: "" } }),
        ...pieces.map((text) => namedEvent("content_block_delta", { index, delta: { type: "text_delta", text } })),
      ],
      closing: [
        namedEvent("content_block_stop", { index }),
        namedEvent("message_delta", {
          delta: ending(answer),
          usage: { input_tokens: null, output_tokens: usage.output },
        }),
        namedEvent("message_stop"),
      ],
    };
  },
  streamError: namedEvent("error", { error: { type: "overloaded_error", message: "Overloaded" } }),
};

function ending({ stop, stopReason }: Answer): object {
  const refusal = { type: "refusal", category: "cyber", explanation: "This could enable cyber harm." };
  return { stop_reason: stopReason ?? STOP_REASONS[stop], stop_details: stop === "refusal" ? refusal : null };
}

function message({ usage: { input, output, cached } }: Answer): object {
  const written = Math.floor((input - cached) / 2);
  const usage = {
    input_tokens: input - cached - written,
    cache_creation_input_tokens: written,
    cache_read_input_tokens: cached,
    output_tokens: output,
  };
  return { id: "msg_1", type: "message", role: "assistant", content: [], stop_reason: null, usage };
}

import type {
  ChatCompletionCreateParamsStreaming as Body,
  ChatCompletionContentPart,
} from "openai/resources/chat/completions";
import type { ProtocolCall } from "../protocol.ts";
import { CACHE_FIELDS, cacheMark, cacheOptions, imageUrl, namedSchema } from "./openai-client.ts";

const CAP_FIELDS = ["max_tokens", "max_completion_tokens"] as const;
/** OpenRouter's `provider` is not among these: without it a document could reach a host that the user excluded. */
export const OPTIONAL_FIELDS = ["stream_options", "store", "cache_control", ...CACHE_FIELDS, ...CAP_FIELDS];

/** As OpenRouter and similar gateways name Claude. */
const ROUTED_CLAUDE = /^~?anthropic\//;

export function toBody(call: ProtocolCall): Body {
  const { model, system, effort, rejectedFields } = call;
  const capField = [model.outputCapField, ...CAP_FIELDS].find((name) => !rejectedFields.has(name));
  return {
    model: model.id,
    messages: [
      ...(system ? [{ role: "system", content: system } as const] : []),
      { role: "user", content: toContent(call) },
    ],
    ...(capField && { [capField]: call.maxOutputTokens }),
    ...(effort && (model.provider === "openrouter" ? { reasoning: { effort } } : { reasoning_effort: effort })),
    ...(model.routing && { provider: model.routing }),
    ...cacheOptions(call),
    response_format: toResponseFormat(call),
    // Other servers store nothing, and Mistral rejects the field.
    store: model.provider === "openai" && !rejectedFields.has("store") ? false : undefined,
    stream: true,
    stream_options: rejectedFields.has("stream_options") ? undefined : { include_usage: true },
  };
}

function toResponseFormat({ model, output }: ProtocolCall): Body["response_format"] {
  if (!output) return undefined;
  // DeepSeek enforces JSON, but no schema.
  if (model.provider === "deepseek") return output.schema.type === "object" ? { type: "json_object" } : undefined;
  return { type: "json_schema", json_schema: namedSchema(output) };
}

function toContent(call: ProtocolCall): string | ChatCompletionContentPart[] {
  const claudeMark = claudeMarkIndex(call);
  const marks = call.parts.map((part, index) =>
    index === claudeMark ? { cache_control: { type: "ephemeral" } } : cacheMark(part, call),
  );
  // Some text-only servers take nothing but a string.
  if (call.parts.every((part) => part.type === "text") && marks.every((mark) => Object.keys(mark).length === 0)) {
    return call.parts.map((part) => part.text).join("\n\n");
  }
  return call.parts.map((part, index) =>
    part.type === "text"
      ? { type: "text", text: part.text, ...marks[index] }
      : { type: "image_url", image_url: { url: imageUrl(part, call), detail: "high" }, ...marks[index] },
  );
}

/** Claude caches only up to a mark, which OpenRouter takes on text alone. -1 for none. */
function claudeMarkIndex({ model, parts, rejectedFields }: ProtocolCall): number {
  if (!ROUTED_CLAUDE.test(model.id) || rejectedFields.has("cache_control")) return -1;
  const prefixEnd = parts.findLastIndex((part) => part.endsCachedPrefix);
  return parts.findLastIndex((part, index) => part.type === "text" && index <= prefixEnd);
}

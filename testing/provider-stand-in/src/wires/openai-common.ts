import { Type } from "@sinclair/typebox";
import { checkOpenAiSchema } from "../check-schema.ts";
import type { FailureKind } from "../types.ts";
import { bearerKey, JsonSchema, strict, Text, type Wire } from "../wire.ts";

const INVALID = "invalid_request_error";
/** Where OpenAI has no such failure, the words are those of a compatible server. */
const FAILURES: Record<FailureKind, [status: number, type: string, message: string, code?: string]> = {
  auth: [401, INVALID, "Incorrect API key provided: $", "invalid_api_key"],
  quota: [429, "insufficient_quota", "You exceeded your current quota.", "insufficient_quota"],
  rate_limit: [429, "requests", "Rate limit reached.", "rate_limit_exceeded"],
  server: [500, "server_error", "The server had an error while processing your request."],
  not_found: [404, INVALID, "The model does not exist.", "model_not_found"],
  invalid: [400, INVALID, "Invalid request: $"],
  too_large: [413, INVALID, "Request Entity Too Large"],
  context_overflow: [400, INVALID, "Your input is longer than this model takes.", "context_length_exceeded"],
  too_many_images: [400, INVALID, "At most $ image(s) may be provided in one request."],
  image_too_large: [400, INVALID, "The input has 31000 patches after processing."],
  images_unsupported: [500, "server_error", "image input is not supported"],
  pdf_invalid: [400, INVALID, "The file is badly formatted or corrupted.", "invalid_file"],
  pdf_encrypted: [400, INVALID, "The file is badly formatted or corrupted.", "invalid_file"],
  pdf_pages: [400, INVALID, "The PDF has more than $ pages."],
};

export const Detail = Type.Union([Type.Literal("auto"), Type.Literal("low"), Type.Literal("high")]);

/** The value of both `prompt_cache_breakpoint` and `prompt_cache_options`. */
export const ExplicitCache = Type.Optional(strict({ mode: Type.Literal("explicit") }));
export const namedSchema = { name: Text, schema: JsonSchema, strict: Type.Optional(Type.Boolean()) };

export const openAiCommon = {
  basePath: "/v1",
  streamType: "text/event-stream",
  limits: { maxBodyBytes: 67e6, maxImages: 1500 },
  key: bearerKey,
  checkSchema: ({ output }) => output && checkOpenAiSchema({ name: "", ...output }),
  failure(kind, detail) {
    const [status, type, message, code = null] = FAILURES[kind];
    return { status, body: { error: { message: message.replace("$", () => detail), type, param: null, code } } };
  },
} satisfies Partial<Wire>;

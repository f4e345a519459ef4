import { Type } from "@sinclair/typebox";
import { checkGoogleSchema } from "../check-schema.ts";
import type { FailureKind } from "../types.ts";
import {
  type Answer,
  Cap,
  checked,
  dataEvent,
  filePart,
  JsonSchema,
  Rejection,
  strict,
  Text,
  type Wire,
} from "../wire.ts";

const PATH = /^\/v1(?:beta)?\/models\/([^:]+):(generateContent|streamGenerateContent\?alt=sse)$/;
const FINISH_REASONS = { complete: "STOP", length: "MAX_TOKENS", refusal: "SAFETY", unknown: "OTHER" };

const TextPart = strict({ text: Text });
const Part = Type.Union([TextPart, strict({ inlineData: strict({ mimeType: Text, data: Type.String() }) })]);
const Body = strict({
  contents: Type.Tuple([strict({ role: Type.Literal("user"), parts: Type.Array(Part, { minItems: 1 }) })]),
  systemInstruction: Type.Optional(strict({ role: Type.Optional(Text), parts: Type.Tuple([TextPart]) })),
  generationConfig: Type.Optional(
    strict({
      maxOutputTokens: Type.Optional(Cap),
      thinkingConfig: Type.Optional(strict({ thinkingLevel: Type.String({ pattern: "^(LOW|MEDIUM|HIGH)$" }) })),
      responseMimeType: Type.Optional(Type.Literal("application/json")),
      responseJsonSchema: Type.Optional(JsonSchema),
    }),
  ),
});

const INVALID = "INVALID_ARGUMENT";
const OVER_QUOTA = "You exceeded your current quota, please check your plan and billing details.";
const FAILURES: Record<FailureKind, [code: number, status: string, message: string, quotaId?: string]> = {
  auth: [400, INVALID, "API key not valid. Please pass a valid API key."],
  quota: [429, "RESOURCE_EXHAUSTED", OVER_QUOTA, "GenerateRequestsPerDayPerProjectPerModel"],
  rate_limit: [429, "RESOURCE_EXHAUSTED", OVER_QUOTA, "GenerateRequestsPerMinutePerProjectPerModel"],
  server: [503, "UNAVAILABLE", "The model is overloaded."],
  not_found: [404, "NOT_FOUND", "The model is not found for API version v1."],
  invalid: [400, INVALID, "Invalid JSON payload received. $"],
  too_large: [400, INVALID, "Request payload size exceeds the limit: 104857600 bytes."],
  context_overflow: [400, INVALID, "The input token count (1196265) exceeds the maximum number of tokens allowed."],
  too_many_images: [400, INVALID, "At most $ images are allowed."],
  image_too_large: [400, INVALID, "The image is too large."],
  images_unsupported: [400, INVALID, "This model does not support image input."],
  pdf_invalid: [400, INVALID, "The document has no pages."],
  pdf_encrypted: [400, INVALID, "The document has no pages."],
  pdf_pages: [400, INVALID, "The document exceeds the supported page limit of $."],
};

export const google: Wire = {
  api: "google-generative-ai",
  basePath: "",
  path: PATH,
  streamType: "text/event-stream",
  needsKey: true,
  limits: { maxBodyBytes: 100e6, maxPdfPages: () => 1000 },
  key: (headers) => headers["x-goog-api-key"]?.toString(),
  parse(json, url) {
    const { contents, systemInstruction, generationConfig } = checked(Body, json);
    const [, model = "", method] = PATH.exec(url) ?? [];
    if (url.startsWith("/v1/") && model.includes("preview")) throw new Rejection("not_found");
    const { responseJsonSchema: schema, responseMimeType, thinkingConfig } = generationConfig ?? {};
    if (schema && !responseMimeType) throw new Rejection("invalid", "responseJsonSchema needs responseMimeType");
    return {
      model,
      system: systemInstruction?.parts[0].text,
      parts: contents[0].parts.map((part) =>
        "text" in part ? { type: "text", text: part.text } : filePart(part.inlineData.mimeType, part.inlineData.data),
      ),
      maxOutputTokens: generationConfig?.maxOutputTokens,
      stream: method !== "generateContent",
      output: schema && { schema },
      effort: thinkingConfig?.thinkingLevel.toLowerCase(),
    };
  },
  checkSchema: ({ output }) => output && checkGoogleSchema(output.schema),
  failure,
  whole: (answer) => ending(answer, [...thoughts(answer), { text: answer.text }]),
  events: (answer) => ({
    opening: [...thoughts(answer), ...answer.pieces.map((text) => ({ text }))].map((part) =>
      dataEvent({ candidates: [{ content: { role: "model", parts: [part] } }] }),
    ),
    closing: [dataEvent(ending(answer, []))],
  }),
  streamError: dataEvent(failure("server", "").body),
};

function failure(kind: FailureKind, detail: string): { status: number; body: object } {
  const [code, status, message, quotaId] = FAILURES[kind];
  const details = quotaId && [{ "@type": "type.googleapis.com/google.rpc.QuotaFailure", violations: [{ quotaId }] }];
  return { status: code, body: { error: { code, message: message.replace("$", () => detail), status, details } } };
}

function thoughts({ reasoning }: Answer): object[] {
  return reasoning ? [{ text: reasoning, thought: true }] : [];
}

function ending({ stop, stopReason, usage, reasoning }: Answer, parts: object[]): object {
  const thoughtsTokenCount = reasoning ? Math.floor(usage.output / 2) : 0;
  return {
    candidates: [{ content: { role: "model", parts }, finishReason: stopReason ?? FINISH_REASONS[stop] }],
    usageMetadata: {
      promptTokenCount: usage.input,
      cachedContentTokenCount: usage.cached,
      candidatesTokenCount: usage.output - thoughtsTokenCount,
      thoughtsTokenCount,
    },
  };
}

import { Type } from "@sinclair/typebox";
import type { FailureKind, RecordedPart } from "../types.ts";
import {
  type Answer,
  bearerKey,
  Cap,
  checked,
  Effort,
  filePart,
  JsonSchema,
  strict,
  Text,
  type Wire,
} from "../wire.ts";

const DEFAULT_CONTEXT_TOKENS = 4096;
const JPEG_IN_BASE64 = "/9j/";
/** Ollama has no way to say that a model refused. */
const DONE_REASONS = { complete: "stop", length: "length", refusal: "stop", unknown: "unload" };

const System = strict({ role: Type.Literal("system"), content: Text });
const User = strict({ role: Type.Literal("user"), content: Text, images: Type.Optional(Type.Array(Text)) });
const Body = strict({
  model: Text,
  messages: Type.Union([Type.Tuple([User]), Type.Tuple([System, User])]),
  stream: Type.Optional(Type.Boolean()),
  format: Type.Optional(JsonSchema),
  think: Type.Optional(Effort),
  truncate: Type.Optional(Type.Boolean()),
  shift: Type.Optional(Type.Boolean()),
  options: Type.Optional(strict({ num_ctx: Type.Optional(Cap), num_predict: Type.Optional(Cap) })),
});

const FAILURES: Partial<Record<FailureKind, [status: number, message: string]>> = {
  auth: [401, "unauthorized"],
  quota: [402, "payment required"],
  rate_limit: [429, "too many requests"],
  server: [500, "model runner has unexpectedly stopped"],
  not_found: [404, "model not found"],
  too_large: [413, "request body too large"],
  context_overflow: [400, "the input length exceeds the context length"],
  too_many_images: [500, "this model only supports one image while more than one image requested"],
  image_too_large: [400, "image too large"],
  images_unsupported: [400, "this model does not support image input"],
};

export const ollama: Wire = {
  api: "ollama",
  basePath: "",
  path: /^\/api\/chat$/,
  streamType: "application/x-ndjson",
  needsKey: false,
  limits: {},
  key: bearerKey,
  parse(json) {
    const { model, messages, options, format, think, stream = true } = checked(Body, json);
    const [system, user] = messages.length === 2 ? messages : [undefined, messages[0]];
    const parts = interleave(user.content, user.images ?? []);
    return {
      model,
      system: system?.content,
      parts,
      maxOutputTokens: options?.num_predict,
      stream,
      effort: think,
      output: format && { schema: format },
    };
  },
  context(json) {
    const { options, truncate = true, shift = true } = checked(Body, json);
    return { tokens: options?.num_ctx ?? DEFAULT_CONTEXT_TOKENS, truncates: truncate || shift };
  },
  failure(kind, detail) {
    const [status, error] = FAILURES[kind] ?? [400, `invalid request: ${detail}`];
    return { status, body: { error } };
  },
  whole: (answer) => ending(answer, { content: answer.text, thinking: answer.reasoning }),
  events: (answer) => ({
    opening: [{ content: "", thinking: answer.reasoning }, ...answer.pieces.map((content) => ({ content }))].map(
      (message) => line({ message: { role: "assistant", ...message }, done: false }),
    ),
    closing: [line(ending(answer, { content: "" }))],
  }),
  streamError: line({ error: "an error was encountered while running the model" }),
};

/** Each image takes the next `[img]` in the text, and those left over go before it. Text with `[img-` gets no image. */
function interleave(content: string, encoded: string[]): RecordedPart[] {
  const images = encoded.map((data) => filePart(data.startsWith(JPEG_IN_BASE64) ? "image/jpeg" : "image/png", data));
  if (content.includes("[img-")) return [{ type: "text", text: content }];
  const texts = content.split("[img]");
  const placed = texts.flatMap((text, index): RecordedPart[] => [
    ...(text.trim() ? [{ type: "text", text: text.replace(/^\n\n|\n\n$/g, "") } as const] : []),
    ...(index < texts.length - 1 ? images.splice(0, 1) : []),
  ]);
  return [...images, ...placed];
}

function ending({ stop, stopReason, usage }: Answer, message: object): object {
  return {
    message: { role: "assistant", ...message },
    done: true,
    done_reason: stopReason ?? DONE_REASONS[stop],
    prompt_eval_count: usage.input,
    eval_count: usage.output,
  };
}

function line(chunk: object): string {
  return `${JSON.stringify(chunk)}\n`;
}

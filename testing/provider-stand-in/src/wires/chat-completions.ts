import { type Static, Type } from "@sinclair/typebox";
import type { RecordedPart } from "../types.ts";
import { type Answer, Cap, checked, dataEvent, dataUrlPart, Effort, marked, strict, Text, type Wire } from "../wire.ts";
import { Detail, ExplicitCache, namedSchema, openAiCommon } from "./openai-common.ts";

const FINISH_REASONS = { complete: "stop", length: "length", refusal: "content_filter", unknown: "abort" };

const prompt_cache_breakpoint = ExplicitCache;
/** OpenRouter's mark for Claude. */
const cache_control = Type.Optional(strict({ type: Type.Literal("ephemeral") }));
const Content = Type.Union([
  strict({ type: Type.Literal("text"), text: Text, prompt_cache_breakpoint, cache_control }),
  strict({
    type: Type.Literal("image_url"),
    image_url: strict({ url: Text, detail: Type.Optional(Detail) }),
    prompt_cache_breakpoint,
  }),
  strict({ type: Type.Literal("file"), file: strict({ filename: Text, file_data: Text }), prompt_cache_breakpoint }),
]);
const System = strict({ role: Type.Literal("system"), content: Text });
const User = strict({ role: Type.Literal("user"), content: Type.Union([Text, Type.Array(Content, { minItems: 1 })]) });
const Body = strict({
  model: Text,
  messages: Type.Union([Type.Tuple([User]), Type.Tuple([System, User])]),
  max_tokens: Type.Optional(Cap),
  max_completion_tokens: Type.Optional(Cap),
  response_format: Type.Optional(
    Type.Union([
      strict({ type: Type.Literal("json_schema"), json_schema: strict(namedSchema) }),
      strict({ type: Type.Literal("json_object") }),
    ]),
  ),
  reasoning_effort: Type.Optional(Effort),
  // These two are OpenRouter's.
  reasoning: Type.Optional(strict({ effort: Effort })),
  provider: Type.Optional(Type.Object({})),
  prompt_cache_options: ExplicitCache,
  store: Type.Optional(Type.Boolean()),
  stream: Type.Optional(Type.Boolean()),
  stream_options: Type.Optional(strict({ include_usage: Type.Boolean() })),
});

export const chatCompletions: Wire = {
  ...openAiCommon,
  api: "openai-completions",
  path: /^\/v1\/chat\/completions$/,
  needsKey: false,
  parse(json) {
    const {
      model,
      messages,
      max_tokens,
      max_completion_tokens,
      response_format: format,
      stream = false,
      ...rest
    } = checked(Body, json);
    const [system, { content }] = messages.length === 2 ? messages : [undefined, messages[0]];
    return {
      model,
      system: system?.content,
      parts:
        typeof content === "string"
          ? [{ type: "text", text: content }]
          : content.map((part) => marked(toPart(part), part.prompt_cache_breakpoint ?? "cache_control" in part)),
      maxOutputTokens: max_completion_tokens ?? max_tokens,
      stream,
      output: format?.type === "json_schema" ? format.json_schema : undefined,
      effort: rest.reasoning_effort ?? rest.reasoning?.effort,
    };
  },
  whole(answer) {
    const message = { role: "assistant", content: answer.text, reasoning_content: answer.reasoning };
    const choices = [{ index: 0, message, finish_reason: answer.stopReason ?? FINISH_REASONS[answer.stop] }];
    return { object: "chat.completion", choices, usage: usageOf(answer) };
  },
  events: (answer, body) => ({
    opening: [
      chunk({ role: "assistant", content: "" }),
      ...(answer.reasoning ? [chunk({ content: null, reasoning_content: answer.reasoning })] : []),
      ...answer.pieces.map((content) => chunk({ content })),
    ],
    closing: [
      chunk({}, answer.stopReason ?? FINISH_REASONS[answer.stop]),
      body.stream_options ? dataEvent({ choices: [], usage: usageOf(answer) }) : "",
      "data: [DONE]\n\n",
    ],
  }),
  streamError: dataEvent({ error: { code: 502, message: "Provider disconnected" } }),
};

function toPart(content: Static<typeof Content>): RecordedPart {
  if (content.type === "text") return { type: "text", text: content.text };
  return dataUrlPart(content.type === "file" ? content.file.file_data : content.image_url.url);
}

function chunk(delta: object, finish_reason: string | null = null): string {
  return dataEvent({ object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason }] });
}

function usageOf({ usage }: Answer): object {
  return {
    prompt_tokens: usage.input,
    completion_tokens: usage.output,
    prompt_tokens_details: { cached_tokens: usage.cached },
  };
}

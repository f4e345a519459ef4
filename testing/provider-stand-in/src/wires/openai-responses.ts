import { type Static, Type } from "@sinclair/typebox";
import type { RecordedPart } from "../types.ts";
import { type Answer, checked, dataUrlPart, Effort, marked, namedEvent, strict, Text, type Wire } from "../wire.ts";
import { Detail, ExplicitCache, namedSchema, openAiCommon } from "./openai-common.ts";

const INCOMPLETE_REASONS = { complete: undefined, refusal: undefined, length: "max_output_tokens", unknown: "other" };

const prompt_cache_breakpoint = ExplicitCache;
const Content = Type.Union([
  strict({ type: Type.Literal("input_text"), text: Text, prompt_cache_breakpoint }),
  strict({ type: Type.Literal("input_image"), image_url: Text, detail: Detail, prompt_cache_breakpoint }),
  strict({ type: Type.Literal("input_file"), filename: Text, file_data: Text, prompt_cache_breakpoint }),
]);
const Body = strict({
  model: Text,
  instructions: Type.Optional(Text),
  input: Type.Tuple([strict({ role: Type.Literal("user"), content: Type.Array(Content, { minItems: 1 }) })]),
  max_output_tokens: Type.Optional(Type.Integer({ minimum: 16 })),
  reasoning: Type.Optional(strict({ effort: Effort })),
  text: Type.Optional(strict({ format: strict({ type: Type.Literal("json_schema"), ...namedSchema }) })),
  prompt_cache_options: ExplicitCache,
  store: Type.Optional(Type.Boolean()),
  stream: Type.Optional(Type.Boolean()),
});

export const openAiResponses: Wire = {
  ...openAiCommon,
  api: "openai-responses",
  path: /^\/v1\/responses$/,
  needsKey: true,
  parse(json) {
    const { model, instructions, input, max_output_tokens, text, reasoning, stream = false } = checked(Body, json);
    const parts = input[0].content.map((content) => marked(toPart(content), content.prompt_cache_breakpoint));
    return {
      model,
      system: instructions,
      parts,
      maxOutputTokens: max_output_tokens,
      stream,
      output: text?.format,
      effort: reasoning?.effort,
    };
  },
  whole,
  events(answer) {
    const { reasoning, pieces, stop } = answer;
    const message = (output_index: number, phase: string, deltas: string[]): string[] => [
      namedEvent("response.output_item.added", { output_index, item: { type: "message", phase, content: [] } }),
      ...deltas.map((delta) => namedEvent("response.output_text.delta", { output_index, delta })),
    ];
    return {
      opening: [
        namedEvent("response.created", { response: { status: "in_progress", output: [] } }),
        ...(reasoning
          ? [
              namedEvent("response.reasoning_summary_text.delta", { output_index: 0, delta: reasoning }),
              ...message(1, "commentary", [reasoning]),
            ]
          : []),
        ...message(reasoning ? 2 : 0, "final_answer", stop === "refusal" ? [] : pieces),
      ],
      closing: [namedEvent(`response.${statusOf(answer)}`, { response: whole(answer) })],
    };
  },
  streamError: namedEvent("response.failed", {
    response: { status: "failed", output: [], error: { code: "server_error", message: "The model failed." } },
  }),
};

function toPart(content: Static<typeof Content>): RecordedPart {
  if (content.type === "input_text") return { type: "text", text: content.text };
  return dataUrlPart(content.type === "input_image" ? content.image_url : content.file_data);
}

function statusOf({ stop, stopReason }: Answer): string {
  return (stopReason ?? INCOMPLETE_REASONS[stop]) ? "incomplete" : "completed";
}

function whole(answer: Answer): object {
  const { text, reasoning, stop, usage } = answer;
  const reason = answer.stopReason ?? INCOMPLETE_REASONS[stop];
  const part = stop === "refusal" ? { type: "refusal", refusal: text || "No." } : { type: "output_text", text };
  const thoughts = [
    { type: "reasoning", summary: [{ type: "summary_text", text: reasoning }] },
    { type: "message", phase: "commentary", content: [{ type: "output_text", text: reasoning }] },
  ];
  return {
    object: "response",
    status: statusOf(answer),
    error: null,
    incomplete_details: reason ? { reason } : null,
    output: [...(reasoning ? thoughts : []), { type: "message", phase: "final_answer", content: [part] }],
    usage: {
      input_tokens: usage.input,
      output_tokens: usage.output,
      input_tokens_details: { cached_tokens: usage.cached },
    },
  };
}

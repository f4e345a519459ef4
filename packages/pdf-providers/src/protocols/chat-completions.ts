import type { ChatCompletionChunk } from "openai/resources/chat/completions";
import { ReportedFailure } from "../classify-failure.ts";
import { OPENAI_DIALECT } from "../output/dialects.ts";
import { bearer, dataEvent, type Protocol, type ReplyEvent, toStop } from "../protocol.ts";
import { toUsage } from "../usage.ts";
import { OPTIONAL_FIELDS, toBody } from "./chat-completions-body.ts";
import { protocol as ollama } from "./ollama.ts";
import { openAiStream } from "./openai-client.ts";

/** OpenAI's own words come first in each list; the rest are from compatible servers. */
const FINISH_REASONS = {
  complete: ["stop", "end", "eos", "eos_token", "end_turn", "stop_sequence"],
  truncated: ["length", "model_length", "max_tokens", "model_context_window_exceeded"],
  refused: ["content_filter", "sensitive"],
};

const OLLAMA_FINGERPRINT = "fp_ollama";

/** A message as compatible servers really send it. Mistral's content can be a list of text and thinking chunks. */
interface Message {
  content?: string | { type: string; text?: string }[] | null;
  refusal?: string | null;
  reasoning?: unknown;
  reasoning_content?: unknown;
}

interface Chunk extends Pick<ChatCompletionChunk, "usage" | "system_fingerprint"> {
  object?: string;
  choices?: { delta?: Message; message?: Message; finish_reason?: string | null; error?: unknown }[];
}

export const protocol: Protocol = {
  headers: bearer,
  dialect: OPENAI_DIALECT,
  optionalFields: OPTIONAL_FIELDS,
  frame: dataEvent,
  async *stream(call) {
    const chunks = openAiStream<Chunk>(call, (client) => client.chat.completions.create(toBody(call)));
    let isOllama = false;
    for await (const chunk of chunks) {
      isOllama = chunk.system_fingerprint === OLLAMA_FINGERPRINT && call.model.baseUrl.endsWith("/v1");
      if (isOllama) break;
      yield readChunk(chunk);
    }
    // The server is Ollama, whose OpenAI-style endpoint may have dropped the document, so ask its native one.
    if (isOllama) {
      yield* ollama.stream({ ...call, model: { ...call.model, baseUrl: call.model.baseUrl.replace(/\/v1$/, "") } });
    }
  },
};

function readChunk(chunk: Chunk): ReplyEvent {
  const { choices, usage } = chunk;
  const choice = choices?.[0];
  if (chunk.object === "error" || choice?.error) throw new ReportedFailure(choice?.error ?? chunk);
  const { content, refusal, reasoning, reasoning_content } = choice?.delta ?? choice?.message ?? {};
  return {
    text: Array.isArray(content) ? content.map((part) => (part.type === "text" ? part.text : "")).join("") : content,
    reasoned: Boolean(reasoning || reasoning_content),
    refusal,
    usage: usage
      ? toUsage(usage.prompt_tokens, usage.completion_tokens, usage.prompt_tokens_details?.cached_tokens)
      : undefined,
    stop: toStop(choice?.finish_reason, FINISH_REASONS),
  };
}

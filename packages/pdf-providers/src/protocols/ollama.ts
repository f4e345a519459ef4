import type { Model } from "@openclaw/model-resolver";
import { field, ReportedFailure } from "../classify-failure.ts";
import { OLLAMA_DIALECT } from "../output/dialects.ts";
import { bearer, type Protocol, type ProtocolCall, type ReplyEvent, toStop } from "../protocol.ts";
import { ProviderError } from "../provider-error.ts";
import type { RequestPart } from "../types.ts";
import { toUsage } from "../usage.ts";

const DONE_REASONS = { complete: ["stop"], truncated: ["length"], refused: [] };

/** Ollama puts each image where the next of these stands in the text. */
const IMAGE_SLOT = "[img]";
/** A message that holds "[img-" is taken to have its images placed already, and gets none. */
const IMAGE_SLOT_LOOKALIKE = /\[(?=img[-\]])/g;

interface Chunk {
  message?: { content?: string; thinking?: string };
  done?: boolean;
  done_reason?: string;
  prompt_eval_count?: number;
  eval_count?: number;
  error?: unknown;
}

/** The native API. The OpenAI-style one cannot set the context, and drops what does not fit without a word. */
export const protocol: Protocol = {
  headers: bearer,
  dialect: OLLAMA_DIALECT,
  async *stream(call) {
    const { model, system, parts } = call;
    const images = parts.flatMap((part) => (part.type === "image" ? [call.base64(part.data)] : []));
    if (images.length > 0 && model.imagesGuessed) await checkVision(call);
    // One message for everything: a server too old to know `truncate` drops whole messages that do not fit.
    const user = { role: "user", content: parts.map(toText).join("\n\n"), ...(images.length > 0 && { images }) };
    const body = JSON.stringify({
      model: model.id,
      messages: system ? [{ role: "system", content: system }, user] : [user],
      format: call.output?.schema,
      think: call.effort,
      stream: true,
      truncate: false,
      shift: false,
      // The same for every request, since a change reloads the model.
      options: { num_ctx: loadedContext(model), num_predict: call.maxOutputTokens },
    });
    for await (const line of linesOf(await call.fetch(`${model.baseUrl}/api/chat`, { body }))) {
      if (line.trim()) yield readChunk(JSON.parse(line), call);
    }
  },
};

/** Ollama answers for a text-only model as if the images had not been sent. */
async function checkVision({ model, lookUp }: ProtocolCall): Promise<void> {
  const capabilities = field(await lookUp(`${model.baseUrl}/api/show`, { model: model.id }), "capabilities");
  if (Array.isArray(capabilities) && !capabilities.includes("vision")) {
    throw new ProviderError("images_unsupported", "The model does not take images.");
  }
}

const loadedContext = (model: Model): number => model.loadedContext ?? model.contextWindow;

function toText(part: RequestPart): string {
  return part.type === "text" ? part.text.replace(IMAGE_SLOT_LOOKALIKE, "[ ") : IMAGE_SLOT;
}

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  let unfinished = "";
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const [first, ...rest] = text.split("\n");
    const lines = [unfinished + first, ...rest];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
  yield unfinished;
}

function readChunk(chunk: Chunk, { model }: ProtocolCall): ReplyEvent {
  if (chunk.error) throw new ReportedFailure(chunk);
  // An older server cuts the prompt to the context's exact length, and answers anyway.
  if (chunk.prompt_eval_count === loadedContext(model)) {
    throw new ProviderError("context_overflow", `Ollama cut the request to ${loadedContext(model)} tokens.`);
  }
  return {
    text: chunk.message?.content,
    reasoned: Boolean(chunk.message?.thinking),
    usage: chunk.done ? toUsage(chunk.prompt_eval_count, chunk.eval_count) : undefined,
    stop: chunk.done ? toStop(chunk.done_reason ?? "stop", DONE_REASONS) : undefined,
  };
}

import type { Response, ResponseInputContent, ResponseStreamEvent } from "openai/resources/responses/responses";
import { ReportedFailure } from "../classify-failure.ts";
import { OPENAI_DIALECT } from "../output/dialects.ts";
import { bearer, dataEvent, type Protocol, type ProtocolCall, type ReplyEvent, toStop } from "../protocol.ts";
import type { RequestPart } from "../types.ts";
import { toUsage } from "../usage.ts";
import { CACHE_FIELDS, cacheMark, cacheOptions, imageUrl, namedSchema, openAiStream } from "./openai-client.ts";

const ENDINGS = {
  complete: ["completed"],
  truncated: ["max_output_tokens", "reasoning_deadline_exceeded"],
  refused: ["content_filter"],
};

export const protocol: Protocol = {
  headers: bearer,
  dialect: OPENAI_DIALECT,
  optionalFields: [...CACHE_FIELDS, "max_output_tokens"],
  // Only the reply's own status counts, not the event's.
  frame: (response) => dataEvent({ type: "response.completed", response: { status: null, ...response } }),
  stream: (call) =>
    readEvents(
      openAiStream(call, (client) =>
        client.responses.create({
          model: call.model.id,
          instructions: call.system,
          input: [{ role: "user", content: call.parts.map((part) => toContent(part, call)) }],
          max_output_tokens: call.rejectedFields.has("max_output_tokens") ? undefined : call.maxOutputTokens,
          reasoning: call.effort && { effort: call.effort },
          text: call.output && { format: { type: "json_schema", ...namedSchema(call.output) } },
          ...cacheOptions(call),
          // By default the provider would keep the documents for at least 30 days.
          store: false,
          stream: true,
        }),
      ),
    ),
};

function toContent(part: RequestPart, call: ProtocolCall): ResponseInputContent {
  const mark = cacheMark(part, call);
  if (part.type === "text") return { type: "input_text", text: part.text, ...mark };
  return { type: "input_image", image_url: imageUrl(part, call), detail: "high", ...mark };
}

async function* readEvents(events: AsyncIterable<ResponseStreamEvent>): AsyncGenerator<ReplyEvent> {
  const commentary = new Set<number>();
  let hasStreamed = false;
  for await (const event of events) {
    switch (event.type) {
      case "response.output_item.added":
        if (event.item.type === "message" && event.item.phase === "commentary") commentary.add(event.output_index);
        break;
      case "response.output_text.delta":
        if (commentary.has(event.output_index)) break;
        hasStreamed = true;
        yield { text: event.delta };
        break;
      case "error":
        throw new ReportedFailure(event);
      case "response.failed":
        yield readEnding(event.response, true);
        throw new ReportedFailure(event.response.error);
      case "response.completed":
      case "response.incomplete":
        yield readEnding(event.response, hasStreamed, event.type.slice("response.".length));
    }
  }
}

function readEnding(response: Response, hasStreamed: boolean, eventStatus?: string): ReplyEvent {
  const { output, usage, status = eventStatus, incomplete_details } = response;
  const content = (output ?? []).flatMap((item) =>
    item.type === "message" && item.phase !== "commentary" ? item.content : [],
  );
  return {
    text: hasStreamed ? "" : content.map((part) => (part.type === "output_text" ? part.text : "")).join(""),
    refusal: content.find((part) => part.type === "refusal")?.refusal,
    usage: toUsage(usage?.input_tokens, usage?.output_tokens, usage?.input_tokens_details?.cached_tokens),
    stop: toStop(incomplete_details?.reason ?? status, ENDINGS),
  };
}

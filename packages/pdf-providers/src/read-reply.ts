import type { AnswerText } from "./answer-text.ts";
import type { Exchange } from "./exchange.ts";
import type { ReplyEvent, Stop } from "./protocol.ts";
import { ProviderError } from "./provider-error.ts";
import { MAX_ANSWER_CHARACTERS, replyTooLarge } from "./reply-limits.ts";
import type { Usage } from "./types.ts";
import { toUsage } from "./usage.ts";

type Outcome = { usage: Usage } & ({ error: ProviderError } | { error?: undefined; truncated: boolean });

/** Reads one reply into `answer`, and judges whether it is one. Only the caller's own handlers can make this throw. */
export async function readReply(
  events: AsyncIterable<ReplyEvent>,
  exchange: Exchange,
  answer: AnswerText,
): Promise<Outcome> {
  let usage = toUsage();
  let refusal = "";
  let characters = 0;
  let stop: Stop | undefined;
  for await (const event of untilError(events)) {
    if ("thrown" in event) {
      const error = exchange.explain(event.thrown);
      // After the stop reason the answer is whole, and a failed connection loses only the token counts.
      if (stop && (error.code === "broken_off" || error.code === "stalled")) break;
      return { usage, error };
    }
    usage = event.usage ?? usage;
    characters += (event.text?.length ?? 0) + (event.refusal?.length ?? 0);
    if (characters > MAX_ANSWER_CHARACTERS) {
      return { usage, error: replyTooLarge(`${MAX_ANSWER_CHARACTERS.toLocaleString("en")} characters`) };
    }
    refusal += event.refusal ?? "";
    if (event.reasoned) answer.reasoned = true;
    if (event.text) answer.add(event.text);
    stop = event.stop ?? stop;
    // Some servers put a stop reason on every chunk of text, so only one that stands alone cuts the wait short.
    if (event.stop && !event.text) exchange.expectEnd();
  }
  if (exchange.arrivedWhole && answer.text) stop ??= { kind: "complete", reason: "" };
  // The SDKs end a stream without an error when it is closed early or aborted.
  if (!stop) return { usage, error: exchange.explain() };
  answer.end();
  const error = faultOf(stop, refusal, answer);
  return error ? { usage, error } : { usage, truncated: stop.kind === "truncated" };
}

/** Keeps the stream's errors apart from those of the loop that reads it. */
async function* untilError(events: AsyncIterable<ReplyEvent>): AsyncGenerator<ReplyEvent | { thrown: unknown }> {
  try {
    yield* events;
  } catch (thrown) {
    yield { thrown };
  }
}

function faultOf(stop: Stop, refusal: string, answer: AnswerText): ProviderError | undefined {
  if (refusal || stop.kind === "refused") {
    return new ProviderError("refused", `The model refused to answer: ${refusal || stop.reason}`);
  }
  if (stop.kind === "failed") {
    return new ProviderError("broken_off", `The model stopped before the answer was complete: ${stop.reason}`);
  }
  if (answer.text) return undefined;
  if (stop.reason === "model_context_window_exceeded") {
    return new ProviderError(
      "context_overflow",
      "The request left no room for an answer in the model's context window.",
    );
  }
  if (stop.reason === "reasoning_deadline_exceeded") {
    return new ProviderError(
      "reasoning_exhausted",
      "The provider's time for reasoning ran out before the answer began.",
    );
  }
  // The cap was reached with no text, so reasoning spent it, even where the stream showed none.
  if (stop.kind === "truncated") {
    const message =
      "Reasoning used up the output cap before the answer began. Raise the model's maxTokens or ask less.";
    return new ProviderError("reasoning_exhausted", message);
  }
  return new ProviderError("empty_answer", "The model returned no answer.");
}

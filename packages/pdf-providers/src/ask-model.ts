import { setTimeout as sleep } from "node:timers/promises";
import type { Credentials, Model } from "@openclaw/model-resolver";
import { Amendments } from "./amendments.ts";
import { AnswerText, mentionsReasoningTag } from "./answer-text.ts";
import { authenticate } from "./authentication.ts";
import { Exchange } from "./exchange.ts";
import { outputInstruction, readOutput, toWireOutput } from "./output/structured-output.ts";
import { defaultOutputCap } from "./output-cap.ts";
import type { Protocol } from "./protocol.ts";
import { ProviderError } from "./provider-error.ts";
import { readReply } from "./read-reply.ts";
import { retryDelay } from "./retry-delay.ts";
import type { AskOptions, ModelAnswer, ModelRequest, RequestPart } from "./types.ts";
import { addUsage, toUsage } from "./usage.ts";

const DEFAULT_TIMEOUT_MS = 15 * 60_000;
const DEFAULT_IDLE_TIMEOUT_MS = 5 * 60_000;
/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Each module imports its SDK, so none is loaded before it is needed. */
const PROTOCOLS: Record<Model["api"], () => Promise<{ protocol: Protocol }>> = {
  "anthropic-messages": () => import("./protocols/anthropic.ts"),
  "google-generative-ai": () => import("./protocols/google.ts"),
  "openai-responses": () => import("./protocols/openai-responses.ts"),
  "openai-completions": () => import("./protocols/chat-completions.ts"),
  ollama: () => import("./protocols/ollama.ts"),
  host: () => import("./protocols/host.ts"),
};

/** Starts loading a model's SDK, for a caller that has other work to wait for first. `askModel` reports any failure. */
export function preloadSdk({ api }: Model): void {
  PROTOCOLS[api]().catch(() => {});
}

/** Sends one request and returns the answer, retrying passing faults. Throws `ProviderError`, or the signal's reason. */
export async function askModel(
  model: Model,
  credentials: Credentials,
  request: ModelRequest,
  options: AskOptions = {},
): Promise<ModelAnswer> {
  if (!request.output) return sendWithRetries(model, credentials, request, options);
  // JSON is reshaped once it is whole, so its pieces would not join to the answer.
  const answer = await sendWithRetries(model, credentials, request, {
    ...options,
    onText: undefined,
    onDiscard: undefined,
  });
  options.onText?.(answer.text);
  return answer;
}

async function sendWithRetries(
  model: Model,
  credentials: Credentials,
  request: ModelRequest,
  options: AskOptions,
): Promise<ModelAnswer> {
  options.signal?.throwIfAborted();
  const startedAt = performance.now();
  const timeoutMs = timerLength(options.timeoutMs ?? DEFAULT_TIMEOUT_MS);
  const idleTimeoutMs = timerLength(options.idleTimeoutMs ?? DEFAULT_IDLE_TIMEOUT_MS);
  const deadline = AbortSignal.timeout(timeoutMs);
  const signal = options.signal ? AbortSignal.any([options.signal, deadline]) : deadline;

  const { protocol } = await PROTOCOLS[model.api]();
  const authentication = authenticate(credentials, protocol, model);
  const output = request.output && toWireOutput(request.output, protocol.dialect);
  const parts = [...withoutBlankText(request.parts), ...(output ? [outputInstruction(output)] : [])];
  const hasPdf = parts.some((part) => part.type === "pdf");
  if (hasPdf && !protocol.takesPdfs) throw new ProviderError("pdf_refused", `${model.api} does not take PDF files.`);
  const mayStartInReasoning = canStartInReasoning(model, parts);
  const amendments = new Amendments(model, protocol, {
    maxOutputTokens: request.maxOutputTokens ?? defaultOutputCap(model),
    effort: model.effort && (request.effort ?? model.effort),
    output: protocol.dialect && output,
  });
  const exchangeOptions = { authentication, route: credentials.route, protocol, hasPdf, idleTimeoutMs, signal };
  let usage = toUsage();

  for (let retries = 0; ; ) {
    const answer = new AnswerText(options, mayStartInReasoning);
    const exchange = new Exchange(exchangeOptions);
    const events = protocol.stream({
      ...amendments.settings,
      model,
      system: request.system?.toWellFormed() || undefined,
      parts,
      signal,
      hostSend: options.hostSend,
      fetch: exchange.fetch,
      lookUp: (url, question) => new Exchange(exchangeOptions).lookUp(url, question),
      base64: (bytes) => exchange.attachments.token(bytes),
    });
    const outcome = await readReply(events, exchange, answer).finally(() => exchange.close());
    usage = addUsage(usage, outcome.usage);
    options.signal?.throwIfAborted();
    if (!outcome.error) {
      amendments.remember();
      return { text: output ? readOutput(answer.text, output) : answer.text, truncated: outcome.truncated, usage };
    }

    // A caller without `onDiscard` cannot take back text that it has shown, so there can be no second try.
    const isTextShown = Boolean(answer.text && options.onText && !options.onDiscard);
    answer.discard();
    if (deadline.aborted) {
      throw new ProviderError("timed_out", `The model did not finish within ${timeoutMs / 1000} s.`, { usage });
    }
    if (!isTextShown && amendments.amendFor(outcome.error)) continue;

    const fault = protocol.reinterpret?.(outcome.error, credentials) ?? outcome.error;
    // Gateways often refuse a file without saying so, and its pages may still be sent.
    const code = hasPdf && fault.code === "bad_request" ? "pdf_refused" : fault.code;
    const { status, retryAfterMs } = fault;
    const error = new ProviderError(code, authentication.scrub(fault.message), { status, retryAfterMs, usage });
    const past = { retries: retries++, elapsedMs: performance.now() - startedAt };
    const delayMs = isTextShown ? undefined : retryDelay(error, past, { ...options, timeoutMs });
    if (delayMs === undefined) throw error;
    options.onRetry?.({ code, message: error.message, delayMs });
    await sleep(delayMs, undefined, { signal: options.signal }).catch(() => options.signal?.throwIfAborted());
  }
}

function timerLength(ms: number): number {
  return Math.min(Math.ceil(ms), MAX_TIMER_MS);
}

/** Providers reject a blank text block, and half of a surrogate pair, which a damaged font map can yield. */
function withoutBlankText(parts: readonly RequestPart[]): RequestPart[] {
  const kept: RequestPart[] = [];
  for (const part of parts) {
    const previous = kept.at(-1);
    if (part.type !== "text") kept.push(part);
    else if (part.text.trim()) kept.push({ ...part, text: part.text.toWellFormed() });
    else if (previous && part.endsCachedPrefix) kept[kept.length - 1] = { ...previous, endsCachedPrefix: true };
  }
  if (kept.length === 0) throw new ProviderError("bad_request", "The request has no content.");
  return kept;
}

/**
 * Whether a reply may begin inside reasoning whose `<think>` was in the chat template, as happens with open models.
 * Not if the request itself holds the closing tag, since the answer may then be quoting it.
 */
function canStartInReasoning({ api }: Model, parts: readonly RequestPart[]): boolean {
  if (api !== "openai-completions" && api !== "ollama") return false;
  return !parts.some((part) => part.type === "text" && mentionsReasoningTag(part.text));
}

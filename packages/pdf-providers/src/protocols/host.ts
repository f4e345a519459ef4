import { addAbortListener } from "node:events";
import { classifyFailure, field } from "../classify-failure.ts";
import type { Protocol, ProtocolCall } from "../protocol.ts";
import { ProviderError } from "../provider-error.ts";
import type { HostAnswer } from "../types.ts";
import { toUsage } from "../usage.ts";

/** Hands the request to the host's own function, for a model that none of the other protocols can reach. */
export const protocol: Protocol = {
  headers: () => ({}),
  async *stream(call) {
    const { text, truncated, usage } = await send(call).catch((error: unknown) => Promise.reject(failureOf(error)));
    yield {
      text,
      usage: toUsage(usage?.inputTokens, usage?.outputTokens, usage?.cachedInputTokens),
      stop: { kind: truncated ? "truncated" : "complete", reason: "" },
    };
  },
};

async function send(call: ProtocolCall): Promise<HostAnswer> {
  const { hostSend, model, system, maxOutputTokens, effort, signal } = call;
  if (!hostSend) throw new Error("no hostSend was given");
  const content = call.parts.map((part) =>
    part.type === "text"
      ? ({ type: "text", text: part.text } as const)
      : ({ type: "image", data: part.data, mimeType: part.mimeType } as const),
  );
  // The deadline holds even if the host ignores the signal.
  const aborted = Promise.withResolvers<never>();
  using _listener = addAbortListener(signal, () => aborted.reject(signal.reason));
  const request = { provider: model.provider, model: model.id, system, content, maxOutputTokens, effort, signal };
  const answer = await Promise.race([hostSend(request), aborted.promise]);
  if (typeof answer?.text !== "string") throw new Error("hostSend must resolve to { text }");
  return answer;
}

/** An error's wording and status are read as a provider's would be, so that an overflow still shrinks the parts. */
function failureOf(error: unknown): ProviderError {
  const message = String(field(error, "message") ?? error);
  const status = Number(field(error, "status") ?? field(error, "statusCode")) || undefined;
  const body = { message, code: field(error, "code"), reply: field(error, "responseBody") };
  const failure = classifyFailure({ body, status }, false);
  // With no status, nothing says that the fault will pass.
  return failure.code === "server_error" && !status ? new ProviderError("bad_request", message) : failure;
}

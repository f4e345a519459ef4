import type { ServerResponse } from "node:http";
import type { AnswerReply, RawReply, RecordedRequest, Reply } from "./types.ts";
import type { Answer, Wire } from "./wire.ts";

export function sendReply(response: ServerResponse, wire: Wire, request: RecordedRequest, reply: Reply): void {
  if (typeof reply === "string") sendAnswer(response, wire, request, { text: reply });
  else if ("status" in reply) sendRaw(response, reply);
  else if ("error" in reply) {
    const headers = reply.retryAfter === undefined ? undefined : { "retry-after": String(reply.retryAfter) };
    sendRaw(response, { ...wire.failure(reply.error, ""), headers });
  } else sendAnswer(response, wire, request, reply);
}

export function sendRaw(response: ServerResponse, { status, headers, body = "" }: RawReply): void {
  const isText = typeof body === "string";
  response.writeHead(status, { "content-type": isText ? "text/plain" : "application/json", ...headers });
  response.end(isText ? body : JSON.stringify(body));
}

function sendAnswer(response: ServerResponse, wire: Wire, request: RecordedRequest, reply: AnswerReply): void {
  const { text = "", reasoning, stop = "complete", stopReason, usage = { input: 10, output: 5 }, fault } = reply;
  if (fault === "silence") return;
  const pieces = (typeof text === "string" ? text.split(/(?<= )/) : text).filter(Boolean);
  const answer: Answer = { pieces, text: pieces.join(""), reasoning, stop, stopReason, usage: { cached: 0, ...usage } };
  if (reply.whole || !request.stream) return sendRaw(response, { status: 200, body: wire.whole(answer) });

  const { opening, closing } = wire.events(answer, request.body);
  response.writeHead(200, { "content-type": wire.streamType });
  response.write(opening.join(""), () => {
    if (fault === "reset") response.destroy();
    else if (fault === "close") response.end();
    else if (fault === "error") response.end(wire.streamError);
    else if (!fault) response.end(closing.join(""));
  });
}

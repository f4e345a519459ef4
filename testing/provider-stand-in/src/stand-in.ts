import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { checkLimits } from "./check-limits.ts";
import { sendRaw, sendReply } from "./send-reply.ts";
import type { Api, RecordedRequest, Reply, Responder, StandInOptions } from "./types.ts";
import { Rejection, type Wire } from "./wire.ts";
import { anthropic } from "./wires/anthropic.ts";
import { chatCompletions } from "./wires/chat-completions.ts";
import { google } from "./wires/google.ts";
import { ollama } from "./wires/ollama.ts";
import { openAiResponses } from "./wires/openai-responses.ts";

const WIRES: readonly Wire[] = [anthropic, google, openAiResponses, chatCompletions, ollama];
export const APIS: readonly Api[] = WIRES.map((wire) => wire.api);

export interface StandIn extends AsyncDisposable {
  /** Every well-formed request, those that broke a limit included. */
  readonly requests: RecordedRequest[];
  baseUrl(api: Api): string;
  /** An entry for a config's `models.providers`. */
  providerConfig<Entry = never>(
    api: Api,
    models?: Entry[],
  ): { baseUrl: string; api: Api; apiKey: string; models: Entry[] };
  /** Queues one reply for each of the next requests that pass the checks. */
  reply(...replies: Reply[]): void;
  /** Sets what answers when the queue is empty. At first that is "ok". */
  respond(responder: Responder): void;
  close(): Promise<void>;
}

/** Starts one loopback server that speaks all five protocols. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const requests: RecordedRequest[] = [];
  const queue: Reply[] = [];
  let responder: Responder = () => "ok";

  async function handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = "", method, headers } = incoming;
    const closed = new Promise<void>((resolve) => response.once("close", resolve));
    const bytes = await buffer(incoming);
    const receivedAt = performance.now();
    if (url === "/api/show") {
      return sendRaw(response, {
        status: 200,
        body: { capabilities: ["completion", ...(options.textOnly ? [] : ["vision"])] },
      });
    }
    const wire = WIRES.find(({ path }) => method === "POST" && path.test(url));
    if (!wire) return sendRaw(response, { status: 404, body: `No route for ${method} ${url}` });
    try {
      if (headers["content-type"] !== "application/json") throw new Rejection("invalid", "expected application/json");
      const body = JSON.parse(bytes.toString());
      const prompt = wire.parse(body, url, headers);
      const text = prompt.parts.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n\n");
      const request = {
        ...prompt,
        api: wire.api,
        text,
        apiKey: wire.key(headers),
        url,
        headers,
        body,
        receivedAt,
        closed,
      };
      requests.push(request);
      checkLimits(request, bytes.length, wire, options);
      sendReply(response, wire, request, queue.shift() ?? (await responder(request)));
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      sendRaw(response, wire.failure(error.kind, error.message));
    }
  }

  const listener = (incoming: IncomingMessage, response: ServerResponse): void => {
    handle(incoming, response).catch((error: unknown) => sendRaw(response, { status: 400, body: String(error) }));
  };
  const { tls } = options;
  const server = tls
    ? createTlsServer({ ...tls, requestCert: tls.ca !== undefined }, listener)
    : createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `${tls ? "https" : "http"}://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const baseUrl = (api: Api): string => `${origin}${WIRES.find((wire) => wire.api === api)?.basePath}`;
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return {
    requests,
    baseUrl,
    providerConfig: (api, models = []) => ({
      baseUrl: baseUrl(api),
      api,
      apiKey: options.apiKey ?? "test-key",
      models,
    }),
    reply(...replies) {
      queue.push(...replies);
    },
    respond(next) {
      responder = next;
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

import type { Route } from "@openclaw/model-resolver";
import { Attachments } from "./attachments.ts";
import type { Authentication } from "./authentication.ts";
import { classifyFailure, field, ReportedFailure } from "./classify-failure.ts";
import { connectionFailure, isFetchTimeout, rootCause, stalled } from "./connection-errors.ts";
import type { Protocol } from "./protocol.ts";
import { ProviderError } from "./provider-error.ts";
import { isStream, replyMeter } from "./reply-limits.ts";
import { type Connection, connect } from "./route.ts";

const MAX_REDIRECTS = 3;
/** The redirects that keep the method and the body. */
const REPEATING_REDIRECTS = new Set([307, 308]);
/** After the stop reason only token counts can follow, and they are not worth a long wait. */
const TRAILER_WAIT_MS = 2000;

interface ExchangeOptions {
  authentication: Authentication;
  route: Route | undefined;
  protocol: Protocol;
  hasPdf: boolean;
  idleTimeoutMs: number;
  signal: AbortSignal;
}

/**
 * The HTTP side of one try. An SDK supplies only the URL and the body: its headers are dropped, since it fills them
 * from the environment. Failures are noted here, since the SDKs wrap some and swallow others.
 */
export class Exchange {
  readonly attachments = new Attachments();
  /** The reply was one whole JSON value, so it cannot have broken off. */
  arrivedWhole = false;
  readonly #options: ExchangeOptions;
  readonly #controller = new AbortController();
  #connection: Connection | undefined;
  #idleTimer: NodeJS.Timeout | undefined;
  #started = false;
  #failure: ProviderError | undefined;

  constructor(options: ExchangeOptions) {
    this.#options = options;
  }

  readonly fetch: typeof fetch = async (input, init) => {
    const { idleTimeoutMs, signal } = this.#options;
    this.#started = true;
    this.#allowSilence(idleTimeoutMs);
    const signals = [signal, this.#controller.signal, ...(init?.signal ? [init.signal] : [])];
    try {
      return await this.#receive(
        await this.#send(new URL(String(input)), String(init?.body), AbortSignal.any(signals)),
      );
    } catch (error) {
      this.#failure ??= this.explain(error);
      throw this.#failure;
    }
  };

  /** Posts one small question in place of a model request, and closes. Gives the reply's JSON, or `undefined` for any failure. */
  lookUp(url: string, question: object): Promise<unknown> {
    const signal = AbortSignal.any([this.#options.signal, this.#controller.signal]);
    this.#allowSilence(this.#options.idleTimeoutMs);
    return this.#send(new URL(url), JSON.stringify(question), signal)
      .then((response) => new Response(response.body?.pipeThrough(this.#watch("application/json"))).json())
      .catch(() => undefined)
      .finally(() => this.close());
  }

  /** The model has stopped, so little more is expected. */
  expectEnd(): void {
    this.#allowSilence(Math.min(TRAILER_WAIT_MS, this.#options.idleTimeoutMs));
  }

  /** Names the reason why a reply threw `error`, or just ended, before its stop reason. */
  explain(error?: unknown): ProviderError {
    if (this.#failure) return this.#failure;
    if (error instanceof ProviderError) return error;
    if (error instanceof ReportedFailure) return classifyFailure(error, this.#options.hasPdf);
    if (!this.#started) return new ProviderError("bad_request", `The request could not be built: ${rootCause(error)}`);
    if (isFetchTimeout(error)) return stalled();
    return new ProviderError("broken_off", "The reply broke off before the answer was complete.");
  }

  close(): void {
    clearTimeout(this.#idleTimer);
    this.#controller.abort();
    this.#connection?.close();
  }

  #allowSilence(ms: number): void {
    clearTimeout(this.#idleTimer);
    this.#idleTimer = setTimeout(() => this.#abort(stalled()), ms);
  }

  #abort(failure: ProviderError): void {
    this.#failure ??= failure;
    this.#controller.abort();
  }

  async #send(url: URL, json: string, signal: AbortSignal, redirects = 0): Promise<Response> {
    const { length, body } = this.attachments.fill(json);
    const headers = new Headers(this.#options.authentication.headers);
    headers.set("content-length", String(length));
    // With credentials allowed, fetch may meet a 401 by trying to resend the body, and fail because it is a stream.
    const init = {
      method: "POST",
      headers: Object.fromEntries(headers),
      body,
      duplex: "half",
      redirect: "manual",
      credentials: "omit",
      signal,
    } as const;
    const response = await this.#post(url, init).catch((error: unknown) => {
      if (this.explain(error).code === "stalled") throw error;
      const proxy = URL.parse(this.#options.route?.proxy?.url ?? "");
      throw connectionFailure(error, proxy ? `${url.host} through the proxy ${proxy.host}` : url.host, length);
    });
    const { status } = response;
    if (status < 300 || status >= 400) return response;

    await response.body?.cancel();
    const target = URL.parse(response.headers.get("location") ?? "", url.href);
    if (target?.origin === url.origin && REPEATING_REDIRECTS.has(status) && redirects < MAX_REDIRECTS) {
      return this.#send(target, json, signal, redirects + 1);
    }
    const message = `The server redirected to ${target?.origin ?? "a malformed address"}, which was not followed. Check the provider's baseUrl.`;
    throw new ProviderError("bad_response", message, { status });
  }

  async #post(url: URL, init: RequestInit): Promise<Response> {
    this.#connection ??= await connect(this.#options.route);
    return this.#connection.fetch(url, init);
  }

  async #receive(raw: Response): Promise<Response> {
    const { status, headers } = raw;
    const type = headers.get("content-type")?.toLowerCase() ?? "";
    const response = new Response(raw.body?.pipeThrough(this.#watch(type)), { headers: [...headers] });
    const isWebPage = type.includes("text/html");
    if (!raw.ok) {
      // The status stands even if the body never arrives.
      const text = isWebPage ? "" : await response.text().catch(() => "");
      this.#failure = classifyFailure({ body: parseJson(text) ?? text, status, headers }, this.#options.hasPdf);
      throw this.#failure;
    }
    if (isWebPage) {
      throw new ProviderError("bad_response", "The server answered with a web page. Check the provider's baseUrl.");
    }
    return isStream(type) ? response : this.#asStream(await response.text());
  }

  /** Some servers and proxies ignore `stream`, and others label a stream as JSON. */
  #asStream(text: string): Response {
    const body = parseJson(text);
    if (typeof body !== "object" || body === null) return new Response(text);
    // Google's chunks come as a list when a gateway drops the request for events.
    const replies: object[] = [body].flat();
    const failure = replies.find((reply) => field(reply, "error") || field(reply, "object") === "error");
    if (failure) throw new ReportedFailure(failure);
    const { frame } = this.#options.protocol;
    this.arrivedWhole = frame !== undefined && replies.length === 1;
    return new Response(frame ? replies.map(frame).join("") : JSON.stringify(body));
  }

  #watch(contentType: string): TransformStream<Uint8Array, Uint8Array> {
    const meter = replyMeter(contentType);
    return new TransformStream({
      transform: (chunk, controller) => {
        this.#idleTimer?.refresh();
        const excess = meter(chunk);
        if (!excess) return controller.enqueue(chunk);
        this.#abort(excess);
        controller.error(excess);
      },
    });
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

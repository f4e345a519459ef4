import http, { type IncomingMessage, type RequestOptions, STATUS_CODES } from "node:http";
import https from "node:https";
import { unescape as percentDecode } from "node:querystring";
import { pipeline, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { guardedConnection } from "./connect.ts";
import { Refusal } from "./errors.ts";
import { followsOpenClaw } from "./openclaw-folders.ts";
import type { LoadOptions, ReferencePolicy } from "./policy.ts";
import { checkSize, readCapped } from "./size-cap.ts";
import { untilAborted } from "./until-aborted.ts";

const DEFAULT_TIMEOUT_MS = 120_000;
const DEFAULT_MAX_REDIRECTS = 5;
const OPENCLAW_MAX_REDIRECTS = 3;
const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);
const MISSING_STATUSES = new Set([404, 410]);
const HEADERS = { accept: "application/pdf, */*;q=0.8", "accept-encoding": "gzip, br", "user-agent": "openclaw-pdf" };
const DECODERS = new Map<string, () => Transform>([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

export async function download(address: string, policy: ReferencePolicy, options: LoadOptions): Promise<Uint8Array> {
  const timeoutMs = policy.downloadTimeoutMs ?? DEFAULT_TIMEOUT_MS;
  const deadline = AbortSignal.timeout(timeoutMs);
  const signal = options.signal ? AbortSignal.any([options.signal, deadline]) : deadline;
  let response: IncomingMessage | undefined;
  try {
    response = await followRedirects(new URL(address), policy, signal);
    const bytes = await readBody(response, options.maxBytes);
    // A body with no declared length seems to end normally when the deadline cuts it off.
    signal.throwIfAborted();
    return bytes;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (deadline.aborted) throw new Refusal("timeout", `the download did not finish in ${timeoutMs / 1000} s`);
    throw new Refusal("download_failed", `the download failed (${describeFailure(error as NodeJS.ErrnoException)})`);
  } finally {
    response?.destroy();
  }
}

async function followRedirects(start: URL, policy: ReferencePolicy, signal: AbortSignal): Promise<IncomingMessage> {
  const { maxRedirects = followsOpenClaw(policy) ? OPENCLAW_MAX_REDIRECTS : DEFAULT_MAX_REDIRECTS } = policy;
  let url = start;
  for (let redirects = 0; redirects <= maxRedirects; redirects++) {
    const connection = await untilAborted(guardedConnection(url, policy, signal), signal);
    // A login goes only to the origin that it was typed for.
    const response = await get(url, connection, url.origin === start.origin ? start : url, signal);
    const { statusCode = 0, headers } = response;
    if (!REDIRECT_STATUSES.has(statusCode) || !headers.location) return response;
    response.destroy();
    // Node reads headers as Latin-1, and servers write names in UTF-8.
    const next = URL.parse(Buffer.from(headers.location, "latin1").toString(), url.href);
    if (!next || !/^https?:$/.test(next.protocol)) {
      throw new Refusal("url_not_allowed", "it redirects to something that is not an http or https address");
    }
    url = next;
  }
  throw new Refusal("download_failed", `it redirects more than ${maxRedirects} times`);
}

function get(url: URL, connection: RequestOptions, login: URL, signal: AbortSignal): Promise<IncomingMessage> {
  const auth = login.username || login.password ? percentDecode(`${login.username}:${login.password}`) : undefined;
  const options = { ...connection, auth, headers: { ...HEADERS, host: url.host }, signal };
  return new Promise((resolve, reject) => {
    const client = url.protocol === "https:" ? https : http;
    client.get(url.origin + url.pathname + url.search, options, resolve).on("error", reject);
  });
}

function readBody(response: IncomingMessage, maxBytes: number): Promise<Uint8Array> {
  const { statusCode = 0, headers } = response;
  if (statusCode !== 200 && statusCode !== 203) {
    const status = `${statusCode} ${STATUS_CODES[statusCode] ?? ""}`.trim();
    throw new Refusal(
      MISSING_STATUSES.has(statusCode) ? "not_found" : "download_failed",
      `the server answered ${status}`,
    );
  }
  const decoder = DECODERS.get(headers["content-encoding"]?.toLowerCase() ?? "");
  // The pipeline passes any error on to the stream that is read.
  if (decoder)
    return readCapped(
      pipeline(response, decoder(), () => {}),
      maxBytes,
    );
  checkSize(Number(headers["content-length"] ?? 0), maxBytes);
  return readCapped(response, maxBytes);
}

function describeFailure({ code, message }: NodeJS.ErrnoException): string {
  if (code === "ENOTFOUND") return "no such host";
  if (code === "ECONNREFUSED") return "connection refused";
  if (code === "ECONNRESET") return "the connection closed before the end";
  return message || String(code);
}

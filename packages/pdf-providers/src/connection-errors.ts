import { field } from "./classify-failure.ts";
import { ProviderError } from "./provider-error.ts";

/** The lowest limit on a request's size in common use, which is nginx's default. */
const LARGE_BODY_BYTES = 1024 * 1024;
const NODE_TIMEOUT_CODES = new Set(["UND_ERR_HEADERS_TIMEOUT", "UND_ERR_BODY_TIMEOUT"]);

/** Whether fetch gave up on a silent server by itself. */
export function isFetchTimeout(error: unknown): boolean {
  return NODE_TIMEOUT_CODES.has(String(field(field(error, "cause"), "code")));
}

/** A proxy that refuses a large body often hangs up at once, and its 413 is lost with the connection. */
export function connectionFailure(error: unknown, host: string, bodyBytes: number): ProviderError {
  if (bodyBytes > LARGE_BODY_BYTES && field(field(error, "cause"), "syscall") === "write") {
    const message = `${host} hung up during a request of ${Math.round(bodyBytes / 1e6)} MB, which may be too large for it.`;
    return new ProviderError("request_too_large", message);
  }
  return new ProviderError("connection_failed", `The connection to ${host} failed: ${rootCause(error)}`);
}

export function stalled(): ProviderError {
  return new ProviderError("stalled", "The server went silent before the answer was complete.");
}

export function rootCause(error: unknown): string {
  const cause = field(error, "cause");
  return cause ? rootCause(cause) : String(field(error, "message") || field(error, "code"));
}

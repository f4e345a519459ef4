import type { Usage } from "./types.ts";

export type ProviderErrorCode =
  // A smaller or different request may succeed on the same model.
  | "context_overflow"
  | "request_too_large"
  | "too_many_images"
  | "image_too_large"
  | "images_unsupported"
  | "pdf_refused"
  // Passing faults, which have been retried before they are thrown.
  | "rate_limited"
  | "server_error"
  | "connection_failed"
  | "broken_off"
  | "stalled"
  // Another model is needed.
  | "timed_out"
  | "quota_exceeded"
  | "auth_failed"
  | "model_not_found"
  | "bad_request"
  | "bad_response"
  | "refused"
  | "empty_answer"
  | "reasoning_exhausted";

interface ProviderErrorDetails {
  status?: number;
  retryAfterMs?: number;
  usage?: Usage;
}

/** A failed request. It has no `cause`, because the SDKs' errors can hold keys and request bodies. */
export class ProviderError extends Error {
  override readonly name = "ProviderError";
  readonly code: ProviderErrorCode;
  readonly category = "model";
  /** The HTTP status, where the failure had one. */
  readonly status: number | undefined;
  /** How long the provider asked callers to wait. */
  readonly retryAfterMs: number | undefined;
  /** What the failed tries cost. */
  readonly usage: Usage | undefined;

  constructor(code: ProviderErrorCode, message: string, details: ProviderErrorDetails = {}) {
    super(message);
    this.code = code;
    this.status = details.status;
    this.retryAfterMs = details.retryAfterMs;
    this.usage = details.usage;
  }
}

import {
  BAD_REQUEST_WORDING,
  CODES_BY_WORDING,
  FILTER_WORDING,
  PDF_WORDING,
  RATE_LIMIT_WORDING,
} from "./failure-wordings.ts";
import { ProviderError, type ProviderErrorCode } from "./provider-error.ts";

const CODES_BY_STATUS: Readonly<Record<number, ProviderErrorCode>> = {
  401: "auth_failed",
  402: "quota_exceeded",
  403: "auth_failed",
  404: "model_not_found",
  407: "auth_failed",
  408: "server_error",
  409: "server_error",
  413: "request_too_large",
};

const HEADLINES: Partial<Record<ProviderErrorCode, string>> = {
  quota_exceeded: "The account is out of quota or credit",
  auth_failed: "The provider did not accept the credentials",
  request_too_large: "The request is too large",
  context_overflow: "The request does not fit the model's context window",
  too_many_images: "The request has too many images",
  image_too_large: "An image is too large",
  images_unsupported: "The model does not take images",
  pdf_refused: "The provider refused the PDF",
  refused: "The provider's filter refused the request",
  rate_limited: "The provider's rate limit was reached",
  model_not_found: "The model or endpoint was not found",
  bad_request: "The provider rejected the request",
};

/** Validation errors quote the offending input under these keys, and ours is the user's document. */
const ECHO_KEYS = new Set(["input", "body", "request"]);

export interface Failure {
  /** Parsed JSON in any provider's shape, or plain text. */
  body: unknown;
  status?: number;
  headers?: Headers;
}

/** An error that a provider reported inside a successful response. */
export class ReportedFailure extends Error {
  readonly body: unknown;

  constructor(body: unknown) {
    super("The provider reported an error.");
    this.body = body;
  }
}

export function classifyFailure({ body, status, headers }: Failure, hasPdf: boolean): ProviderError {
  const wording = withoutEchoes(body);
  const error = field(body, "error") ?? body;
  const innerCode = field(error, "code");
  const anyStatus = status ?? (typeof innerCode === "number" && innerCode >= 400 ? innerCode : undefined);
  const code = codeOf(wording, anyStatus, hasPdf);
  const detail = withoutEchoes(field(error, "message") ?? error);
  const headline = `${HEADLINES[code] ?? "The provider failed"}${anyStatus ? ` (HTTP ${anyStatus})` : ""}`;
  return new ProviderError(code, detail ? `${headline}: ${detail}` : headline, {
    status: anyStatus,
    retryAfterMs: retryAfterMs(headers, wording),
  });
}

export function field(value: unknown, name: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, name) : undefined;
}

function codeOf(wording: string, status: number | undefined, hasPdf: boolean): ProviderErrorCode {
  const byWording = CODES_BY_WORDING.find(([, patterns]) => patterns.some((pattern) => pattern.test(wording)))?.[0];
  // Rate limits speak of tokens and images too, and only these two kinds of 429 will not pass.
  if (status === 429 && byWording !== "quota_exceeded" && byWording !== "request_too_large") return "rate_limited";
  if (byWording) return byWording;
  const byStatus = status && CODES_BY_STATUS[status];
  if (byStatus) return byStatus;
  if (status === undefined && RATE_LIMIT_WORDING.test(wording)) return "rate_limited";
  if (FILTER_WORDING.test(wording)) return "refused";
  if (wording.includes("reasoning_deadline_exceeded")) return "reasoning_exhausted";
  if (status === undefined ? !BAD_REQUEST_WORDING.test(wording) : status >= 500) return "server_error";
  return hasPdf && PDF_WORDING.test(wording) ? "pdf_refused" : "bad_request";
}

function withoutEchoes(value: unknown): string {
  if (typeof value === "string") return value;
  return JSON.stringify(value, (key, inner) => (ECHO_KEYS.has(key) ? undefined : inner)) ?? "";
}

function retryAfterMs(headers: Headers | undefined, wording: string): number | undefined {
  const retryAfter = headers?.get("retry-after") || undefined;
  const wait = [
    Number(headers?.get("retry-after-ms") || undefined),
    Number(retryAfter) * 1000,
    Date.parse(retryAfter ?? "") - Date.now(),
    Number(/"retryDelay":"([\d.]+)s"/.exec(wording)?.[1]) * 1000, // Google's RetryInfo
  ].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

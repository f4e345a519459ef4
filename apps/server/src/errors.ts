import { type ErrorCategory, type PdfToolError, type PdfToolErrorCode, toPdfToolError } from "@openclaw/pdf-tool";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Context } from "./context.ts";
import type { Failure } from "./schemas.ts";

const CATEGORIES = {
  invalid_body: "usage",
  invalid_parameter: "usage",
  pdf_required: "usage",
  too_many_pdfs: "usage",
  no_such_endpoint: "usage",
  method_not_allowed: "usage",
  unsupported_media_type: "usage",
  upload_timeout: "input",
  body_too_large: "input",
  unauthorized: "denied",
  host_not_allowed: "denied",
  origin_not_allowed: "denied",
  model_not_allowed: "denied",
  aborted: "cancelled",
  timeout: "cancelled",
  overloaded: "unavailable",
  shutting_down: "unavailable",
} as const;

type OwnCode = keyof typeof CATEGORIES;

/** A failure that the server itself finds. */
export class RequestError extends Error {
  override readonly name = "RequestError";
  readonly code: OwnCode;
  readonly category: (typeof CATEGORIES)[OwnCode];

  constructor(code: OwnCode, message: string) {
    super(message);
    this.code = code;
    this.category = CATEGORIES[code];
  }
}

const STATUS_BY_CATEGORY: Record<ErrorCategory | RequestError["category"], ContentfulStatusCode> = {
  usage: 400,
  cancelled: 400,
  denied: 403,
  input: 422,
  document: 422,
  password: 422,
  unfit: 422,
  setup: 500,
  internal: 500,
  model: 502,
  unavailable: 503,
};

/** Where HTTP has a more exact status than the category's. */
const STATUS_BY_CODE: Partial<Record<PdfToolErrorCode | OwnCode, ContentfulStatusCode>> = {
  invalid_reference: 400,
  unsupported_pdf_reference: 400,
  unauthorized: 401,
  no_such_endpoint: 404,
  not_found: 404,
  method_not_allowed: 405,
  upload_timeout: 408,
  body_too_large: 413,
  too_large: 413,
  unsupported_media_type: 415,
  worker_crashed: 500,
  no_model: 501,
  download_failed: 502,
  timeout: 504,
  timed_out: 504,
};

const coded = (error: unknown): RequestError | PdfToolError =>
  error instanceof RequestError ? error : toPdfToolError(error);

/** What a client is told. An unexpected error may say anything, so it goes to the log only. */
export function describeFailure(c: Context, error: unknown): Failure {
  const failure = coded(error);
  const { code, category, message } = failure;
  const { parameter, problem } = failure instanceof RequestError ? {} : failure;
  c.set("errorCode", code);
  if (code !== "internal_error")
    return { error: { code, category, message, ...(parameter && { parameter, problem }) } };
  console.error(error instanceof Error ? error.stack : message);
  return { error: { code, category, message: "The server failed unexpectedly. Its log has the cause." } };
}

export function errorResponse(error: unknown, c: Context): Response {
  const { code, category } = coded(error);
  const status = STATUS_BY_CODE[code] ?? STATUS_BY_CATEGORY[category];
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  if (status === 408) c.header("Connection", "close");
  if (status === 503) c.header("Retry-After", "1");
  return c.json(describeFailure(c, error), status);
}

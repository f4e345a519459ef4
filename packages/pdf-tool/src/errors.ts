import type { ExtractError } from "@openclaw/document-extract";
import type { ModelError } from "@openclaw/model-resolver";
import type { PageSpecError } from "@openclaw/page-spec";
import type { AnswerError, PlanError } from "@openclaw/pdf-context";
import type { ProviderError } from "@openclaw/pdf-providers";
import type { PdfReferenceError } from "@openclaw/pdf-reference";
import type { Attempt } from "./schemas.ts";

const CATEGORIES = {
  pdf_required: "usage",
  too_many_pdfs: "usage",
  invalid_parameter: "usage",
  native_pages_unsupported: "usage",
  native_password_unsupported: "usage",
  all_models_failed: "model",
  aborted: "cancelled",
  internal_error: "internal",
} as const;

type OwnCode = keyof typeof CATEGORIES;
type PackageError =
  PageSpecError | PdfReferenceError | ExtractError | ModelError | PlanError | AnswerError | ProviderError;

export type PdfToolErrorCode = OwnCode | PackageError["code"];
/** What kind of thing went wrong, and so who can mend it. */
export type ErrorCategory = (typeof CATEGORIES)[OwnCode] | PackageError["category"];

/** What makes an error one of this project's. It is a shape, so that no package has to import another's class. */
interface ErrorKind {
  code: PdfToolErrorCode;
  category: ErrorCategory;
}

type Details = ErrorOptions & Partial<Pick<PdfToolError, "attempts" | "parameter" | "problem">>;

/** Everything that this package throws. The message stands alone, since an agent sees nothing else. */
export class PdfToolError extends Error implements ErrorKind {
  override readonly name: "PdfToolError" | "AbortError";
  readonly code: PdfToolErrorCode;
  readonly category: ErrorCategory;
  /** The models that failed. Empty when the fault was not a model's. */
  readonly attempts: readonly Attempt[];
  /** The parameter that is wrong, or that would raise the limit. */
  readonly parameter: string | undefined;
  /** The message without any mention of `parameter`, for an app that has its own name for it. */
  readonly problem: string;

  /** `kind` is one of this package's codes, or the error whose code and category are passed on. */
  constructor(kind: OwnCode | ErrorKind, message: string, details: Details = {}) {
    super(message, details);
    this.code = typeof kind === "string" ? kind : kind.code;
    this.category = typeof kind === "string" ? CATEGORIES[kind] : kind.category;
    // Hosts tell cancellation from failure by this name.
    this.name = this.code === "aborted" ? "AbortError" : "PdfToolError";
    this.attempts = details.attempts ?? [];
    this.parameter = details.parameter;
    this.problem = details.problem ?? message;
  }
}

export const invalidParameter = (parameter: string, problem: string): PdfToolError =>
  new PdfToolError("invalid_parameter", `${parameter}: ${problem}`, { parameter, problem });

/** Gives an error from any of this project's packages the one class, keeping its code and category. */
export function toPdfToolError(error: unknown, signal?: AbortSignal): PdfToolError {
  if (signal?.aborted) return new PdfToolError("aborted", "The call was cancelled.", { cause: signal.reason });
  if (error instanceof PdfToolError) return error;
  const { code, category, message = String(error) } = Object(error) as Partial<PdfToolError>;
  return new PdfToolError(code && category ? { code, category } : "internal_error", message, { cause: error });
}

export async function withToolErrors<Result>(
  signal: AbortSignal | undefined,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    signal?.throwIfAborted();
    return await work();
  } catch (error) {
    throw toPdfToolError(error, signal);
  }
}

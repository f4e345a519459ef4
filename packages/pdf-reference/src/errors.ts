const CATEGORIES = {
  path_not_allowed: "denied",
  url_not_allowed: "denied",
  invalid_reference: "input",
  unsupported_pdf_reference: "input",
  not_found: "input",
  not_a_file: "input",
  unreadable: "input",
  download_failed: "input",
  timeout: "input",
  too_large: "input",
  not_a_pdf: "input",
} as const;

export type PdfReferenceErrorCode = keyof typeof CATEGORIES;

export class PdfReferenceError extends Error {
  override readonly name = "PdfReferenceError";
  readonly code: PdfReferenceErrorCode;
  readonly category: (typeof CATEGORIES)[PdfReferenceErrorCode];

  constructor(code: PdfReferenceErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.category = CATEGORIES[code];
  }
}

/** Thrown by the readers, which know the cause. `withFileName` adds the file. */
export class Refusal extends Error {
  readonly code: PdfReferenceErrorCode;

  constructor(code: PdfReferenceErrorCode, reason: string) {
    super(reason);
    this.code = code;
  }
}

const SYSTEM_REFUSALS: Record<string, [PdfReferenceErrorCode, string]> = {
  ENOENT: ["not_found", "file not found"],
  ENOTDIR: ["not_found", "file not found"],
  EACCES: ["unreadable", "permission denied"],
  EPERM: ["unreadable", "permission denied"],
  ELOOP: ["unreadable", "its symbolic links form a loop"],
  ENAMETOOLONG: ["invalid_reference", "the name is too long"],
};

/** Any failure as an error whose message starts with the file's display name. */
export function withFileName(display: string, error: unknown): PdfReferenceError {
  if (error instanceof Refusal) return new PdfReferenceError(error.code, `${display}: ${error.message}`);
  const { code = "", message = String(error) } = Object(error) as Partial<NodeJS.ErrnoException>;
  const [ownCode, reason] = SYSTEM_REFUSALS[code] ?? ["unreadable", `could not be read (${message})`];
  return new PdfReferenceError(ownCode, `${display}: ${reason}`, { cause: error });
}

import { MAX_NAME_CHARACTERS, shortened } from "./limits.ts";

const CATEGORIES = {
  page_out_of_range: "usage",
  invalid_option: "usage",
  not_a_pdf: "input",
  password_required: "password",
  password_incorrect: "password",
  damaged_pdf: "document",
  limit_exceeded: "document",
  render_failed: "document",
  timeout: "document",
  worker_crashed: "document",
  ocr_unavailable: "setup",
  closed: "internal",
} as const;

export type ExtractErrorCode = keyof typeof CATEGORIES;

export class ExtractError extends Error {
  override readonly name = "ExtractError";
  readonly code: ExtractErrorCode;
  readonly category: (typeof CATEGORIES)[ExtractErrorCode];

  constructor(code: ExtractErrorCode, message: string, options?: ErrorOptions) {
    // A message may quote the file.
    super(shortened(message, MAX_NAME_CHARACTERS), options);
    this.code = code;
    this.category = CATEGORIES[code];
  }
}

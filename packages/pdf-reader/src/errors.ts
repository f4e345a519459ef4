import type { ExtractErrorCode } from "@openclaw/document-extract";

/** A fault of one file, which no other model would get past. The message names the file. */
export class DocumentError extends Error {
  override readonly name = "DocumentError";
  readonly code: ExtractErrorCode;

  constructor(code: ExtractErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

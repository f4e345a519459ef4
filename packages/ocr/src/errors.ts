/** The folder or a file of language data cannot be used. */
export class OcrDataError extends Error {
  override readonly name = "OcrDataError";
  readonly code = "ocr_unavailable";
  readonly category = "setup";
}

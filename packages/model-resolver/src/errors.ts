export type ModelErrorCode =
  "no_model" | "invalid_model" | "invalid_config" | "unsupported_setting" | "missing_credentials";

export class ModelError extends Error {
  override readonly name = "ModelError";
  readonly code: ModelErrorCode;
  readonly category = "setup";

  constructor(code: ModelErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

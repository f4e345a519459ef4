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

/** The result of `read`, or `undefined` if the config does not allow one. */
export function unlessModelError<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ModelError) return undefined;
    throw error;
  }
}

export type ConfigFileErrorCode = "config_not_found" | "invalid_config";

export class ConfigFileError extends Error {
  override readonly name = "ConfigFileError";
  readonly code: ConfigFileErrorCode;
  readonly category = "setup";

  constructor(code: ConfigFileErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export { ConfigFileError, type ConfigFileErrorCode } from "./errors.ts";
export { type LoadConfigOptions, type LoadedConfig, loadConfig } from "./load-config.ts";
export { readJson5 } from "./read-files.ts";

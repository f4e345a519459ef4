export type { Env, HostCredentials, ModelConfig, ModelOptions, ModelSetting } from "./config.ts";
export type { Candidate, ModelSource, PassedOver } from "./consider-model.ts";
export { resolveCredentials } from "./credentials.ts";
export { ModelError, type ModelErrorCode } from "./errors.ts";
export {
  type Credentials,
  type Effort,
  type Model,
  type ModelApi,
  type ModelLimits,
  modelName,
  type Route,
  type TlsSettings,
} from "./model.ts";
export { noModelError } from "./no-model-error.ts";
export { type PdfSettings, readPdfSettings } from "./pdf-settings.ts";
export { type ModelResolution, resolveModels } from "./resolve-models.ts";
export { expandVariables } from "./variables.ts";

export { askModel, preloadSdk } from "./ask-model.ts";
export { followReference, isRecord, type JsonSchema, listOf, propertiesOf } from "./output/json-schema.ts";
export { defaultOutputCap } from "./output-cap.ts";
export { ProviderError, type ProviderErrorCode } from "./provider-error.ts";
export type * from "./types.ts";
export { addUsage } from "./usage.ts";

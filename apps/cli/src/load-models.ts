import { type LoadedConfig, loadConfig } from "@openclaw/config-file";
import { type ModelResolution, resolveModels } from "@openclaw/model-resolver";
import type { ModelFlags } from "./flags.ts";

export type ModelSetup = LoadedConfig & ModelResolution;

/** The config, the environment, and the models that they and `--model` lead to. */
export async function loadModels({ config: path, model }: ModelFlags): Promise<ModelSetup> {
  const loaded = await loadConfig({ path, model, env: process.env });
  return { ...loaded, ...resolveModels(loaded, model, "--model") };
}

import { join, resolve } from "node:path";
import { type Env, expandVariables, type ModelConfig } from "@openclaw/model-resolver";
import { expandHome, type NetworkConfig, stateDirectory } from "@openclaw/pdf-reference";
import { withModel } from "./choose-model.ts";
import { completeEnvironment } from "./environment.ts";
import { ConfigFileError } from "./errors.ts";
import { resolveIncludes } from "./includes.ts";
import { isObject, mapStrings } from "./json-values.ts";
import { readJson5 } from "./read-files.ts";

export interface LoadConfigOptions {
  /** A file that the user named. Default `OPENCLAW_CONFIG_PATH`, else `openclaw.json` in the state directory. */
  path?: string;
  env: Env;
  /** A model that the user named. It replaces the primary of `agents.defaults.pdfModel`, and must be usable. */
  model?: string;
}

export interface LoadedConfig {
  /** Each value is checked by the package that uses it. */
  config: ModelConfig & NetworkConfig;
  /** The given environment with the state `.env` and the config's `env` added. Pass it on with `config`. */
  env: Env;
  /** The file that was read; `undefined` if there is none at the default place. */
  path: string | undefined;
}

/** The model resolver expands these when it needs them, so no secret is copied into the config or expanded twice. */
const EXPANDED_LATER =
  /^env\.|^models\.providers\..+\.(?:apiKey|baseUrl|auth\.(?:token|value)|proxy\.url|tls\.(?:ca|cert|key|passphrase)|headers\..+)$/;

/** Finds and reads an OpenClaw config. Only a file that was asked for by name has to exist. */
export async function loadConfig(options: LoadConfigOptions): Promise<LoadedConfig> {
  const named = (options.path?.trim() || options.env.OPENCLAW_CONFIG_PATH?.trim())?.replace(/^(["'])(.*)\1$/, "$2");
  const path = named ? resolve(expandHome(named, options.env)) : join(stateDirectory(options.env), "openclaw.json");
  const parsed = await readJson5(path);
  if (parsed === undefined && named) throw new ConfigFileError("config_not_found", `${path}: config file not found`);

  const whole = parsed === undefined ? {} : await resolveIncludes(parsed, path);
  if (!isObject(whole)) throw new ConfigFileError("invalid_config", `${path}: must hold an object, such as { … }`);
  const env = await completeEnvironment(options.env, whole.env);
  const expand = (text: string, key: string): string =>
    EXPANDED_LATER.test(key) ? text : expandVariables(text, env).text;
  const config = mapStrings(whole, expand) as LoadedConfig["config"];
  const model = options.model?.trim();
  return { config: model ? withModel(config, model, env) : config, env, path: parsed === undefined ? undefined : path };
}

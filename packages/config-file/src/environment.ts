import { join } from "node:path";
import { type Env, expandVariables } from "@openclaw/model-resolver";
import { stateDirectory } from "@openclaw/pdf-reference";
import { readDotEnv } from "./dot-env.ts";
import { isObject } from "./json-values.ts";

/** Left without its variable, an address has to fail. Unset, it would give way to the default one. */
const ADDRESS_NAME = /_(?:URL|HOST|PROXY)$/i;

/**
 * Adds the state directory's `.env`, then the config's `env` block; neither replaces a value that is set.
 * A `.env` in the working directory is not read: a downloaded folder could redirect keys and documents with one.
 */
export async function completeEnvironment(given: Env, envBlock: unknown): Promise<Env> {
  const env = { ...given };
  const fill = (name: string, value: string | undefined): void => {
    // Only upper-case names are ever read, so `openai_base_url` would be lost without a word.
    const spelling = name.trim().toUpperCase();
    if (!env[spelling]?.trim() && !env[name]?.trim()) Object.assign(env, { [name]: value, [spelling]: value });
  };
  for (const [name, value] of Object.entries(await readDotEnv(join(stateDirectory(given), ".env")))) fill(name, value);

  const block = isObject(envBlock) ? envBlock : {};
  const vars = Object.entries(block).find(([name]) => name.toLowerCase() === "vars")?.[1];
  for (const [name, value] of Object.entries({ ...block, ...(isObject(vars) && vars) })) {
    if (typeof value !== "string") continue;
    const { text, unset } = expandVariables(value, env);
    if (unset.length === 0 || ADDRESS_NAME.test(name)) fill(name, text);
  }
  return env;
}

import { parseEnv } from "node:util";
import type { Env } from "@openclaw/model-resolver";
import { ConfigFileError } from "./errors.ts";
import { readText } from "./read-files.ts";

/** A line that means to set an address or a key, perhaps in the syntax of a shell or of YAML. */
const SETS_ADDRESS_OR_KEY = /^\W*(?:\w+[ :]+)?(\w+_(?:URL|HOST|PROXY|KEY|TOKEN))\b/i;

/** The variables of a `.env` file. Losing an address would send documents to the provider's default one. */
export async function readDotEnv(path: string): Promise<Env> {
  const lines = ((await readText(path)) ?? "").split(/\r\n?|\n/).map((line) => line.trim());
  const variables = parseEnv(lines.join("\n"));
  for (const [index, line] of lines.entries()) {
    const name = line.startsWith("#") ? undefined : SETS_ADDRESS_OR_KEY.exec(line)?.[1];
    if (name && !(name in variables)) {
      throw new ConfigFileError("invalid_config", `${path}:${index + 1}: write this line as ${name}=value`);
    }
  }
  return variables;
}

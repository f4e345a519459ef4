import { readJson5 } from "@openclaw/config-file";
import { checkSchema } from "@openclaw/pdf-tool";
import { CliError } from "../errors.ts";
import { typedPath } from "../output/files.ts";

/** Reads `--schema`, which like a config may have comments and trailing commas, and refuses a bad one. */
export async function readSchema(typed: string): Promise<object> {
  const path = typedPath(typed);
  const schema = await readJson5(path).catch(({ message }: Error) => {
    throw new CliError("usage", `--schema: ${message}`);
  });
  if (schema === undefined) throw new CliError("usage", `--schema: ${path}: file not found`);
  // The tool takes an empty schema for none, and would answer in prose.
  if (typeof schema !== "object" || Object.keys(schema ?? {}).length === 0) {
    throw new CliError("usage", `--schema: ${path} holds no JSON Schema`);
  }
  await checkSchema(schema as object);
  return schema as object;
}

import { type AnswerSchema, readSchema } from "@openclaw/pdf-context";
import { invalidParameter } from "../errors.ts";
import type { PdfParameters } from "../schemas.ts";

/** An empty object is unset, since some models fill in every parameter. */
export async function readSchemaParameter(schema: PdfParameters["schema"]): Promise<AnswerSchema | undefined> {
  if (!schema || Object.keys(schema).length === 0) return undefined;
  return readSchema(schema as Record<string, unknown>).catch(({ message }: Error) => {
    throw invalidParameter("schema", message);
  });
}

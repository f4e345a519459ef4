import type { Static, TObject, TSchema } from "@sinclair/typebox";
import { Value } from "@sinclair/typebox/value";
import { invalidParameter } from "./errors.ts";

/** Checks what a model sent. Null and blank mean unset, and `"5"` and `5` stand for each other. */
export function readParameters<Schema extends TObject>(schema: Schema, input: unknown): Partial<Static<Schema>> {
  const parameters: Record<string, unknown> = {};
  for (const [name, property] of Object.entries(schema.properties)) {
    const given = (Object(input) as Record<string, unknown>)[name];
    const typed = typeof given === "string" && name !== "password" ? given.trim() : given;
    if (typed == null || typed === "") continue;
    const choices: unknown[] | undefined = property.enum;
    const value = choices ? String(typed).toLowerCase() : convert(name, property, typed);
    // The value is never quoted: it may be a password.
    const fault =
      choices && !choices.includes(value)
        ? `Expected "${choices.join('" or "')}"`
        : Value.Errors(property, value).First()?.message;
    if (fault) throw invalidParameter(name, fault.replace("Expected", "expected"));
    parameters[name] = value;
  }
  return parameters as Partial<Static<Schema>>;
}

function convert(name: string, property: TSchema, typed: unknown): unknown {
  if (property.type !== "object")
    return Value.Convert(
      property,
      (name === "pages" || name === "region") && Array.isArray(typed) ? typed.join(",") : typed,
    );
  try {
    return typeof typed === "string" ? JSON.parse(typed) : typed;
  } catch (error) {
    throw invalidParameter(name, `not valid JSON: ${(error as Error).message}`);
  }
}

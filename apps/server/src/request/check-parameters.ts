import type { Static, TObject, TSchema } from "@sinclair/typebox";
import { Value } from "@sinclair/typebox/value";
import { RequestError } from "../errors.ts";

const LONGEST_NAME_QUOTED = 40;

function parseObject(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new RequestError("invalid_parameter", `${name}: is not valid JSON`);
  }
}

/** A form holds only text, and JSON clients write `"pages": 3`. TypeBox's own conversion would make 1 of `1.5`. */
function convert({ type }: TSchema, value: unknown, name: string): unknown {
  if (type === "string") return typeof value === "number" ? String(value) : value;
  if (typeof value !== "string") return value;
  if (type === "array") return [value];
  if (type === "object") return parseObject(value, name);
  if (type === "boolean") return /^(?:true|false)$/i.test(value) ? value.toLowerCase() === "true" : value;
  return type === "number" || type === "integer" ? Number(value) : value;
}

/** The value is never quoted: it may be a password. */
export function checkValue<Schema extends TSchema>(schema: Schema, value: unknown, name = ""): Static<Schema> {
  const fault = Value.Errors(schema, value).First();
  if (!fault) return value as Static<Schema>;
  const expected = fault.value === undefined ? "is required" : fault.message.replace("Expected", "expected");
  throw new RequestError("invalid_parameter", `${(name + fault.path).replace(/^\//, "")}: ${expected}`);
}

/** Null and empty mean unset. An unknown name is refused, since a misspelt `pages` would read the wrong pages. */
export function checkParameters<Schema extends TObject>(schema: Schema, fields: [string, unknown][]): Static<Schema> {
  const parameters: Record<string, unknown> = {};
  for (const [name, given] of fields) {
    const property = Object.hasOwn(schema.properties, name) ? schema.properties[name] : undefined;
    if (!property) {
      const known = Object.keys(schema.properties).join(", ");
      const message = `${name.slice(0, LONGEST_NAME_QUOTED)}: unknown field. Send an upload, or any of ${known}.`;
      throw new RequestError("invalid_parameter", message);
    }
    if (given === null || given === "") continue;
    const value = convert(property, given, name);
    const earlier = parameters[name];
    if (Array.isArray(earlier)) earlier.push(given);
    else if (earlier === undefined) parameters[name] = value;
    else throw new RequestError("invalid_parameter", `${name}: given more than once`);
  }
  return checkValue(schema, parameters);
}

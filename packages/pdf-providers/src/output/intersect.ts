import { isRecord, type JsonSchema, listOf, propertiesOf } from "./json-schema.ts";

/** Thrown for a schema that a provider's dialect cannot express. */
export class NoFit extends Error {}

/** Both schemas in one. Where they clash the second wins, which validation of the answer makes up for. */
export function intersect(first: unknown, second: unknown): JsonSchema {
  if (!isRecord(first) || !isRecord(second)) throw new NoFit();
  const added = Object.entries(second).filter(([, value]) => value !== undefined);
  const both: Record<string, unknown> = { ...first, ...Object.fromEntries(added) };
  if (["$ref", "allOf", "anyOf", "oneOf"].some((keyword) => first[keyword] && second[keyword])) throw new NoFit();
  if (first.required && second.required) both.required = [...listOf(first.required), ...listOf(second.required)];
  if (first.properties && second.properties) {
    const earlier = new Map(Object.entries(propertiesOf(first)));
    for (const [name, property] of Object.entries(propertiesOf(second))) {
      earlier.set(name, earlier.has(name) ? intersect(earlier.get(name), property) : property);
    }
    both.properties = Object.fromEntries(earlier);
  }
  return both;
}

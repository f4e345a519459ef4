export type JsonSchema = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const propertiesOf = ({ properties }: JsonSchema): JsonSchema => (isRecord(properties) ? properties : {});

/** The values that `enum` or `const` allows, if either is there. */
export function literalsOf(schema: JsonSchema): unknown[] | undefined {
  if (schema.const !== undefined) return [schema.const];
  return Array.isArray(schema.enum) ? schema.enum : undefined;
}

/** What a `$ref` such as `#/$defs/row` points at. References to other files and to anchors give `undefined`. */
export function followReference(root: JsonSchema, reference: string): unknown {
  const [start, ...keys] = reference.split("/");
  if (start !== "#") return undefined;
  return keys
    .map((key) => decodeURIComponent(key).replaceAll("~1", "/").replaceAll("~0", "~"))
    .reduce<unknown>((value, key) => Object(value)[key], root);
}

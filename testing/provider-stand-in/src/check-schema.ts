import { Rejection } from "./wire.ts";

type Schema = Record<string, unknown>;

const SHARED = ["type", "title", "description", "enum", "anyOf", "items", "properties", "required", "format"];
const REFERENCES = ["$ref", "$defs", "additionalProperties"];
const RANGES = ["minimum", "maximum", "minItems", "maxItems"];

const refuse = (problem: string): never => {
  throw new Rejection("invalid", `Invalid schema: ${problem}`);
};

const propertiesOf = (schema: Schema): Schema => (schema.properties as Schema | undefined) ?? {};

function optionalIn(schema: Schema): string[] {
  return Object.keys(propertiesOf(schema)).filter((name) => ![schema.required].flat().includes(name));
}

/** Every subschema, with how many objects deep it stands. */
function walk(schema: Schema, depth = 0): { schema: Schema; depth: number }[] {
  const { items, prefixItems, anyOf, oneOf, allOf, additionalProperties, $defs = {} } = schema;
  const inner = [items, prefixItems, anyOf, oneOf, allOf, additionalProperties, Object.values(propertiesOf(schema))];
  const here = depth + Number(schema.type === "object");
  const isSchema = (value: unknown): value is Schema => typeof value === "object" && value !== null;
  return [
    { schema, depth: here },
    ...inner
      .flat()
      .filter(isSchema)
      .flatMap((child) => walk(child, here)),
    ...Object.values($defs as Record<string, Schema>).flatMap((definition) => walk(definition)),
  ];
}

function checkKeywords(root: Schema, known: readonly string[]): Schema[] {
  const all = walk(root).map(({ schema }) => schema);
  for (const schema of all) {
    const unknown = Object.keys(schema).find((keyword) => !known.includes(keyword));
    if (unknown) refuse(`'${unknown}' is not supported`);
    if (schema.$ref && Object.keys(schema).some((keyword) => !keyword.startsWith("$"))) refuse("$ref has siblings");
  }
  return all;
}

function checkClosed(all: readonly Schema[]): void {
  for (const schema of all) {
    if (!["type", "anyOf", "allOf", "$ref", "enum", "const"].some((keyword) => keyword in schema)) refuse("no type");
    const isObject = [schema.type].flat().includes("object");
    if (isObject && schema.additionalProperties !== false) refuse("additionalProperties must be false");
  }
}

function checkNoRecursion(root: Schema, schema = root, entered: readonly unknown[] = ["#"]): void {
  for (const { $ref } of walk({ ...schema, $defs: {} }).map((found) => found.schema)) {
    if (typeof $ref !== "string") continue;
    if (entered.includes($ref)) refuse("recursive schemas are not supported");
    const target = (root.$defs as Record<string, Schema> | undefined)?.[$ref.replace("#/$defs/", "")];
    checkNoRecursion(root, target ?? refuse(`${$ref} leads nowhere`), [...entered, $ref]);
  }
}

export function checkAnthropicSchema(root: Schema): void {
  const all = checkKeywords(root, [...SHARED, ...REFERENCES, "const", "allOf", "pattern", "minItems"]);
  checkClosed(all);
  checkNoRecursion(root);
  if (all.some(({ minItems }) => Number(minItems) > 1)) refuse("minItems must be 0 or 1");
  if (all.some(({ anyOf, type, properties }) => anyOf && (type || properties))) refuse("anyOf stands beside a type");
  if (all.flatMap(optionalIn).length > 24) refuse("too many optional parameters");
  if (all.filter(({ anyOf, type }) => anyOf || Array.isArray(type)).length > 16) refuse("too many union types");
}

/** Google ignores what it does not support. That is refused here, so that a test notices. */
export function checkGoogleSchema(root: Schema): void {
  const all = checkKeywords(root, [...SHARED, ...REFERENCES, ...RANGES, "oneOf", "prefixItems"]);
  checkNoRecursion(root);
  const values = all.flatMap((schema) => schema.enum ?? []);
  if (values.some((value) => typeof value !== "string" && typeof value !== "number"))
    refuse("enum takes no such value");
}

export function checkOpenAiSchema({
  name,
  schema: root,
  strict,
}: {
  name: string;
  schema: Schema;
  strict?: boolean;
}): void {
  if (!/^[\w-]{1,64}$/.test(name)) refuse("the name may hold 64 letters, digits, _ or -");
  if (root.type !== "object") refuse("the root must be an object");
  if (!strict) return;
  const all = checkKeywords(root, [...SHARED, ...REFERENCES, ...RANGES, "const", "pattern"]);
  checkClosed(all);
  if (all.flatMap(optionalIn).length > 0) refuse("every property must be required");
  if (all.flatMap((schema) => schema.enum ?? []).length > 1000) refuse("too many enum values");
  if (all.flatMap((schema) => Object.keys(propertiesOf(schema))).length > 5000) refuse("too many properties");
  if (walk(root).some(({ depth }) => depth > 10)) refuse("too deeply nested");
}

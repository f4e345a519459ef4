import { followReference, isRecord, type JsonSchema, listOf, literalsOf, propertiesOf } from "./json-schema.ts";

/**
 * Undoes what a dialect does to a value: `null` in place of an absent property, and an `enum` value in another
 * letter case. `schemas` are those that may apply to the value.
 */
export function restoreValue(value: unknown, schemas: readonly unknown[], root: JsonSchema): unknown {
  const branches = flatten(schemas, root);
  if (branches.length === 0) return value;
  if (typeof value === "string") return restoreCase(value, branches);
  if (Array.isArray(value)) {
    return value.map((item, index) =>
      restoreValue(
        item,
        branches.map((branch) => itemSchema(branch, index)),
        root,
      ),
    );
  }
  if (!isRecord(value)) return value;

  const possible = branches.filter((branch) => !contradicts(value, branch));
  const entries = Object.entries(value).flatMap(([name, inner]) => {
    const owners = possible.filter((branch) => Object.hasOwn(propertiesOf(branch), name));
    const declared = owners.map((branch) => propertiesOf(branch)[name]);
    const isOptional = owners.some((branch) => !listOf(branch.required).includes(name));
    if (inner === null && isOptional && !flatten(declared, root).some(allowsNull)) return [];
    return [[name, restoreValue(inner, declared, root)]];
  });
  return Object.fromEntries(entries);
}

/** The schemas themselves, and all that they refer to or combine. */
function flatten(schemas: readonly unknown[], root: JsonSchema): JsonSchema[] {
  const found = new Set(schemas.filter(isRecord));
  for (const { $ref, allOf, anyOf, oneOf } of found) {
    const target = typeof $ref === "string" ? followReference(root, $ref) : undefined;
    for (const inner of [target, allOf, anyOf, oneOf].flat().filter(isRecord)) found.add(inner);
  }
  return [...found];
}

function itemSchema({ items, prefixItems }: JsonSchema, index: number): unknown {
  return Array.isArray(items) ? items[index] : (listOf(prefixItems)[index] ?? items);
}

/** Whether a tag such as `kind: "credit"` shows that the value belongs to another branch of a union. */
function contradicts(value: Record<string, unknown>, branch: JsonSchema): boolean {
  return Object.entries(propertiesOf(branch)).some(([name, property]) => {
    const tags = isRecord(property) ? literalsOf(property) : undefined;
    return tags?.length === 1 && value[name] != null && !isSameText(tags[0], value[name]);
  });
}

function allowsNull(schema: JsonSchema): boolean {
  if (schema.$ref || schema.allOf || schema.anyOf || schema.oneOf) return false;
  return literalsOf(schema)?.includes(null) ?? [schema.type ?? "null"].flat().includes("null");
}

function restoreCase(text: string, branches: readonly JsonSchema[]): unknown {
  const isFreeText = branches.some((branch) => [branch.type].flat().includes("string") && !literalsOf(branch));
  const literals = isFreeText ? [] : branches.flatMap((branch) => literalsOf(branch) ?? []);
  const [match, rival] = literals.filter((literal) => typeof literal === "string" && isSameText(literal, text));
  return match !== undefined && rival === undefined ? match : text;
}

const isSameText = (a: unknown, b: unknown): boolean => String(a).toLowerCase() === String(b).toLowerCase();

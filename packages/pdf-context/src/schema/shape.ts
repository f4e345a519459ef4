import { followReference, isRecord, type JsonSchema, listOf, propertiesOf } from "@openclaw/pdf-providers";

/** A schema as far as joining needs it: the objects that lead to its lists. Anything else is one value. */
export type Shape =
  | { kind: "list"; schema: JsonSchema }
  | { kind: "object"; schema: JsonSchema; fields: Map<string, Shape> }
  | { kind: "value"; schema: unknown };

/** References can make a small schema unfold without end. */
const MAX_NODES = 5000;

export function shapeOf(root: JsonSchema): Shape {
  let nodes = 0;

  /** Looks through references, `allOf`, and a union with null. */
  function plain(node: unknown, within: Set<unknown>): JsonSchema {
    if (!isRecord(node) || within.has(node) || ++nodes > MAX_NODES) return {};
    within.add(node);
    const { $ref, allOf, anyOf, oneOf, $id: _id, $anchor: _anchor, ...own } = node;
    const branches = listOf(anyOf ?? oneOf).filter((branch) => Object(branch).type !== "null");
    const parts = [
      typeof $ref === "string" && followReference(root, $ref),
      ...listOf(allOf),
      branches.length === 1 && branches[0],
    ];
    const all = [...parts.map((part) => plain(part, within)), own];
    const properties = Object.fromEntries(all.flatMap((part) => Object.entries(propertiesOf(part))));
    return Object.assign({}, ...all, Object.keys(properties).length > 0 && { properties });
  }

  function visit(node: unknown, outer: ReadonlySet<unknown>): Shape {
    const within = new Set(outer);
    const schema = plain(node, within);
    const isTuple = Array.isArray(schema.items) || schema.prefixItems !== undefined;
    if ([schema.type].flat().includes("array") && !isTuple) return { kind: "list", schema };
    const fields = new Map(Object.entries(propertiesOf(schema)).map(([name, field]) => [name, visit(field, within)]));
    const leadsToList = fields.values().some(({ kind }) => kind !== "value");
    return leadsToList ? { kind: "object", schema, fields } : { kind: "value", schema: node };
  }
  return visit(root, new Set());
}

export const mapFields = <Result>(
  fields: ReadonlyMap<string, Shape>,
  change: (field: Shape, name: string) => Result,
): Record<string, Result> => Object.fromEntries(Array.from(fields, ([name, field]) => [name, change(field, name)]));

/** Whether the answer is more than its lists. */
export const hasValues = (shape: Shape): boolean =>
  shape.kind === "value" || (shape.kind === "object" && shape.fields.values().some(hasValues));

const INNER_REFERENCE = /"\$ref":"#(?!\/(?:\$defs|definitions)\/)(?=[/"])/g;

/** A schema made from a shape no longer has all that the original's references point at, so it takes a copy along. */
export function standalone(derived: unknown, original: JsonSchema): JsonSchema {
  const repointed = (schema: unknown): JsonSchema =>
    JSON.parse(JSON.stringify(schema).replace(INNER_REFERENCE, (start) => `${start}/$defs/original`));
  const schema = repointed(derived);
  if (JSON.stringify(derived).search(INNER_REFERENCE) < 0) return schema;
  const { $id: _id, $schema: _schema, ...copy } = repointed(original);
  return { ...schema, $defs: { ...Object(schema.$defs), original: copy } };
}

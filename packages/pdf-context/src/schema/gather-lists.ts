import { isRecord, type JsonSchema, listOf, propertiesOf } from "@openclaw/pdf-providers";
import { hasValues, mapFields, type Shape } from "./shape.ts";

/** The field in which a part tells the joining request what the schema has no place for. */
export const PART_NOTES = "notes_for_joining";

/** What some of the pages can be asked for: whole rows, but any number of them, and no other value required. */
export function partSchema(shape: Shape): JsonSchema {
  const relaxed = loosen(shape) as JsonSchema;
  if (!hasValues(shape)) return relaxed;
  return { ...relaxed, properties: { ...propertiesOf(relaxed), [PART_NOTES]: { type: "string" } } };
}

function loosen(shape: Shape): unknown {
  if (shape.kind === "value") return shape.schema;
  const { $schema, $defs, definitions, description } = shape.schema;
  const kept = { $schema, $defs, definitions, description };
  if (shape.kind === "list") return { ...kept, type: shape.schema.type, items: shape.schema.items };
  return { ...kept, type: "object", properties: mapFields(shape.fields, loosen) };
}

/** The rows of every part, in order. Nothing if they are more than `maxItems`, since a model then has to choose. */
function rowsOf({ uniqueItems, maxItems = Infinity }: JsonSchema, parts: readonly unknown[]): unknown[] | undefined {
  const all = parts.flatMap(listOf);
  const rows = uniqueItems ? [...new Map(all.map((row) => [JSON.stringify(row, inKeyOrder), row])).values()] : all;
  return rows.length <= Number(maxItems) ? rows : undefined;
}

const inKeyOrder = (_key: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

const fieldOf = (value: unknown, name: string): unknown =>
  isRecord(value) && Object.hasOwn(value, name) ? value[name] : undefined;

/** The lists of several parts, joined here and not by a model, which would drop rows or run out of output. */
export interface Gathering {
  /** The schema with the gathered lists made empty, for the model that gives the other values. */
  schema: unknown;
  /** How many rows each gathered list has, by its path. */
  counts: [path: string, rows: number][];
  /** No model is needed. */
  complete: boolean;
  /** Puts the rows into a value. */
  fill(value: unknown): unknown;
  /** A part's value without the rows that were gathered from it. */
  strip(value: unknown): unknown;
}

export function gatherLists(shape: Shape, parts: readonly unknown[], path = ""): Gathering {
  if (shape.kind !== "object") {
    const rows = shape.kind === "list" && rowsOf(shape.schema, parts);
    const same = (value: unknown): unknown => value;
    if (!rows) return { schema: shape.schema, counts: [], complete: false, fill: same, strip: same };
    const schema = { ...shape.schema, minItems: 0, maxItems: 0, contains: undefined };
    return { schema, counts: [[path, rows.length]], complete: true, fill: () => rows, strip: () => undefined };
  }
  const partsOf = (name: string): unknown[] => parts.map((part) => fieldOf(part, name));
  const fields = mapFields(shape.fields, (field, name) => gatherLists(field, partsOf(name), `${path}/${name}`));
  const each = Object.entries(fields);
  const counts = each.flatMap(([, field]) => field.counts);
  const complete = each.every(([, field]) => field.complete);
  const apply = (step: "fill" | "strip", value: unknown): Record<string, unknown> => {
    const changed = each.map(([name, field]) => [name, field[step](fieldOf(value, name))]);
    const entries = [...Object.entries(isRecord(value) ? value : {}), ...changed];
    return Object.fromEntries(Object.entries(Object.fromEntries(entries)).filter(([, field]) => field !== undefined));
  };
  return {
    schema: { ...shape.schema, properties: Object.fromEntries(each.map(([name, { schema }]) => [name, schema])) },
    counts,
    complete,
    // An optional object that the model left out is made only to hold rows.
    fill: (value) =>
      isRecord(value) || complete || counts.some(([, rows]) => rows > 0) ? apply("fill", value) : value,
    strip: (value) => apply("strip", value),
  };
}

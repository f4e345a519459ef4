import type { Dialect } from "./dialects.ts";
import { intersect, NoFit } from "./intersect.ts";
import { followReference, isRecord, type JsonSchema, listOf, literalsOf, propertiesOf } from "./json-schema.ts";

/** The one property of the object that stands around a root of another type. */
export const WRAPPER_KEY = "value";

/** References are written out in place, which a few lines of schema can make endless. */
const MAX_SUBSCHEMAS = 20_000;
/** These say nothing to a model, or are rebuilt here. */
const STRUCTURE = /^(?:\$.*|definitions|type|enum|const|properties|required|additionalProperties|items|prefixItems)$/;
/** These can bring in properties that `properties` does not list. */
const CONDITIONS = ["then", "else", "patternProperties", "dependentSchemas", "dependencies", "$dynamicRef"];

/** Where a subschema stands: inside which references, and how many objects deep. */
interface Place {
  references: readonly string[];
  depth: number;
}

/** Rewrites a schema in a provider's dialect. Gives `undefined` if that would shut out answers that the user wants. */
export function fitSchema(schema: JsonSchema, dialect: Dialect): { schema: JsonSchema; wrapped: boolean } | undefined {
  try {
    return new SchemaFitter(schema, dialect).fitRoot();
  } catch (error) {
    if (error instanceof NoFit) return undefined;
    throw error;
  }
}

class SchemaFitter {
  readonly #root: JsonSchema;
  readonly #dialect: Dialect;
  readonly #used = { subschemas: 0, optional: 0, unions: 0, properties: 0, enumValues: 0 };
  /** The name in `$defs` of each reference that leads back to itself. */
  readonly #cycles = new Map<string, string>();

  constructor(root: JsonSchema, dialect: Dialect) {
    this.#root = root;
    this.#dialect = dialect;
  }

  fitRoot(): { schema: JsonSchema; wrapped: boolean } {
    const fitted = this.#fit({ $ref: "#" }, { references: [], depth: 0 });
    const $defs: Record<string, JsonSchema> = {};
    for (const [$ref, name] of this.#cycles) $defs[name] = this.#fit({ $ref }, { references: [], depth: 0 });
    const wrapped = this.#dialect.needsObjectRoot && fitted.type !== "object";
    const root = wrapped
      ? { type: "object", properties: { [WRAPPER_KEY]: fitted }, required: [WRAPPER_KEY], additionalProperties: false }
      : fitted;
    return { schema: this.#cycles.size > 0 ? { ...root, $defs } : root, wrapped };
  }

  #fit(given: unknown, place: Place): JsonSchema {
    const schema = given === true ? {} : given;
    if (!isRecord(schema) || CONDITIONS.some((keyword) => keyword in schema)) throw new NoFit();
    if (++this.#used.subschemas > MAX_SUBSCHEMAS) throw new NoFit();
    const { $ref, allOf, anyOf, oneOf, description, ...own } = schema;
    if (typeof $ref === "string") return this.#fitReference($ref, { ...schema, $ref: undefined }, place);
    if (allOf) return this.#fit(listOf(allOf).reduce(intersect, { ...schema, allOf: undefined }), place);
    if (anyOf && oneOf) throw new NoFit();

    const union = anyOf ?? oneOf;
    if (union) {
      const branches = listOf(union).map((branch) => this.#fit(intersect(own, branch), place));
      return describe(this.#union(branches), description);
    }
    const constraints = Object.entries(own).filter(([keyword]) => !STRUCTURE.test(keyword));
    const { taken = [], described = [] } = Object.groupBy(constraints, ([keyword, value]) =>
      this.#dialect.takes(keyword, value) ? "taken" : "described",
    );
    const branches = this.#branches(own, place).map((branch) => ({
      ...branch,
      ...Object.fromEntries(taken.filter(([keyword]) => constrains(keyword, branch.type))),
    }));
    const hints = described.map(([keyword, value]) => `${keyword}: ${JSON.stringify(value)}`).join(", ");
    return describe(this.#union(branches), description, hints && `(${hints})`);
  }

  #fitReference(reference: string, beside: JsonSchema, place: Place): JsonSchema {
    if (!place.references.includes(reference)) {
      const target = intersect(followReference(this.#root, reference), beside);
      return this.#fit(target, { ...place, references: [...place.references, reference] });
    }
    if (!this.#dialect.takesRecursion) throw new NoFit();
    if (!this.#cycles.has(reference)) this.#cycles.set(reference, `node${this.#cycles.size + 1}`);
    return { $ref: `#/$defs/${this.#cycles.get(reference)}` };
  }

  /** One schema for each type that a value may have, since no dialect takes every keyword beside a list of types. */
  #branches(schema: JsonSchema, place: Place): JsonSchema[] {
    const literals = literalsOf(schema);
    if (literals) {
      this.#count("enumValues", literals.length);
      return [...Map.groupBy(literals, (value) => (value === null ? "null" : typeof value))].map(([type, values]) => {
        if (type === "object") throw new NoFit();
        if (type === "boolean") return { type, description: values.join(" or ") };
        return type === "null" ? { type } : { type, enum: values };
      });
    }
    const types = [schema.type ?? (schema.properties ? "object" : schema.items ? "array" : [])].flat();
    if (types.length === 0 && this.#dialect.closed) throw new NoFit();
    if (types.length === 0) return [{}];
    return types.map((type) => {
      if (type === "object") return this.#fitObject(schema, { ...place, depth: place.depth + 1 });
      return type === "array" ? this.#fitArray(schema, place) : { type };
    });
  }

  #fitObject(schema: JsonSchema, place: Place): JsonSchema {
    const listed = propertiesOf(schema);
    const required = new Set(listOf(schema.required));
    // An object that lists its properties and says nothing of others is taken to want no others.
    const others = schema.additionalProperties ?? Object.keys(listed).length === 0;
    if (others && this.#dialect.closed) throw new NoFit();
    if ([...required].some((name) => !Object.hasOwn(listed, String(name)))) throw new NoFit();
    if (place.depth > (this.#dialect.limits.depth ?? Infinity)) throw new NoFit();
    this.#count("properties", Object.keys(listed).length);

    const properties = Object.entries(listed).map(([name, property]) => {
      const fitted = this.#fit(property, place);
      if (required.has(name) || ++this.#used.optional <= this.#dialect.maxOptional) return [name, fitted];
      required.add(name);
      return [name, this.#orNull(fitted)];
    });
    return {
      type: "object",
      properties: Object.fromEntries(properties),
      required: Object.keys(listed).filter((name) => required.has(name)),
      additionalProperties: isRecord(others) ? this.#fit(others, place) : others,
    };
  }

  #fitArray({ items = true, prefixItems }: JsonSchema, place: Place): JsonSchema {
    const tuple = Array.isArray(items) ? items : prefixItems;
    if (!tuple) return { type: "array", items: this.#fit(items, place) };
    if (this.#dialect.closed || isRecord(items)) throw new NoFit();
    return { type: "array", prefixItems: listOf(tuple).map((item) => this.#fit(item, place)) };
  }

  #orNull(schema: JsonSchema): JsonSchema {
    if (!schema.anyOf) return schema.type === "null" ? schema : this.#union([schema, { type: "null" }]);
    const branches = listOf(schema.anyOf).filter((branch) => Object(branch).type !== "null");
    return { ...schema, anyOf: [...branches, { type: "null" }] };
  }

  #union(branches: readonly JsonSchema[]): JsonSchema {
    const [first, second] = branches;
    if (!first) throw new NoFit();
    if (!second) return first;
    this.#count("unions", 1);
    return { anyOf: branches };
  }

  #count(what: "unions" | "properties" | "enumValues", more: number): void {
    this.#used[what] += more;
    if (this.#used[what] > (this.#dialect.limits[what] ?? Infinity)) throw new NoFit();
  }
}

function constrains(keyword: string, type: unknown): boolean {
  if (keyword === "format") return type === "string";
  return keyword.endsWith("Items") ? type === "array" : type === "number" || type === "integer";
}

/** No dialect takes a keyword beside `$ref`. */
function describe(schema: JsonSchema, ...notes: unknown[]): JsonSchema {
  const description = [...notes, schema.description].filter(Boolean).join(" ");
  return description && !schema.$ref ? { ...schema, description } : schema;
}

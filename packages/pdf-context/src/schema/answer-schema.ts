import { type JsonSchema, propertiesOf } from "@openclaw/pdf-providers";
import { partSchema } from "./gather-lists.ts";
import { type Shape, shapeOf, standalone } from "./shape.ts";
import type { Validator } from "./validator.ts";

/** What the JSON of one reply must be. */
export interface Form {
  schema: JsonSchema;
  validate: Validator;
  /** Completes the reply's value before it is validated. */
  fill?(value: unknown): unknown;
}

/** The caller's schema, checked and compiled. */
export interface AnswerSchema extends Form {
  shape: Shape;
  /** For a request that has only some of the pages. Absent if there is no list to gather. */
  part?: Form;
  /** The names and descriptions of its fields, which say what to look for as much as the prompt does. */
  subject: string;
}

const MAX_SCHEMA_LENGTH = 64_000;
/** Of JSON, in which each level of an answer takes two. */
const MAX_NESTING = 40;
const MAX_SUBJECT_LENGTH = 1000;
const ROOT_KEYWORDS = ["type", "properties", "items", "enum", "const", "anyOf", "oneOf", "allOf", "$ref"];

/** Throws, with the reason, if `given` is not a JSON Schema or is too large. */
export async function readSchema(given: JsonSchema): Promise<AnswerSchema> {
  if (isNested(given, MAX_NESTING)) throw new Error(`it is nested more than ${MAX_NESTING} levels deep`);
  const text = JSON.stringify(given);
  if (text.length > MAX_SCHEMA_LENGTH)
    throw new Error(`it has ${text.length} characters, and the limit is ${MAX_SCHEMA_LENGTH}`);
  const schema: JsonSchema = JSON.parse(text);
  // Any object is a valid schema, so an example given by mistake would allow every reply.
  if (!ROOT_KEYWORDS.some((keyword) => keyword in schema)) {
    throw new Error(
      'it has no "type": give a JSON Schema, such as {"type":"object","properties":{"total":{"type":"number"}}}',
    );
  }
  const validator = await import("./validator.ts");
  const formOf = (each: JsonSchema): Form => ({ schema: each, validate: validator.compileValidator(each) });
  const whole = formOf(schema);
  const shape = shapeOf(schema);
  const part = shape.kind === "value" ? undefined : formOf(standalone(partSchema(shape), schema));
  return { ...whole, shape, part, subject: [...new Set(fieldWords(schema))].join("; ").slice(0, MAX_SUBJECT_LENGTH) };
}

const isNested = (value: unknown, levels: number): boolean =>
  typeof value === "object" &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => isNested(inner, levels - 1)));

function fieldWords(node: unknown): string[] {
  if (typeof node !== "object" || node === null) return [];
  const { description } = node as JsonSchema;
  const names = Object.keys(propertiesOf(node as JsonSchema)).map(nameWords);
  return [
    ...names,
    ...(typeof description === "string" ? [description] : []),
    ...Object.values(node).flatMap(fieldWords),
  ];
}

/** `totalDue` and `total_due` as words. */
export const nameWords = (name: string): string => name.replace(/_|(?<=\p{Ll})(?=\p{Lu})/gu, " ");

import type { OutputFormat, RequestPart } from "../types.ts";
import type { Dialect } from "./dialects.ts";
import { fitSchema, WRAPPER_KEY } from "./fit-schema.ts";
import { isRecord, type JsonSchema } from "./json-schema.ts";
import { restoreValue } from "./restore-value.ts";

const MAX_NAME_LENGTH = 64;
const CODE_BLOCK = /^```(?:json)?[ \t]*\r?\n(.*?)^```/gims;

/** A schema as one provider is sent it. */
export interface WireOutput extends OutputFormat {
  original: JsonSchema;
  /** The schema is in the provider's dialect. Otherwise it is the caller's own, for a server that takes any. */
  strict: boolean;
  /** The caller's value is the one property of the reply. */
  wrapped: boolean;
}

export function toWireOutput({ name, schema }: OutputFormat, dialect: Dialect | undefined): WireOutput {
  const fitted = dialect && fitSchema(schema, dialect);
  return {
    name: name.replace(/[^\w-]/g, "_").slice(0, MAX_NAME_LENGTH),
    original: schema,
    strict: fitted !== undefined,
    ...(fitted ?? { schema, wrapped: false }),
  };
}

/** Always sent: some servers ignore the schema's field, and those that make a grammar of it show the model nothing. */
export function outputInstruction({ schema }: WireOutput): RequestPart {
  const text = `Reply with one JSON value that follows this JSON Schema, and nothing else:\n${JSON.stringify(schema)}`;
  return { type: "text", text };
}

/** The reply as bare JSON in the shape of the caller's schema, or as it is if it holds no JSON. */
export function readOutput(reply: string, { original, wrapped }: WireOutput): string {
  const blocks = [...reply.matchAll(CODE_BLOCK)].map(([, code]) => code);
  // Of several blocks, no one is known to be the whole answer.
  for (const json of blocks.length === 1 ? [reply, ...blocks] : [reply]) {
    try {
      const value: unknown = JSON.parse(json ?? "");
      const isWrapper = wrapped && isRecord(value) && Object.keys(value).join() === WRAPPER_KEY;
      return JSON.stringify(restoreValue(isWrapper ? value[WRAPPER_KEY] : value, [original], original));
    } catch {
      // Not JSON. The caller's validation reports that.
    }
  }
  return reply;
}

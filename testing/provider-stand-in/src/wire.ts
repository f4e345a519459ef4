import type { IncomingHttpHeaders } from "node:http";
import { type Static, type TObject, type TProperties, type TSchema, Type } from "@sinclair/typebox";
import { Value } from "@sinclair/typebox/value";
import type { AnswerReply, Api, FailureKind, Prompt, RecordedPart, RecordedRequest } from "./types.ts";

export interface Answer {
  pieces: string[];
  text: string;
  reasoning: string | undefined;
  stop: NonNullable<AnswerReply["stop"]> | "complete";
  stopReason: string | undefined;
  usage: { input: number; output: number; cached: number };
}

/** One protocol, from the server's side. */
export interface Wire {
  api: Api;
  /** What a configured base URL ends with. */
  basePath: string;
  path: RegExp;
  streamType: string;
  needsKey: boolean;
  limits: {
    maxBodyBytes?: number;
    maxImages?: number;
    maxPdfPages?: (model: string) => number;
    maxImageSide?: (images: number) => number;
  };
  key(headers: IncomingHttpHeaders): string | undefined;
  /** Throws `Rejection` for a well-formed schema that is outside the provider's subset. */
  checkSchema?(request: RecordedRequest): void;
  /** Throws `Rejection` for a request that the provider would not take. */
  parse(body: unknown, url: string, headers: IncomingHttpHeaders): Prompt;
  /** The context that this request asks for, and whether what does not fit is dropped in silence. */
  context?(body: Record<string, unknown>): { tokens: number; truncates: boolean };
  failure(kind: FailureKind, detail: string): { status: number; body: object };
  whole(answer: Answer): object;
  /** The events up to the end of the text, and those from there on. */
  events(answer: Answer, body: Record<string, unknown>): { opening: string[]; closing: string[] };
  streamError: string;
}

export class Rejection extends Error {
  readonly kind: FailureKind;

  constructor(kind: FailureKind, detail = "") {
    super(detail);
    this.kind = kind;
  }
}

/** An object that takes no unknown field. */
export function strict<Properties extends TProperties>(properties: Properties): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: false });
}

export const Cap = Type.Integer({ minimum: 1 });
export const JsonSchema = Type.Record(Type.String(), Type.Unknown());
export const Effort = Type.String({ pattern: "^(low|medium|high)$" });
export const Text = Type.String({ pattern: "\\S" });

export function checked<Schema extends TSchema>(schema: Schema, body: unknown): Static<Schema> {
  if (Value.Check(schema, body)) return body;
  const error = Value.Errors(schema, body).First();
  throw new Rejection("invalid", `${error?.path}: ${error?.message}`);
}

export function filePart(mimeType: string, base64: string): RecordedPart {
  const data = Buffer.from(base64, "base64");
  if (data.toString("base64") !== base64) throw new Rejection("invalid", "invalid base64 data");
  return { type: mimeType === "application/pdf" ? "pdf" : "image", data, mimeType };
}

export function dataUrlPart(url: string): RecordedPart {
  const [prefix, mimeType] = /^data:([\w/]+);base64,/.exec(url) ?? [];
  if (!prefix || !mimeType) throw new Rejection("invalid", "expected a base64 data URL");
  return filePart(mimeType, url.slice(prefix.length));
}

export function marked(part: RecordedPart, mark: unknown): RecordedPart {
  return mark ? { ...part, cached: true } : part;
}

export function bearerKey({ authorization }: IncomingHttpHeaders): string | undefined {
  return /^Bearer (.+)/.exec(authorization ?? "")?.[1];
}

export function dataEvent(data: object): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}

export function namedEvent(type: string, data: object = {}): string {
  return `event: ${type}\n${dataEvent({ type, ...data })}`;
}

import type { Static, TObject, TSchema } from "@sinclair/typebox";
import type { Context } from "../context.ts";
import type { PdfRequest } from "../request/read-request.ts";
import type { Settings } from "../settings.ts";
import type { Slot } from "../slot.ts";

export interface Call<Parameters> extends PdfRequest<Parameters> {
  c: Context;
  slot: Slot;
  settings: Settings;
}

/** One definition gives an endpoint's route, its checks and its part of the OpenAPI document. */
export interface Endpoint<Schema extends TObject = TObject> {
  path: string;
  summary: string;
  parameters: Schema;
  /** By media type. */
  replies: Record<string, TSchema>;
  handle(call: Call<Static<Schema>>): Promise<Response>;
}

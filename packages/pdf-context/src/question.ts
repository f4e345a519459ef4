import type { Model } from "@openclaw/model-resolver";
import type { ModelAnswer, ModelRequest } from "@openclaw/pdf-providers";
import type { ProgressListener } from "@openclaw/pdf-reader";
import type { AnswerSchema } from "./schema/answer-schema.ts";

export type Purpose = "plan" | "notes" | "answer";

/** One prompt for one model, and the way to reach it. */
export interface Question {
  prompt: string;
  /** Asks for the answer as JSON. */
  schema?: AnswerSchema;
  model: Model;
  /** Sends one request. The reply to an `"answer"` may be streamed, and a `"plan"` is not worth a retry. */
  send(request: ModelRequest, options: { purpose: Purpose; signal?: AbortSignal }): Promise<ModelAnswer>;
  /** For each PDF in each request. */
  maxPixels: number;
  /** Default `"auto"`: scans, and figures by relevance. */
  images?: "auto" | "always" | "never";
  /** Refused requests count too. Default 64, or one for every two pages of the longest excerpt. */
  maxRequests?: number;
  /** How long a reading plan is waited for. Default 20,000; 0 asks for none. */
  planTimeoutMs?: number;
  onProgress?: ProgressListener;
}

/** Ollama answers one request at a time by default, and those in its queue would look stalled. */
export const requestsAtOnce = (model: Model): number => (model.api === "ollama" ? 1 : 3);

/** What to look for in a long document. */
export const subjectOf = ({ prompt, schema }: Question): string =>
  schema?.subject ? `${prompt}\n(${schema.subject})` : prompt;

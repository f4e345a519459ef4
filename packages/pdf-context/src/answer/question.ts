import type { Model } from "@openclaw/model-resolver";
import type { ModelAnswer, ModelRequest } from "@openclaw/pdf-providers";
import type { ProgressListener } from "@openclaw/pdf-reader";

/** One prompt for one model, and the way to reach it. */
export interface Question {
  prompt: string;
  model: Model;
  /** Sends one request. The reply to a `final` one is the answer, and may be streamed. */
  send(request: ModelRequest, options: { final: boolean; signal?: AbortSignal }): Promise<ModelAnswer>;
  /** For each PDF in each request. */
  maxPixels: number;
  /** Refused requests count too. Default 64. */
  maxRequests?: number;
  onProgress?: ProgressListener;
}

// The SDK's Node entry reads keys and addresses from the environment and warns about them; the web entry does neither.
import { ApiError, type GenerateContentResponse, GoogleGenAI, type Part, type ThinkingLevel } from "@google/genai/web";
import { ReportedFailure } from "../classify-failure.ts";
import { GOOGLE_DIALECT } from "../output/dialects.ts";
import { dataEvent, PLACEHOLDER_KEY, type Protocol, type ProtocolCall, type ReplyEvent, toStop } from "../protocol.ts";
import type { RequestPart } from "../types.ts";
import { toUsage } from "../usage.ts";

const FINISH_REASONS = {
  complete: ["STOP"],
  truncated: ["MAX_TOKENS", "CONTINUATION"],
  refused: [
    "SAFETY",
    "RECITATION",
    "PROHIBITED_CONTENT",
    "BLOCKLIST",
    "SPII",
    "LANGUAGE",
    "IMAGE_SAFETY",
    "IMAGE_PROHIBITED_CONTENT",
    "MODEL_ARMOR",
    "ESCALATION",
    "PUP_LIMITED_DISABLED",
  ],
};

/** Preview models are not in `v1`, the SDK's own default. */
const DEFAULT_VERSION = "v1beta";
/** A gateway may serve only the version that its address names. */
const VERSIONED_URL = /^(.*)\/(v1(?:beta|alpha)?)$/;

export const protocol: Protocol = {
  headers: (apiKey) => ({ "x-goog-api-key": apiKey }),
  takesPdfs: true,
  dialect: GOOGLE_DIALECT,
  frame: dataEvent,
  async *stream(call) {
    const [, baseUrl = call.model.baseUrl, apiVersion = DEFAULT_VERSION] = VERSIONED_URL.exec(call.model.baseUrl) ?? [];
    const client = new GoogleGenAI({
      apiKey: PLACEHOLDER_KEY,
      httpOptions: { baseUrl, apiVersion, fetch: call.fetch },
    });
    try {
      const chunks = await client.models.generateContentStream({
        model: call.model.id,
        contents: [{ role: "user", parts: call.parts.map((part) => toPart(part, call)) }],
        config: {
          systemInstruction: call.system,
          maxOutputTokens: call.maxOutputTokens,
          thinkingConfig: call.effort && { thinkingLevel: call.effort.toUpperCase() as ThinkingLevel },
          responseMimeType: call.output && "application/json",
          responseJsonSchema: call.output?.strict ? call.output.schema : undefined,
          // Each continuation would send the documents again, and be billed again.
          automaticContinuation: false,
        },
      });
      for await (const chunk of chunks) yield readChunk(chunk);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // The SDK keeps the body only in its message, after a few words of its own.
      throw new ReportedFailure(JSON.parse(error.message.slice(error.message.indexOf("{"))));
    }
  },
};

function toPart(part: RequestPart, { base64 }: ProtocolCall): Part {
  if (part.type === "text") return { text: part.text };
  return { inlineData: { mimeType: part.mimeType, data: base64(part.data) } };
}

function readChunk({ candidates, promptFeedback, usageMetadata: counts }: GenerateContentResponse): ReplyEvent {
  const candidate = candidates?.[0];
  const blocked = promptFeedback?.blockReason;
  const outputTokens = (counts?.candidatesTokenCount ?? 0) + (counts?.thoughtsTokenCount ?? 0);
  return {
    text: candidate?.content?.parts?.map((part) => (part.thought ? "" : part.text)).join(""),
    usage: counts && toUsage(counts.promptTokenCount, outputTokens, counts.cachedContentTokenCount),
    stop: blocked ? { kind: "refused", reason: blocked } : toStop(candidate?.finishReason, FINISH_REASONS),
  };
}

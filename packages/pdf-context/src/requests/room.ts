import { defaultOutputCap, type ModelRequest, type ProviderErrorCode } from "@openclaw/pdf-providers";
import { estimateTokens, sum } from "@openclaw/pdf-reader";
import { PlanError } from "../errors.ts";
import type { Question } from "../question.ts";
import { taskText } from "./instructions.ts";

/** What one request may hold. */
export interface Room {
  /** For documents, after the instructions, the prompt and the answer have had theirs. */
  tokens: number;
  outputTokens: number;
  images: number;
  /** For each PDF. */
  pixels: number;
}

/** What a planned request takes. */
export interface Load {
  tokens: number;
  /** Without the images and the resolution that were added only because there was room. */
  essentialTokens: number;
  largestImagePixels: number;
}

const CHAT_TEMPLATE_TOKENS = 50;
/** The task counts the schema once. Fitting it to a provider adds up to this much. */
const SCHEMA_GROWTH = 0.5;
/** Less text than this in a request is not worth the asking. */
const MIN_TEXT_TOKENS = 150;
/** A refusal of less than this is not about the document's length. */
const MIN_SHRUNK_TOKENS = 500;
const MIN_OUTPUT_TOKENS = 1024;
const PIXEL_SHRINK = 0.6;

export function roomIn(question: Question, system: string): Room {
  const { model, schema, maxPixels } = question;
  const outputTokens = defaultOutputCap(model);
  const schemaTokens = schema ? Math.ceil(estimateTokens(JSON.stringify(schema.schema)) * SCHEMA_GROWTH) : 0;
  const fixed =
    estimateTokens(system) + estimateTokens(taskText("part", question)) + schemaTokens + CHAT_TEMPLATE_TOKENS;
  return {
    tokens: model.contextWindow - outputTokens - fixed,
    outputTokens,
    images: model.images ? model.limits.imagesPerRequest : 0,
    pixels: maxPixels,
  };
}

export function tokensLeft(room: Room, taken: number): number {
  if (room.tokens - taken >= MIN_TEXT_TOKENS) return room.tokens - taken;
  throw new PlanError(
    "context_too_small",
    "the model's context window has no room for the document beside the prompt: shorten the prompt or the schema, or use a larger model",
  );
}

export const imageBytesOf = (request: ModelRequest): number =>
  sum(request.parts, (part) => (part.type === "image" ? part.data.byteLength : 0));

/** The room to try after a provider's refusal, or nothing when a smaller request would not help. */
export function roomAfter(code: ProviderErrorCode, room: Room, load: Load, request: ModelRequest): Room | undefined {
  const images = request.parts.filter((part) => part.type === "image").length;
  const fewerImages = images > 0 ? { ...room, images: Math.floor(images / 2) } : undefined;
  const fewerPixels = images > 0 ? { ...room, pixels: Math.floor(load.largestImagePixels * PIXEL_SHRINK) } : undefined;
  switch (code) {
    case "too_many_images":
      return fewerImages;
    case "image_too_large":
      return fewerPixels;
    case "request_too_large": {
      const textLength = sum(request.parts, (part) => (part.type === "text" ? part.text.length : 0));
      if (imageBytesOf(request) < textLength) return fewerTokens(room, load);
      return images > 1 ? fewerImages : fewerPixels;
    }
    case "context_overflow":
      return fewerTokens(room, load);
    default:
      return undefined;
  }
}

function fewerTokens(room: Room, load: Load): Room | undefined {
  const withoutExtras = load.essentialTokens < load.tokens ? load.essentialTokens : 0;
  const tokens = Math.min(room.tokens, Math.max(Math.floor(load.tokens / 2), withoutExtras, MIN_SHRUNK_TOKENS));
  // Some servers count the output cap against the window, and the cap alone may be what overflows it.
  const outputTokens = Math.min(room.outputTokens, Math.max(load.tokens, MIN_OUTPUT_TOKENS));
  return tokens < load.tokens || outputTokens < room.outputTokens ? { ...room, tokens, outputTokens } : undefined;
}

/** The room to try when a list outgrew the output cap, unless the pages were too few to have held so long a list. */
export const roomForFewerRows = (room: Room, { essentialTokens }: Load): Room | undefined =>
  essentialTokens > Math.max(room.outputTokens / 2, 2 * MIN_SHRUNK_TOKENS)
    ? { ...room, tokens: Math.floor(essentialTokens / 2) }
    : undefined;

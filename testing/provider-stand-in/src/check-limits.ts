import type { RecordedPart, RecordedRequest, StandInOptions } from "./types.ts";
import { Rejection, type Wire } from "./wire.ts";

const ASCII_CHARACTERS_PER_TOKEN = 4;
const TOKENS_PER_PAGE = 1000;
const SIGNATURES: Readonly<Record<string, string>> = { "image/png": "\x89PNG", "image/jpeg": "\xff\xd8\xff" };
const PNG_SIZE_OFFSETS = [16, 20];

/** Throws the `Rejection` that the provider would answer a well-formed request with, if any. */
export function checkLimits(request: RecordedRequest, bodyBytes: number, wire: Wire, options: StandInOptions): void {
  const { maxBodyBytes, maxImages, maxImageSide } = { ...wire.limits, ...options };
  const maxPdfPages = options.maxPdfPages ?? wire.limits.maxPdfPages?.(request.model);
  const isKeyWrong = options.apiKey ? request.apiKey !== options.apiKey : wire.needsKey && !request.apiKey;
  if (isKeyWrong) throw new Rejection("auth", request.apiKey);
  if (options.needsKeyHeader && !request.headers["x-api-key"]) throw new Rejection("auth");
  if (request.output && options.refusesSchemas) throw new Rejection("invalid", "unknown field");
  wire.checkSchema?.(request);
  if (bodyBytes > (maxBodyBytes ?? Infinity)) throw new Rejection("too_large");
  if (!request.text.isWellFormed()) throw new Rejection("invalid", "no low surrogate in string");

  const files = request.parts.filter((part) => part.type !== "text");
  const images = files.filter((file) => file.type === "image");
  if (images.length > 0 && options.textOnly) throw new Rejection("images_unsupported");
  if (images.length > (maxImages ?? Infinity)) throw new Rejection("too_many_images", String(maxImages));
  for (const image of images) checkImage(image, maxImageSide?.(images.length) ?? Infinity);

  const pages = files.reduce((sum, file) => sum + (file.type === "pdf" ? countPages(file.data) : 0), 0);
  if (pages > (maxPdfPages ?? Infinity)) throw new Rejection("pdf_pages", String(maxPdfPages));

  const tokens = countTokens(`${request.system ?? ""}${request.text}`) + (pages + images.length) * TOKENS_PER_PAGE;
  const asked = wire.context?.(request.body);
  const limit = Math.min(options.contextTokens ?? Infinity, asked?.tokens ?? Infinity);
  if (tokens > limit && !asked?.truncates) throw new Rejection("context_overflow");
}

function checkImage({ data, mimeType }: Exclude<RecordedPart, { type: "text" }>, maxSide: number): void {
  const signature = SIGNATURES[mimeType];
  if (!signature || data.toString("latin1", 0, signature.length) !== signature) {
    throw new Rejection("invalid", `the data does not match the media type ${mimeType}`);
  }
  const sides = mimeType === "image/png" ? PNG_SIZE_OFFSETS.filter((at) => at + 4 <= data.length) : [];
  if (sides.some((at) => data.readUInt32BE(at) > maxSide)) throw new Rejection("image_too_large");
}

/** Pages inside object streams go unseen, so such a file counts as one page. */
function countPages(pdf: Buffer): number {
  const source = pdf.toString("latin1");
  if (!source.slice(0, 1024).includes("%PDF-") || !source.includes("%%EOF")) throw new Rejection("pdf_invalid");
  if (source.includes("/Encrypt")) throw new Rejection("pdf_encrypted");
  return source.match(/\/Type\s*\/Page\b/g)?.length ?? 1;
}

function countTokens(text: string): number {
  const others = text.replace(/\p{ASCII}+/gu, "").length;
  return others + (text.length - others) / ASCII_CHARACTERS_PER_TOKEN;
}

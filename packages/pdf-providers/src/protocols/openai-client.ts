import { APIError, OpenAI } from "openai";
import { ReportedFailure } from "../classify-failure.ts";
import type { WireOutput } from "../output/structured-output.ts";
import { PLACEHOLDER_KEY, type ProtocolCall } from "../protocol.ts";
import type { FilePart, RequestPart } from "../types.ts";

/** Yields the chunks of the stream that `create` opens. */
export async function* openAiStream<Chunk>(
  call: ProtocolCall,
  create: (client: OpenAI) => PromiseLike<AsyncIterable<Chunk>>,
): AsyncGenerator<Chunk> {
  const client = new OpenAI({
    apiKey: PLACEHOLDER_KEY,
    baseURL: call.model.baseUrl,
    fetch: call.fetch,
    maxRetries: 0,
    logLevel: "off",
  });
  try {
    yield* await create(client);
  } catch (error) {
    throw error instanceof APIError && error.error ? new ReportedFailure(error.error) : error;
  }
}

export function namedSchema({ name, schema, strict }: WireOutput): Pick<WireOutput, "name" | "schema" | "strict"> {
  return { name, schema, strict };
}

export function imageUrl(part: FilePart, { base64 }: ProtocolCall): string {
  return `data:${part.mimeType};base64,${base64(part.data)}`;
}

/** Earlier models cache any shared prefix for nothing, and do not know these fields. */
const FIRST_GPT_WITH_BREAKPOINTS = "5.6";
const CACHE_MARK = "prompt_cache_breakpoint";
const CACHE_OPTIONS = "prompt_cache_options";
export const CACHE_FIELDS = [CACHE_MARK, CACHE_OPTIONS];

const EXPLICIT = { mode: "explicit" } as const;

/** Turns off the cache write that OpenAI would otherwise make, and charge for, at the end of every request. */
export function cacheOptions(call: ProtocolCall): { prompt_cache_options?: typeof EXPLICIT } {
  return takesCacheField(call, CACHE_OPTIONS) ? { [CACHE_OPTIONS]: EXPLICIT } : {};
}

export function cacheMark(part: RequestPart, call: ProtocolCall): { prompt_cache_breakpoint?: typeof EXPLICIT } {
  return part.endsCachedPrefix && takesCacheField(call, CACHE_MARK) ? { [CACHE_MARK]: EXPLICIT } : {};
}

function takesCacheField({ model, rejectedFields }: ProtocolCall, name: string): boolean {
  const version = /^gpt-(\d+(?:\.\d+)?)/.exec(model.id)?.[1];
  if (!version || rejectedFields.has(name)) return false;
  return version.localeCompare(FIRST_GPT_WITH_BREAKPOINTS, "en", { numeric: true }) >= 0;
}

import { ProviderError } from "./provider-error.ts";

/** About twice what the largest output caps allow. */
export const MAX_ANSWER_CHARACTERS = 1_000_000;
/** A stream spends up to 300 bytes of framing on each token. */
const MAX_REPLY_BYTES = 64 * 1024 * 1024;
/** One event, or a reply that is not streamed, is parsed in one go, and the event loop waits for that. */
const MAX_EVENT_BYTES = 4 * 1024 * 1024;
const EVENT_ENDS = ["\n\n", "\n\r\n", "\r\r"];
const LINE_ENDS = ["\n"];

export function replyTooLarge(limit: string): ProviderError {
  return new ProviderError("bad_response", `The model's reply is over the limit of ${limit}.`);
}

/** Gives a function that is shown each chunk of a reply, and returns the error once there has been too much. */
export function replyMeter(contentType: string): (chunk: Uint8Array) => ProviderError | undefined {
  const ends = contentType.includes("ndjson") ? LINE_ENDS : EVENT_ENDS;
  const maxBytes = isStream(contentType) ? MAX_REPLY_BYTES : MAX_EVENT_BYTES;
  let received = 0;
  let inEvent = 0;
  return (chunk) => {
    const bytes = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    received += bytes.length;
    inEvent = ends.some((end) => bytes.includes(end)) ? 0 : inEvent + bytes.length;
    if (received > maxBytes) return replyTooLarge(megabytes(maxBytes));
    return inEvent > MAX_EVENT_BYTES ? replyTooLarge(`${megabytes(MAX_EVENT_BYTES)} in one piece`) : undefined;
  };
}

export const isStream = (contentType: string): boolean => /event-stream|ndjson/.test(contentType);

const megabytes = (bytes: number): string => `${bytes / 1024 / 1024} MB`;

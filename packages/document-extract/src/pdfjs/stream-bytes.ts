import { BaseStream, DecodeStream, NullStream } from "#pdfjs/core.js";
import { ExtractError } from "../errors.ts";
import { brokenStreams } from "./patches/native-decoders.ts";

export interface StreamBytes {
  bytes: Uint8Array;
  damaged: boolean;
}

/** Decodes a stream, keeping what comes before any damage. */
export function streamBytes(stream: unknown): StreamBytes {
  if (!(stream instanceof BaseStream)) return { bytes: new Uint8Array(), damaged: true };
  try {
    stream.reset();
    // A longer stream than an empty one deflates to had a filter that could not be set up.
    const damaged = stream instanceof NullStream && Number(stream.dict.get("Length")) > 8;
    return { bytes: stream.getBytes(), damaged: damaged || brokenStreams.has(stream) };
  } catch (error) {
    if (error instanceof ExtractError) throw error;
    return { bytes: stream instanceof DecodeStream ? stream.buffer : new Uint8Array(), damaged: true };
  }
}

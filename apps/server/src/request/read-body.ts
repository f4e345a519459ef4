import { on } from "node:events";
import type { HttpBindings } from "@hono/node-server";
import { RequestError } from "../errors.ts";
import type { Slot } from "../slot.ts";

export interface BodyLimits {
  maxBytes: number;
  slot: Slot;
}

/** Counts the bytes as they arrive. A refusal leaves the connection open, so that the client can be told. */
export async function readBody({ incoming, outgoing }: HttpBindings, limits: BodyLimits): Promise<Buffer<ArrayBuffer>> {
  const { maxBytes, slot } = limits;
  const { signal } = slot;
  const checkSize = (size: number): void => {
    if (size <= maxBytes) return;
    const message = `The request is larger than ${maxBytes} bytes. The server's --max-body-mb raises the limit.`;
    throw new RequestError("body_too_large", message);
  };
  checkSize(Number(incoming.headers["content-length"] ?? 0));
  if (incoming.headers.expect) outgoing.writeContinue();

  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const [chunk] of on(incoming, "data", { signal, close: ["end"] })) {
      signal.throwIfAborted();
      size += chunk.length;
      checkSize(size);
      slot.received(chunk.length);
      chunks.push(chunk);
    }
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof RequestError ? error : new RequestError("aborted", "The upload broke off.");
  }
  return Buffer.concat(chunks, size);
}

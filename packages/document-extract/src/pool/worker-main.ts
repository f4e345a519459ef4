// The program of a worker process. It has nothing to do but its tasks, so it waits for them with blocking reads.
import { readSync, writeSync } from "node:fs";
import type { ExtractError } from "../errors.ts";
import { openWork, type Work } from "../work/open-work.ts";
import { isHeavy, isPlain } from "../work/task.ts";
import { bodyLength, decodeMessage, encodeMessage, HEADER_BYTES } from "./messages.ts";
import { REPLY_DESCRIPTOR, type Reply, type Request } from "./protocol.ts";
import { tuneForDrawing, tuneForReading } from "./tune-compiler.ts";

const STANDARD_INPUT = 0;
const MEASURE_EVERY_MS = 50;
const documents = new Map<number, Promise<Work>>();

/** Ends the process once the host has gone. */
function receive(length: number): Buffer {
  const bytes = Buffer.allocUnsafeSlow(length);
  for (let filled = 0; filled < length; ) {
    const count = readSync(STANDARD_INPUT, bytes, filled, length - filled, null);
    if (count === 0) process.exit();
    filled += count;
  }
  return bytes;
}

function send(reply: Reply, plain: boolean): void {
  const message = encodeMessage(reply, plain);
  for (let sent = 0; sent < message.length; ) sent += writeSync(REPLY_DESCRIPTOR, message, sent);
}

let nextMeasurement = 0;

/** Measuring costs a tenth of what reading a page does, so it is done now and then. */
function residentBytes(): number | undefined {
  if (Date.now() < nextMeasurement) return undefined;
  nextMeasurement = Date.now() + MEASURE_EVERY_MS;
  return process.memoryUsage.rss();
}

let heavyTasks = 0;

const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

async function serve(request: Request): Promise<void> {
  if ("close" in request) {
    const work = await documents.get(request.close)?.catch(() => undefined);
    documents.delete(request.close);
    await work?.close();
    return nextTurn();
  }
  const { document, task, open } = request;
  if (open) documents.set(document, openWork({ bytes: receive(open.byteLength), password: open.password }));
  const outcome = await (documents.get(document) as Promise<Work>)
    .then((work) => work.run(task))
    .then(
      (result) => ({ result }),
      ({ code, message }: ExtractError) => ({ error: { code, message } }),
    );
  send({ ...outcome, residentBytes: residentBytes() }, isPlain(task));
  if (!isHeavy(task)) return;
  // By now it has loaded the code that draws.
  if (heavyTasks++ === 0) tuneForDrawing();
  // Native memory is freed only between turns of the event loop.
  await nextTurn();
}

async function main(): Promise<never> {
  // These reach the whole process group, and the host may want to finish its work first.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  send("ready", true);
  tuneForReading();
  for (;;) {
    const header = receive(HEADER_BYTES);
    await serve(decodeMessage(header, receive(bodyLength(header))) as Request);
  }
}

void main();

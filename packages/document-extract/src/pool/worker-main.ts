// The entry point of a worker process.
import { readSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { ExtractError } from "../errors.ts";
import type { Work } from "../work/open-work.ts";
import { entryPoint } from "./entry-point.ts";
import type { Reply, Request } from "./protocol.ts";
import { tuneCompiler } from "./tune-compiler.ts";

tuneCompiler();
const { openWork } = await import("../work/open-work.ts");

const STANDARD_INPUT = 0;
const MEASURE_EVERY_MS = 50;
const documents = new Map<number, Promise<Work>>();

/** Reads straight into the final buffer, where a message would be copied three times. */
function receiveBytes(length: number): Uint8Array {
  const bytes = new Uint8Array(Buffer.allocUnsafeSlow(length).buffer);
  for (let filled = 0; filled < length; ) {
    const count = readSync(STANDARD_INPUT, bytes, filled, length - filled, null);
    if (count === 0) process.exit();
    filled += count;
  }
  return bytes;
}

// Waiting for the write matters: the host blames a death on the first task that has no answer.
const send = (reply: Reply): Promise<unknown> => new Promise((resolve) => process.send?.(reply, resolve));

let nextMeasurement = 0;

/** Measuring costs a tenth of what reading a page does, so it is done now and then. */
function residentBytes(): number | undefined {
  if (performance.now() < nextMeasurement) return undefined;
  nextMeasurement = performance.now() + MEASURE_EVERY_MS;
  return process.memoryUsage.rss();
}

async function serve(request: Request): Promise<void> {
  if ("close" in request) {
    const work = await documents.get(request.close)?.catch(() => undefined);
    documents.delete(request.close);
    return work?.close();
  }
  const { document, task, open } = request;
  if (open) documents.set(document, openWork({ bytes: receiveBytes(open.byteLength), password: open.password }));
  const outcome = await (documents.get(document) as Promise<Work>)
    .then((work) => work.run(task))
    .then(
      (result) => ({ result }),
      ({ code, message }: ExtractError) => ({ error: { code, message } }),
    );
  await send({ ...outcome, residentBytes: residentBytes() });
  // Native memory is freed only between turns of the event loop.
  if (task.kind.startsWith("render") || task.kind === "ocr-plan") await setImmediate();
}

new Worker(entryPoint("watchdog"), { workerData: process.argv.slice(2).map(Number), execArgv: [] }).unref();

let served: Promise<unknown> = send("ready");
process.on("message", (request: Request) => {
  served = served.then(() => serve(request));
});
process.on("disconnect", () => process.exit());
// These reach the whole process group, and the host may want to finish its work first.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});

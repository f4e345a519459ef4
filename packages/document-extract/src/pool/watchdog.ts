// Loaded before all else in a worker, where it starts itself again as a thread, while the worker's own code loads.
// The thread can end the process while the main thread is stuck in a page.
import { writeSync } from "node:fs";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { OUT_OF_MEMORY } from "./protocol.ts";

const CHECK_INTERVAL_MS = 50;
const STANDARD_ERROR = 2;

const die = (): true => process.kill(process.pid, "SIGKILL");

function watch([hostId, maxBytes]: [number, number]): void {
  // An orphan gets a new parent. On Windows it does not, but there the system ends it with the host.
  if (process.ppid !== hostId) die();
  if (process.memoryUsage.rss() > maxBytes) {
    writeSync(STANDARD_ERROR, OUT_OF_MEMORY);
    die();
  }
}

if (isMainThread)
  new Worker(import.meta.filename, { workerData: process.argv.slice(2).map(Number), execArgv: [] }).unref();
else setInterval(watch, CHECK_INTERVAL_MS, workerData);

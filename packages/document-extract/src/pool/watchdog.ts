// A thread in each worker. It can end the process while the main thread is stuck in a page.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { OUT_OF_MEMORY } from "./protocol.ts";

const CHECK_INTERVAL_MS = 50;
const STANDARD_ERROR = 2;

const [hostId, maxBytes]: [number, number] = workerData;
const die = (): true => process.kill(process.pid, "SIGKILL");

setInterval(() => {
  // An orphan gets a new parent. On Windows it does not, but there the system ends it with the host.
  if (process.ppid !== hostId) die();
  if (process.memoryUsage.rss() > maxBytes) {
    writeSync(STANDARD_ERROR, OUT_OF_MEMORY);
    die();
  }
}, CHECK_INTERVAL_MS);

import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { ExtractError } from "../errors.ts";
import { inMegabytes, MAX_WORKER_BYTES } from "../limits.ts";
import { UNTIL_NEEDED } from "../system-fonts.ts";
import { entryPoint } from "./entry-point.ts";
import { messageReader } from "./messages.ts";
import { OUT_OF_MEMORY, REPLY_DESCRIPTOR, type Reply } from "./protocol.ts";

/** What Node needs to start and the canvas needs to find fonts. The rest of the environment may hold secrets. */
const INHERITED_VARIABLES = ["HOME", "SystemRoot", "LD_LIBRARY_PATH", "FONTCONFIG_PATH"];

// A page's objects die young, so a roomy heap saves most collections. The pool already fills the cores.
// Most other flags would make V8 refuse the bytecode of the worker, and that of Node's own modules.
const HEAP_FLAGS = ["--min-semi-space-size=16", "--max-semi-space-size=16", "--single-threaded-gc"];

const KEPT_ERROR_CHARACTERS = 4096;

function explainDeath(cause: string, errorOutput: string): ExtractError {
  if (errorOutput.includes(OUT_OF_MEMORY)) {
    return new ExtractError("limit_exceeded", `the PDF needs more than ${inMegabytes(MAX_WORKER_BYTES)} of memory`);
  }
  if (errorOutput.includes("Cannot find module")) {
    const advice = "keep @openclaw/document-extract out of your bundle by marking it external";
    return new ExtractError("worker_crashed", `the PDF worker's files were not found: ${advice}`);
  }
  const detail = /^\w*Error\b.*/m.exec(errorOutput)?.[0];
  return new ExtractError("worker_crashed", `the process reading the PDF died (${detail ?? cause})`);
}

/** Starts a worker that does not keep the host alive. `onDeath` is called after its last message. */
export function spawnWorker(onReply: (reply: Reply) => void, onDeath: (error: ExtractError) => void): ChildProcess {
  const inherited = Object.fromEntries(INHERITED_VARIABLES.map((name) => [name, process.env[name]]));
  const [watchdog, main] = [entryPoint("watchdog"), entryPoint("worker-main")];
  const program = ["-r", watchdog, main, String(process.pid), String(MAX_WORKER_BYTES)];
  const child = spawn(process.execPath, [...HEAP_FLAGS, ...program], {
    env: {
      ...inherited,
      DISABLE_SYSTEM_FONTS_LOAD: process.env.DISABLE_SYSTEM_FONTS_LOAD || UNTIL_NEEDED,
      ELECTRON_RUN_AS_NODE: "1",
      // Under Node's own name for it, every worker would write there as it ends, which is after the host has.
      HOST_COMPILE_CACHE: process.getBuiltinModule("node:module").getCompileCacheDir?.(),
    },
    stdio: ["pipe", "ignore", "pipe", "pipe"],
  });
  const pipes = (child.stdio ?? []) as (Socket | null)[];
  pipes[REPLY_DESCRIPTOR]?.on(
    "data",
    messageReader((reply) => onReply(reply as Reply)),
  );
  let errorOutput = "";
  let spawnError: Error | undefined;
  // A write to a dead worker fails too, but "close" always follows and tells more.
  child.on("error", (error) => {
    if (child.pid === undefined) spawnError = error;
  });
  for (const pipe of pipes) pipe?.on("error", () => {});
  child.stderr?.on("data", (chunk) => {
    if (errorOutput.length < KEPT_ERROR_CHARACTERS) errorOutput += chunk;
  });
  child.on("close", (code, signal) => {
    onDeath(explainDeath(spawnError?.message ?? signal ?? `exit code ${code}`, errorOutput));
  });
  for (const handle of [child, ...pipes]) {
    // Under Bun, only some of them have the method.
    handle?.unref?.();
  }
  return child;
}

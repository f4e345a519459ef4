import { execFileSync } from "node:child_process";

/** Pipes `input` through an installed program, on one thread, and gives its output. */
export const pipeThrough = (program: string, args: string[], input?: Uint8Array): Buffer =>
  execFileSync(program, args, { input, stdio: "pipe", maxBuffer: 1e8, env: { ...process.env, OMP_THREAD_LIMIT: "1" } });

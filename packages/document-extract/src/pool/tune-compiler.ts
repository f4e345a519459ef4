// Flags that are given at the start would make V8 refuse the bytecode of Node's own modules, so these are set later.
// That is safe only for those that change when V8 does something. One that changes how, such as the tiering of regular
// expressions, crashes on what was compiled before.

const COLLECTOR = [
  // Nearly all code runs on every document, so none is worth dropping.
  "--no-flush-bytecode",
  // A page's objects die with it, and each full collection also throws away compiled code.
  "--no-allocation-site-pretenuring",
  "--heap-growing-percent=400",
];

// Compiling takes processor time from the other workers, and reading is spread over too much code for these to pay.
const FOR_READING = ["--no-turbofan", "--no-maglev-loop-peeling"];

// The top compiler is kept for the hottest loops.
const FOR_DRAWING = [
  "--turbofan",
  "--invocation-count-for-maglev=100",
  "--minimum-invocations-after-ic-update=50",
  "--invocation-count-for-turbofan=300000",
];

/** Undefined where the engine is not V8. Node 22 has no middle tier, and so needs the top one. */
const hasMiddleTier = (process.config.variables as { v8_enable_maglev?: number }).v8_enable_maglev;

/** Set here, a flag that V8 has dropped does not stop the worker. */
function setFlags(flags: string[]): void {
  for (const flag of flags) process.getBuiltinModule("node:v8").setFlagsFromString(flag);
}

/** The bytecode of what is loaded afterwards must have been made after this too. */
export function tuneForReading(): void {
  if (hasMiddleTier !== undefined) setFlags(COLLECTOR);
  if (hasMiddleTier) setFlags(FOR_READING);
}

export function tuneForDrawing(): void {
  if (hasMiddleTier) setFlags(FOR_DRAWING);
}

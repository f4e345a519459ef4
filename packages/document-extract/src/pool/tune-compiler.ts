// Nearly all of a worker's code runs on every document, so none of it is worth interpreting or dropping. Nobody
// waits on its event loop, so the heap is best collected in one go.
const EAGER_FLAGS = [
  "--always-sparkplug",
  "--no-lazy-feedback-allocation",
  "--no-flush-bytecode",
  "--no-incremental-marking",
];

// V8's top compiler costs processor time that other workers need. Where there is a middle tier, code reaches that
// sooner, and the top one is kept for the hottest loops.
const MIDDLE_TIER_FLAGS = [
  "--invocation-count-for-maglev=100",
  "--minimum-invocations-after-ic-update=50",
  "--invocation-count-for-turbofan=300000",
];

/** Set here, a flag that V8 has dropped does not stop the worker. */
export function tuneCompiler(): void {
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  const { variables } = process.config;
  const hasMiddleTier = "v8_enable_maglev" in variables && variables.v8_enable_maglev;
  for (const flag of [...EAGER_FLAGS, ...(hasMiddleTier ? MIDDLE_TIER_FLAGS : [])]) setFlagsFromString(flag);
}

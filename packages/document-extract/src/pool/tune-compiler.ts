/** Tuning pays only in a worker that stays, and has V8 refuse the bytecode of what is loaded afterwards. */
const TASKS_BEFORE_TUNING = 25;

// Nearly all of a worker's code runs on every document, so none of it is worth dropping. Nobody waits on its event
// loop, so the heap is best collected in one go.
const LONG_LIFE_FLAGS = ["--no-flush-bytecode", "--no-incremental-marking"];

const { variables } = process.config;
const hasMiddleTier = "v8_enable_maglev" in variables && Boolean(variables.v8_enable_maglev);

let tasks = 0;
let hasDoneHeavyWork = false;

// Set here and not at the start, a flag that V8 has dropped does not stop the worker.
const setFlag = (flag: string): void => process.getBuiltinModule("node:v8").setFlagsFromString(flag);

/**
 * Call before each task. Reading is spread over so much code that V8's top compiler costs more than it saves, and takes
 * that from the other workers. Only the loops over pixels need it.
 */
export function tuneCompiler(isHeavy: boolean): void {
  if (isHeavy && !hasDoneHeavyWork && tasks >= TASKS_BEFORE_TUNING) setFlag("--turbofan");
  hasDoneHeavyWork ||= isHeavy;
  if (++tasks !== TASKS_BEFORE_TUNING) return;
  for (const flag of LONG_LIFE_FLAGS) setFlag(flag);
  if (hasMiddleTier && !hasDoneHeavyWork) setFlag("--no-turbofan");
}

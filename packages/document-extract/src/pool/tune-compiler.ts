/** Tuning pays only in a worker that stays, and has V8 refuse the bytecode of what is loaded afterwards. */
const TASKS_BEFORE_TUNING = 25;

// V8's top compiler takes processor time from the other workers. Reading is spread over so much code that it costs more
// than it saves, and in drawing it is kept for the hottest loops. Nearly all code runs on every document, so none is
// worth dropping.
const FOR_READING = ["--no-flush-bytecode", "--no-turbofan"];
const FOR_DRAWING = [
  "--no-flush-bytecode",
  "--turbofan",
  "--invocation-count-for-maglev=100",
  "--minimum-invocations-after-ic-update=50",
  "--invocation-count-for-turbofan=300000",
];

const { variables } = process.config;
const hasMiddleTier = "v8_enable_maglev" in variables && Boolean(variables.v8_enable_maglev);

let tasks = 0;
let heavyTasks = 0;
let current: string[] | undefined;

/** Call before each task. Set here, a flag that V8 has dropped does not stop the worker. */
export function tuneCompiler(isHeavy: boolean): void {
  tasks++;
  if (isHeavy) heavyTasks++;
  // By its second heavy task, a worker has loaded the code that draws.
  const wanted =
    heavyTasks > 1 ? FOR_DRAWING : heavyTasks === 0 && tasks >= TASKS_BEFORE_TUNING ? FOR_READING : current;
  if (!wanted || wanted === current || !hasMiddleTier) return;
  current = wanted;
  for (const flag of wanted) process.getBuiltinModule("node:v8").setFlagsFromString(flag);
}

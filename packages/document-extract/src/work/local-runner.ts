import { addAbortListener } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { Source } from "../source.ts";
import type { Work } from "./open-work.ts";
import type { ResultOf, Runner, Task } from "./task.ts";

// As in a worker, tasks run one at a time, whichever document they belong to.
let lastTask: Promise<unknown> = Promise.resolve();

function inTurn<T>(action: () => Promise<T>): Promise<T> {
  // The pause lets timers and signals fire between tasks.
  const result = lastTask.then(() => setImmediate()).then(action);
  lastTask = result.catch(() => {});
  return result;
}

/** Works in the caller's process, where a task that has started cannot be stopped. */
export function createLocalRunner(source: Source): Runner {
  let work: Work | undefined;
  return {
    width: 1,
    run: <T extends Task>(task: T, signal: AbortSignal) =>
      new Promise<ResultOf<T>>((resolve, reject) => {
        const listener = addAbortListener(signal, () => reject(signal.reason));
        inTurn(async () => {
          signal.throwIfAborted();
          work ??= await (await import("./open-work.ts")).openWork(source);
          return (await work.run(task)) as ResultOf<T>;
        })
          .then(resolve, reject)
          .finally(() => listener[Symbol.dispose]());
      }),
    close: () => void inTurn(async () => work?.close()),
  };
}

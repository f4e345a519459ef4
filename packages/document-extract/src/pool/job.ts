import type { Source } from "../source.ts";
import type { Task } from "../work/task.ts";

/** An open document and its waiting jobs. */
export interface Lane {
  id: number;
  source: Source;
  waiting: Set<Job>;
}

export interface Job {
  lane: Lane;
  task: Task;
  /** Once it has aborted, the caller has had its answer. */
  signal: AbortSignal;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

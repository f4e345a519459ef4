import type { ExtractErrorCode } from "../errors.ts";
import type { Task } from "../work/task.ts";

export type Request =
  | {
      document: number;
      task: Task;
      /** Sent with a worker's first task on a document. The bytes themselves follow the message. */
      open?: { byteLength: number; password?: string };
    }
  | { close: number };

/** A worker first says that it is ready, and then answers its tasks in order. */
export type Reply =
  "ready" | { result?: unknown; error?: { code: ExtractErrorCode; message: string }; residentBytes?: number };

/** What a worker writes to its standard error before it dies for lack of memory. V8 uses the same words. */
export const OUT_OF_MEMORY = "out of memory";

/** A worker reads requests from its standard input, and replies here, where no stray output can get in between. */
export const REPLY_DESCRIPTOR = 3;

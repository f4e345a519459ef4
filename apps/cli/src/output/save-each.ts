import { availableParallelism } from "node:os";
import type { Report } from "../report.ts";
import { inertLine } from "../terminal/inert-text.ts";
import { outliveReader, print } from "../terminal/print.ts";
import { type Job, type Outcome, runEach } from "./run-each.ts";

/** Enough to keep every worker process busy while files are read and written. */
const JOBS_PER_CORE = 2;

export interface Saved extends Report {
  output: string;
}

/** Runs jobs that each write a file. */
export async function saveEach(
  jobs: readonly Job<Saved>[],
  { noun, listPaths }: { noun: string; listPaths: boolean },
): Promise<{ outcomes: Outcome<Saved>[]; exitCode: number }> {
  const outcomes: Outcome<Saved>[] = [];
  outliveReader();
  const exitCode = await runEach(jobs, {
    noun,
    concurrency: availableParallelism() * JOBS_PER_CORE,
    async onOutcome(outcome) {
      outcomes.push(outcome);
      if (listPaths && "output" in outcome) await print(`${inertLine(outcome.output)}\n`);
    },
  });
  return { outcomes, exitCode };
}

import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { EXIT, exitCodeOf, type Failure, failureOf } from "../errors.ts";
import { oneLine } from "../terminal/inert-text.ts";
import { outliveReader, print, warn } from "../terminal/print.ts";
import { showProgress } from "../terminal/progress.ts";
import { announce, type Report } from "./report.ts";

/** Enough to keep every worker process busy while files are read and written. */
const JOBS_PER_CORE = 2;

export interface Saved extends Report {
  output: string;
}

export interface Job {
  /** What the job is about, for its warnings and its entry in the JSON report. */
  subject: { pdf: string; page?: number };
  save(): Promise<Saved>;
}

type Outcome = Job["subject"] & (Saved | { error: Failure });

/** Runs jobs side by side and reports them in order. One that fails does not stop the rest. */
export async function saveEach(
  jobs: readonly Job[],
  { noun, listPaths }: { noun: string; listPaths: boolean },
): Promise<{ outcomes: Outcome[]; exitCode: number }> {
  const outcomes: Outcome[] = [];
  const failures: Failure[] = [];
  let done = 0;
  const showCount = (): void => showProgress(`Done ${done} of ${jobs.length} ${noun}`);
  const run = async ({ subject, save }: Job): Promise<Outcome> => {
    const result = await save().catch((cause) => {
      const error = failureOf(cause);
      // A mistyped option is one error, not one for each job.
      if (error.code === "invalid_option" || error.code === "invalid_pages") throw cause;
      return { error };
    });
    done++;
    showCount();
    return { ...subject, ...result };
  };

  outliveReader();
  showCount();
  const concurrency = availableParallelism() * JOBS_PER_CORE;
  for await (const outcome of Readable.from(jobs).map(run, { concurrency }) as AsyncIterable<Outcome>) {
    outcomes.push(outcome);
    if ("error" in outcome) {
      failures.push(outcome.error);
      warn(outcome.error.message);
    } else {
      announce(outcome.pdf, outcome.warnings);
      if (listPaths) await print(`${oneLine(outcome.output)}\n`);
    }
    showCount();
  }
  const [firstFailure] = failures;
  if (firstFailure && jobs.length > 1) warn(`${failures.length} of ${jobs.length} ${noun} failed`);
  const incomplete = outcomes.some((outcome) => "incomplete" in outcome && outcome.incomplete);
  return { outcomes, exitCode: firstFailure ? exitCodeOf(firstFailure) : incomplete ? EXIT.incomplete : EXIT.ok };
}

import { Readable } from "node:stream";
import { EXIT, exitCodeOf, type Failure, failureOf } from "../errors.ts";
import { announce, type Report } from "../report.ts";
import { warn } from "../terminal/print.ts";
import { showProgress } from "../terminal/progress.ts";

export interface Job<Result extends Report> {
  /** What the job is about, for its warnings and its entry in a JSON report. */
  subject: { pdf: string; page?: number };
  run(): Promise<Result>;
}

export type Outcome<Result extends Report> = Job<Result>["subject"] & (Result | { error: Failure });

interface Batch<Result extends Report> {
  noun: string;
  concurrency: number;
  /** Called in the order of the jobs. */
  onOutcome(outcome: Outcome<Result>): unknown;
}

/** A mistyped option is one error, not one for each job. */
const FAULTS_OF_THE_COMMAND = ["invalid_option", "invalid_pages", "invalid_parameter"];
/** How far the others may get ahead of a slow job. */
const MAX_UNREPORTED = 256;

/** Runs jobs side by side and reports them in order. One that fails does not stop the rest. Gives the exit code. */
export async function runEach<Result extends Report>(
  jobs: readonly Job<Result>[],
  { noun, concurrency, onOutcome }: Batch<Result>,
): Promise<number> {
  const failures: Failure[] = [];
  let incomplete = false;
  let done = 0;
  const showCount = (): void => showProgress(`Done ${done} of ${jobs.length} ${noun}`);
  const settle = async ({ subject, run }: Job<Result>): Promise<Outcome<Result>> => {
    const result = await run().catch((cause) => {
      const error = failureOf(cause);
      if (FAULTS_OF_THE_COMMAND.includes(error.code)) throw cause;
      return { error };
    });
    done++;
    showCount();
    return { ...subject, ...result };
  };

  showCount();
  const pace = { concurrency, highWaterMark: MAX_UNREPORTED };
  for await (const outcome of Readable.from(jobs).map(settle, pace) as AsyncIterable<Outcome<Result>>) {
    if ("error" in outcome) {
      failures.push(outcome.error);
      warn(outcome.error.message);
    } else {
      announce(outcome.pdf, outcome.warnings);
      incomplete ||= outcome.incomplete;
    }
    await onOutcome(outcome);
    showCount();
  }
  const [firstFailure] = failures;
  if (firstFailure && jobs.length > 1) warn(`${failures.length} of ${jobs.length} ${noun} failed`);
  return firstFailure ? exitCodeOf(firstFailure) : incomplete ? EXIT.incomplete : EXIT.ok;
}

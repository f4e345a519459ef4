import type { ChildProcess } from "node:child_process";
import { ExtractError } from "../errors.ts";
import { MAX_TASK_MS } from "../limits.ts";
import { isPlain } from "../work/task.ts";
import type { Job, Lane } from "./job.ts";
import { encodeMessage } from "./messages.ts";
import type { Reply, Request } from "./protocol.ts";
import { spawnWorker } from "./spawn-worker.ts";

/** Most cancelled jobs end by themselves in this time, which saves a warm worker. */
const CANCEL_GRACE_MS = 75;
const IDLE_MS = 120_000;
/** A worker that draws settles at about 450 MB. */
const RETIRE_ABOVE_BYTES = 600 * 1024 * 1024;
/** A worker's copy of the file, and a second while it is drawn, are no sign of a leak. */
const COPIES_OF_A_FILE = 2;
const MAX_OPEN_DOCUMENTS = 8;

export interface WorkerEvents {
  /** It may take a job now. */
  onFree(): void;
  /** It takes no more, and hands back the jobs that it never began. `startError` means that it never worked. */
  onGone(unstarted: Job[], startError?: ExtractError): void;
}

/** The host's side of one worker process, which does the jobs that it is sent one at a time. */
export class PoolWorker {
  ready = false;
  /** The first is running. */
  readonly jobs: Job[] = [];
  jobsDone = 0;
  /** When it began the running job. */
  busySince = 0;
  /** The documents that it has open, the most recently used last. */
  readonly lanes: Set<Lane> = new Set();
  /** The document that it is working through, and since when. */
  turn?: { lane: Lane; since: number };

  readonly #child: ChildProcess;
  readonly #events: WorkerEvents;
  #timer?: NodeJS.Timeout;
  #gone = false;

  constructor(events: WorkerEvents) {
    this.#events = events;
    this.#child = spawnWorker(
      (reply) => this.#receive(reply),
      (error) => this.stop(error),
    );
    this.#stopAfter(MAX_TASK_MS, () => new ExtractError("worker_crashed", "the PDF worker did not start in time"));
  }

  start(job: Job): void {
    const { lane, task } = job;
    const { bytes, password } = lane.source;
    const isOpen = this.lanes.delete(lane);
    const [leastRecent] = this.lanes;
    if (leastRecent && this.lanes.size >= MAX_OPEN_DOCUMENTS) this.close(leastRecent);
    this.lanes.add(lane);
    this.#send({ document: lane.id, task, open: isOpen ? undefined : { byteLength: bytes.length, password } });
    if (!isOpen) this.#child.stdin?.write(bytes);
    if (this.jobs.push(job) === 1) this.#watch();
  }

  close(lane: Lane): void {
    if (this.lanes.delete(lane)) this.#send({ close: lane.id });
    if (this.turn?.lane === lane) this.turn = undefined;
  }

  /** Call when `job` is cancelled. */
  cancel(job: Job): void {
    if (this.jobs[0] === job) this.#stopAfter(CANCEL_GRACE_MS);
  }

  /** An error is the running job's. */
  stop(error?: ExtractError): void {
    if (this.#gone) return;
    this.#gone = true;
    clearTimeout(this.#timer);
    this.#child.kill("SIGKILL");
    if (error) this.jobs.shift()?.reject(error);
    this.#events.onGone(this.jobs.splice(0), this.ready ? undefined : error);
  }

  #send(request: Request): void {
    this.#child.stdin?.write(encodeMessage(request, "close" in request || isPlain(request.task)));
  }

  #receive(reply: Reply): void {
    if (this.#gone) return;
    this.ready = true;
    if (reply !== "ready") {
      const job = this.jobs.shift();
      this.jobsDone++;
      if (reply.error) job?.reject(new ExtractError(reply.error.code, reply.error.message));
      else job?.resolve(reply.result);
      if (reply.residentBytes && this.#isBloated(reply.residentBytes)) return this.stop();
    }
    this.#watch();
    this.#events.onFree();
  }

  #isBloated(residentBytes: number): boolean {
    const fileBytes = [...this.lanes].reduce((sum, lane) => sum + lane.source.bytes.length, 0);
    return residentBytes > RETIRE_ABOVE_BYTES + COPIES_OF_A_FILE * fileBytes;
  }

  #watch(): void {
    const [job] = this.jobs;
    this.busySince = performance.now();
    if (!job) this.#stopAfter(IDLE_MS);
    else if (job.signal.aborted) this.cancel(job);
    else this.#stopAfter(MAX_TASK_MS, () => tooSlow(job));
  }

  #stopAfter(ms: number, explain?: () => ExtractError): void {
    clearTimeout(this.#timer);
    // After a stall in the host, answers that have already arrived are read first.
    const timer = setTimeout(() => setImmediate(() => this.#timer === timer && this.stop(explain?.())), ms).unref();
    this.#timer = timer;
  }
}

function tooSlow({ task }: Job): ExtractError {
  const subject = "page" in task ? `page ${task.page}` : "opening the PDF";
  return new ExtractError("timeout", `${subject} took more than ${MAX_TASK_MS / 1000} s`);
}

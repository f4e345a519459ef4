import { addAbortListener } from "node:events";
import { availableParallelism } from "node:os";
import { ExtractError } from "../errors.ts";
import type { Source } from "../source.ts";
import { isHeavy, type ResultOf, type Runner, type Task } from "../work/task.ts";
import type { Job, Lane } from "./job.ts";
import { PoolWorker } from "./pool-worker.ts";

/** How long a worker stays with one document while others wait. Changing may cost it a parse of the file. */
const TURN_MS = 50;
/** A worker that has been on one job this long gets a stand-in, so that a slow page holds up nobody else. */
const STUCK_MS = 1000;
const MAX_STAND_INS = 4;
/** Reading a page takes about as long as a round trip, so a worker is sent its next pages early. */
const MAX_READS_SENT = 3;
/** Fewer pages than this are read sooner by a worker that has the document and its fonts open. */
const READS_WORTH_A_WORKER = 3;
/**
 * Starting a worker costs as much as reading this many pages, and slows the one at work. So a process's first short
 * document is read by one, and more are started for a long document, or once the pool has been used for that much.
 */
const READS_WORTH_A_START = 22;
const SMALL_FILE_BYTES = 4 * 1024 * 1024;

const isStuck = (worker: PoolWorker): boolean =>
  worker.jobs.length > 0 && performance.now() - worker.busySince > STUCK_MS;
const firstJob = (lane: Lane): Job => lane.waiting.values().next().value as Job;

/** Shares worker processes among documents. Each idle worker takes the next job, so pages balance themselves. */
class Pool {
  readonly #size = availableParallelism();
  readonly #workers = new Set<PoolWorker>();
  /** The documents with waiting jobs, in the order of their turns. */
  readonly #queue = new Set<Lane>();
  /** Looks for stuck workers, and keeps the host alive, while any caller waits. */
  #heartbeat?: NodeJS.Timeout;
  #unanswered = 0;
  #dispatchPending = false;
  #lanesOpened = 0;

  open(source: Source): Runner {
    const lane: Lane = { id: this.#lanesOpened++, source, waiting: new Set() };
    return {
      width: this.#size,
      run: <T extends Task>(task: T, signal: AbortSignal) => this.#run(lane, task, signal) as Promise<ResultOf<T>>,
      close: () => {
        for (const worker of this.#workers) worker.close(lane);
      },
    };
  }

  startFirstWorker(): void {
    if (this.#workers.size === 0) this.#start(1);
  }

  async #run(lane: Lane, task: Task, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers();
    const job: Job = { lane, task, signal, resolve, reject };
    const listener = addAbortListener(signal, () => {
      reject(signal.reason);
      this.#dequeue(job);
      for (const worker of this.#workers) worker.cancel(job);
    });
    if (this.#unanswered++ === 0) this.#heartbeat = setInterval(() => this.#dispatchSoon(), STUCK_MS / 4);
    lane.waiting.add(job);
    this.#queue.add(lane);
    this.#dispatchSoon();
    try {
      return await promise;
    } finally {
      listener[Symbol.dispose]();
      if (--this.#unanswered === 0) clearInterval(this.#heartbeat);
    }
  }

  #dequeue(job: Job): void {
    job.lane.waiting.delete(job);
    if (job.lane.waiting.size === 0) this.#queue.delete(job.lane);
  }

  /** Waits for callers to act on their answers, so that a worker can go on with the document that it has open. */
  #dispatchSoon(): void {
    if (this.#dispatchPending) return;
    this.#dispatchPending = true;
    setImmediate(() => {
      this.#dispatchPending = false;
      this.#dispatch();
    });
  }

  #dispatch(): void {
    const now = performance.now();
    const ready = [...this.#workers].filter((worker) => worker.ready);
    const isIdle = (worker: PoolWorker): boolean => worker.jobs.length === 0;
    const capacity = this.#size + Math.min(MAX_STAND_INS, ready.filter(isStuck).length);

    // Spare workers rest until they expire. On a busy machine a new one is slow enough to get a stand-in of its own,
    // so stopping them would leave none warm. The oldest, which are the warmest, are used first.
    const spare = Math.max(0, capacity - ready.filter((worker) => !isIdle(worker)).length);
    const resting = ready.filter(isIdle).slice(spare);
    for (const worker of resting) worker.turn = undefined;
    const active = ready.filter((worker) => !resting.includes(worker));
    for (const worker of active) this.#continueTurn(worker, now, 1);
    for (const worker of active.filter(isIdle)) this.#beginTurn(worker, now);
    for (const worker of active) this.#continueTurn(worker, now, MAX_READS_SENT);
    if (this.#workers.size < capacity) this.#grow(capacity, this.#workers.size - ready.length);
  }

  #continueTurn(worker: PoolWorker, now: number, depth: number): void {
    if (!worker.turn) return;
    const { lane, since } = worker.turn;
    const othersWait = this.#queue.size > 1;
    if (othersWait && now - since > TURN_MS) return;
    while (worker.jobs.length < depth && lane.waiting.size > 0) {
      const job = firstJob(lane);
      // The last pages go to whichever worker is free first.
      const mayWait = job.task.kind === "read" && (this.#size === 1 || lane.waiting.size > this.#size);
      if (worker.jobs.length > 0 && !mayWait) return;
      this.#dequeue(job);
      worker.start(job);
    }
  }

  #beginTurn(worker: PoolWorker, now: number): void {
    const lane =
      this.#queue.values().find((lane) => worker.lanes.has(lane) || this.#wantsWorker(lane)) ?? this.#firstCheapLane();
    if (!lane) return;
    this.#queue.delete(lane);
    this.#queue.add(lane);
    worker.turn = { lane, since: now };
    this.#continueTurn(worker, now, 1);
  }

  /** With nothing better to do, a worker may as well open a small file that is about to be read. */
  #firstCheapLane(): Lane | undefined {
    return this.#queue
      .values()
      .find((lane) => firstJob(lane).task.kind === "info" && lane.source.bytes.length < SMALL_FILE_BYTES);
  }

  #atWork(lane: Lane): PoolWorker[] {
    return [...this.#workers].filter((worker) => worker.jobs[0]?.lane === lane);
  }

  /** Whether it pays to send the document to one more worker. */
  #wantsWorker(lane: Lane): boolean {
    const working = this.#atWork(lane);
    if (working.length >= this.#size) return false;
    const slow = working.every((worker) => performance.now() - worker.busySince > TURN_MS);
    return slow || isHeavy(firstJob(lane).task) || lane.waiting.size >= READS_WORTH_A_WORKER;
  }

  #grow(capacity: number, starting: number): void {
    let wanted = -starting;
    for (const lane of this.#queue) {
      if (this.#wantsWorker(lane)) wanted += this.#workersWorthStarting(lane);
      if (wanted >= capacity) break;
    }
    this.#start(Math.min(wanted, capacity - this.#workers.size));
  }

  #start(count: number): void {
    try {
      for (let started = 0; started < count; started++) this.#spawn();
    } catch (cause) {
      const message = `no worker process could be started (${(cause as Error).message}); try isolation: "none"`;
      this.#failToStart(new ExtractError("worker_crashed", message, { cause }));
    }
  }

  #workersWorthStarting(lane: Lane): number {
    const isInUse = [...this.#workers].some((worker) => worker.jobsDone > READS_WORTH_A_START || isStuck(worker));
    if (isInUse || isHeavy(firstJob(lane).task)) return Math.ceil(lane.waiting.size / READS_WORTH_A_WORKER);
    const first = this.#atWork(lane).length === 0 ? 1 : 0;
    return first + Math.floor((lane.waiting.size + MAX_READS_SENT) / (READS_WORTH_A_START + 1));
  }

  #spawn(): void {
    const worker: PoolWorker = new PoolWorker({
      onFree: () => this.#dispatchSoon(),
      onGone: (unstarted, startError) => {
        this.#workers.delete(worker);
        for (const job of unstarted.filter(({ signal }) => !signal.aborted).reverse()) {
          job.lane.waiting = new Set([job, ...job.lane.waiting]);
          this.#queue.add(job.lane);
        }
        if (startError) this.#failToStart(startError);
        else this.#dispatchSoon();
      },
    });
    this.#workers.add(worker);
  }

  #failToStart(error: ExtractError): void {
    // Another worker can do the jobs.
    if (this.#workers.size > 0) return;
    for (const job of [...this.#queue].flatMap((lane) => [...lane.waiting])) {
      this.#dequeue(job);
      job.reject(error);
    }
  }
}

let pool: Pool | undefined;

export function createPoolRunner(source: Source): Runner {
  pool ??= new Pool();
  return pool.open(source);
}

/** Starts the first worker process, so that it gets ready while a file is loading. */
export function startWorker(): void {
  pool ??= new Pool();
  pool.startFirstWorker();
}

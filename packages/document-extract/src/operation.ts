import { setMaxListeners } from "node:events";
import { ExtractError } from "./errors.ts";

/** A longer timer would fire at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;
// Shared, because making an error for every call that ends well would be wasted work.
const ENDED = new ExtractError("closed", "the operation has ended");

/** One call's claim on the workers. Ending it cancels whatever it still has waiting or running. */
export class Operation {
  readonly signal: AbortSignal;
  readonly #controller = new AbortController();
  readonly #timeoutMs: number;
  #timer: NodeJS.Timeout | undefined;

  constructor(signals: (AbortSignal | undefined)[], timeoutMs = Infinity) {
    this.signal = AbortSignal.any([...signals.filter((signal) => signal !== undefined), this.#controller.signal]);
    this.#timeoutMs = timeoutMs;
    setMaxListeners(0, this.signal);
  }

  /** Does a part of the operation within the deadline. */
  async step<T>(action: (signal: AbortSignal) => Promise<T>): Promise<T> {
    this.signal.throwIfAborted();
    const expire = (): void =>
      this.#controller.abort(new ExtractError("timeout", `the PDF took more than ${this.#timeoutMs} ms`));
    this.#timer = this.#timeoutMs <= MAX_TIMER_MS ? setTimeout(expire, this.#timeoutMs) : undefined;
    try {
      return await action(this.signal);
    } finally {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
  }

  /** Starts the deadline of the current step anew. */
  renew(): void {
    this.#timer?.refresh();
  }

  /** Does the whole operation within the deadline. */
  run<T>(action: (signal: AbortSignal) => Promise<T>): Promise<T> {
    return this.step(action).finally(() => this.end());
  }

  end(): void {
    this.#controller.abort(ENDED);
  }
}

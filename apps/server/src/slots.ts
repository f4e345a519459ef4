import { EventEmitter, once } from "node:events";
import type { HttpBindings } from "@hono/node-server";
import { sum } from "@openclaw/pdf-reader";
import { RequestError } from "./errors.ts";
import type { Settings } from "./settings.ts";
import { overloaded, Slot } from "./slot.ts";

/** How long a cancelled request has at shutdown to tell its client why. */
const LAST_WORD_MS = 1000;

const shuttingDown = (): RequestError => new RequestError("shutting_down", "The server is shutting down. Try again.");

/**
 * Bounds the requests at work by their number. Nothing queues: another copy of the server may be free.
 * Those that wait for their clients are bounded by the bytes that they hold, so a stalled one keeps nobody out.
 */
export class Slots {
  readonly #settings: Settings;
  readonly #taken = new Set<Slot>();
  readonly #events = new EventEmitter();
  #draining = false;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get inUse(): number {
    return this.#taken.size;
  }

  checkOpen(): void {
    if (this.#draining) throw shuttingDown();
  }

  take(connection: HttpBindings): Slot {
    this.checkOpen();
    this.#checkRoomForWork();
    this.#evictQuietest();
    const slot: Slot = new Slot(connection, this.#settings, {
      checkRoomForWork: () => this.#checkRoomForWork(),
      onReceived: () => this.#evictQuietest(),
      onRelease: () => {
        this.#taken.delete(slot);
        if (this.inUse === 0) this.#events.emit("empty");
      },
    });
    this.#taken.add(slot);
    return slot;
  }

  /** Admits no more requests, and waits for the rest, cancelling those that outlast the shutdown timeout. */
  async drain(): Promise<void> {
    this.#draining = true;
    await this.#untilEmpty(Math.ceil(this.#settings.shutdownTimeout * 1000));
    this.cancelAll();
    await this.#untilEmpty(LAST_WORD_MS);
  }

  cancelAll(): void {
    for (const slot of this.#taken) slot.cancel(shuttingDown());
  }

  #checkRoomForWork(): void {
    const working = [...this.#taken].filter(({ stage }) => stage === "working");
    if (working.length >= this.#settings.concurrency) throw overloaded();
  }

  #evictQuietest(): void {
    const { concurrency, maxBodyBytes } = this.#settings;
    const waiting = [...this.#taken].filter(({ waitingBytes }) => waitingBytes > 0);
    let excess = sum(waiting, ({ waitingBytes }) => waitingBytes) - concurrency * maxBodyBytes;
    if (excess <= 0) return;
    for (const slot of waiting.sort((a, b) => a.quietSince - b.quietSince)) {
      if (excess <= 0) break;
      excess -= slot.waitingBytes;
      slot.evict();
    }
  }

  async #untilEmpty(ms: number): Promise<void> {
    if (this.inUse > 0) await once(this.#events, "empty", { signal: AbortSignal.timeout(ms) }).catch(() => {});
  }
}

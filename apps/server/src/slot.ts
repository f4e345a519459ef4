import type { HttpBindings } from "@hono/node-server";
import { RequestError } from "./errors.ts";
import type { Settings } from "./settings.ts";

/** What a slot asks of the others. */
export interface Neighbours {
  /** Throws when no more work can start. */
  checkRoomForWork(): void;
  onReceived(): void;
  onRelease(): void;
}

export const overloaded = (): RequestError =>
  new RequestError("overloaded", "The server is busy. Try again in a moment.");

/** One request's share of the server, from its first byte in to its last byte out. It always has a deadline. */
export class Slot {
  readonly #controller = new AbortController();
  /** Aborts with a `RequestError`: the client left, a deadline passed, or the server is stopping. */
  readonly signal: AbortSignal = this.#controller.signal;
  /** Before its work it waits for the client to send, and after it for the client to read. */
  stage: "receiving" | "working" | "replying" = "receiving";
  /** When bytes last arrived, or the reply began. */
  quietSince = performance.now();
  #receivedBytes = 0;
  readonly #neighbours: Neighbours;
  readonly #connection: HttpBindings;
  readonly #settings: Settings;
  #deadline: NodeJS.Timeout | undefined;
  #released = false;

  constructor(connection: HttpBindings, settings: Settings, neighbours: Neighbours) {
    this.#neighbours = neighbours;
    this.#connection = connection;
    this.#settings = settings;
    const { outgoing, incoming } = connection;
    const { socket } = incoming;
    const release = (): void => {
      outgoing.off("close", release);
      socket.off("close", release);
      this.#released = true;
      clearTimeout(this.#deadline);
      this.cancel(new RequestError("aborted", "The client left."));
      neighbours.onRelease();
    };
    outgoing.on("close", release);
    // A reply that waits behind another on the same connection is never told that it has closed.
    socket.on("close", release);
    const { transferTimeout } = settings;
    this.#within(transferTimeout, () =>
      this.cancel(new RequestError("upload_timeout", `The request did not arrive within ${transferTimeout} s.`)),
    );
  }

  /** The memory that it holds only because its client is not done. */
  get waitingBytes(): number {
    const { outgoing, incoming } = this.#connection;
    if (this.stage === "working" || incoming.socket.destroyed) return 0;
    return this.#receivedBytes + outgoing.writableLength;
  }

  received(bytes: number): void {
    this.#receivedBytes += bytes;
    this.quietSince = performance.now();
    this.#neighbours.onReceived();
  }

  /** Gives up on the client, to free its memory for others. */
  evict(): void {
    this.#receivedBytes = 0;
    if (this.stage === "receiving") this.cancel(overloaded());
    else this.#connection.incoming.socket.destroy();
  }

  /** Does the request's work within its deadline. A cancelled one fails with the reason for that. */
  async run<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    this.#neighbours.checkRoomForWork();
    this.stage = "working";
    const { timeout } = this.#settings;
    this.#within(timeout, () => this.cancel(new RequestError("timeout", `The request took more than ${timeout} s.`)));
    try {
      return await work(this.signal);
    } catch (error) {
      this.signal.throwIfAborted();
      throw error;
    } finally {
      this.stage = "replying";
      this.quietSince = performance.now();
      this.#awaitReader();
    }
  }

  cancel(reason: RequestError): void {
    this.#controller.abort(reason);
    this.#awaitReader();
  }

  #awaitReader(): void {
    this.#within(this.#settings.transferTimeout, () => this.#connection.incoming.socket.destroy());
  }

  #within(seconds: number, expire: () => void): void {
    clearTimeout(this.#deadline);
    if (!this.#released) this.#deadline = setTimeout(expire, seconds * 1000);
  }
}

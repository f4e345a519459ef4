import type { AskOptions } from "./types.ts";

const REASONING_TAGS = [
  { open: "<think>", close: "</think>" },
  { open: "<thinking>", close: "</thinking>" },
  { open: "<thought>", close: "</thought>" },
  { open: "[THINK]", close: "[/THINK]" },
] as const;

/** Some chat templates put `<think>` in the prompt, so the reply holds only the closing tag, at the end of a line. */
const [THINK] = REASONING_TAGS;
const LONE_CLOSE = `${THINK.close}\n`;
/** A model can get stuck writing blanks, and held text is scanned again for each piece. */
const MAX_LEADING_SPACE = 1000;

/**
 * Collects an answer from its pieces, and leaves out reasoning that is written inline before it.
 * Tags later in the answer are kept, because an answer may quote them.
 */
export class AnswerText {
  text = "";
  /** Whether the model reasoned, inline or elsewhere. */
  reasoned = false;
  readonly #listener: Pick<AskOptions, "onText" | "onDiscard">;
  #mayBeReasoning: boolean;
  /** Text that cannot be judged until more arrives. */
  #held = "";
  #awaitedClose: string | undefined;
  /** The end of `text`, for finding a tag that is split across pieces. */
  #tail = "";

  /** `mayStartInReasoning`: a closing tag with no opening one marks all before it as reasoning. */
  constructor(listener: Pick<AskOptions, "onText" | "onDiscard">, mayStartInReasoning: boolean) {
    this.#listener = listener;
    this.#mayBeReasoning = mayStartInReasoning;
  }

  add(piece: string): void {
    this.#held += piece;
    if (this.text || this.#skipReasoning()) this.#release();
  }

  /** Gives up on a held start, such as "<", becoming a tag. */
  end(): void {
    if (!this.#awaitedClose && this.#held.trim()) this.#release();
  }

  discard(): void {
    if (this.text) this.#listener.onDiscard?.();
    this.text = "";
  }

  /** Drops reasoning from the front of the held text, and says whether the answer has begun. */
  #skipReasoning(): boolean {
    for (;;) {
      if (this.#awaitedClose) {
        const at = this.#held.indexOf(this.#awaitedClose);
        this.#held = this.#held.slice(at < 0 ? -this.#awaitedClose.length : at + this.#awaitedClose.length);
        if (at < 0) return false;
        this.#awaitedClose = undefined;
      }
      const start = this.#held.trimStart();
      if (this.reasoned || this.#held.length - start.length > MAX_LEADING_SPACE) this.#held = start;
      const tag = REASONING_TAGS.find(({ open }) => start.startsWith(open));
      if (!tag) return !REASONING_TAGS.some(({ open }) => open.startsWith(start));
      this.reasoned = true;
      this.#awaitedClose = tag.close;
    }
  }

  #release(): void {
    const piece = this.#held;
    this.#held = "";
    if (this.#mayBeReasoning && !this.reasoned) {
      const recent = this.#tail + piece;
      this.#tail = recent.slice(-LONE_CLOSE.length);
      if (recent.includes(THINK.open)) this.#mayBeReasoning = false;
      else if (recent.includes(LONE_CLOSE)) {
        this.discard();
        this.reasoned = true;
        this.add(recent.slice(recent.indexOf(LONE_CLOSE) + LONE_CLOSE.length));
        return;
      }
    }
    this.text += piece;
    this.#listener.onText?.(piece);
  }
}

export function mentionsReasoningTag(text: string): boolean {
  return text.includes(THINK.close);
}

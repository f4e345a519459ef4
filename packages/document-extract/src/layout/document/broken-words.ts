import { type Block, plainText, type Span } from "../../blocks.ts";
import type { PageDraft } from "../page-draft.ts";
import { addWeight } from "../statistics.ts";
import type { BrokenWord, Joint } from "../text/hyphens.ts";

/** The Latin, Greek, Cyrillic and Armenian letters. Other scripts break no words with a hyphen. */
const LETTER = "[A-Za-z\\xc0-\\xd6\\xd8-\\xf6\\xf8-\\u0587\\u1e00-\\u1fff]";
const WORD = new RegExp(`${LETTER}+(?:-${LETTER}+)*`, "g");
/** How many later pages a word waits for, if none before has spelled it. */
const LOOK_AHEAD = 24;
/** Words are counted only once there is a doubt, or once this many pages would have to be kept. */
const MOST_UNCOUNTED_PAGES = 64;
/** Keeps memory flat in a document that never runs out of new words. */
const MOST_SPELLINGS = 100_000;
/** Shorter words, such as "be" and "low", make other words by chance. */
const SHORTEST_PART = 4;
/** Two words of this length are hardly ever written solid. */
const LONG_PART = 6;

const written = ({ head, tail, joint }: BrokenWord): string => head + joint + tail;

const compoundSpellings = (word: string): string[] =>
  word
    .split("-")
    .flatMap((part, index, parts) =>
      index === 0 ? part : [part, `${parts[index - 1]}-${part}`, `${parts[index - 1]}-`, `-${part}`],
    );

/** How often the pages so far have each word, each pair with a hyphen, and each part as "self-" or "-based". */
class Spellings {
  readonly #counts = new Map<string, number>();
  readonly #uncounted: PageDraft[] = [];

  add(draft: PageDraft): void {
    if (this.#uncounted.push(draft) > MOST_UNCOUNTED_PAGES) this.#catchUp();
  }

  /** How the document spells the word where no line's end parts it. */
  attested({ head, tail, joint }: BrokenWord): Joint | undefined {
    const solid = this.#count(head + tail);
    // Two words, such as "in" and "come", may make a third by chance.
    if (joint === " ") return this.#count(head) > 0 && this.#count(tail) > 0 ? joint : solid > 0 ? "" : undefined;
    const hyphenated = this.#count(`${head}-${tail}`);
    if (solid === hyphenated) return solid > 0 ? joint : undefined;
    return solid > hyphenated ? "" : "-";
  }

  /** Whether both parts are words of the document, and are long or are used in other compounds. */
  suggestsCompound({ head, tail }: BrokenWord): boolean {
    const shorter = Math.min(head.length, tail.length);
    if (shorter < SHORTEST_PART || !this.#count(head) || !this.#count(tail)) return false;
    return shorter >= LONG_PART || this.#count(`-${tail}`) > 0 || this.#count(`${head}-`) > 0;
  }

  #count(spelling: string): number {
    this.#catchUp();
    return Math.max(this.#counts.get(spelling.toLowerCase()) ?? 0, 0);
  }

  #catchUp(): void {
    for (const { blocks, brokenWords = [] } of this.#uncounted.splice(0)) {
      if (this.#counts.size > MOST_SPELLINGS) this.#counts.clear();
      this.#learn(plainText(blocks.map(({ block }) => block)), 1);
      // A guess is no evidence.
      this.#learn(brokenWords.map(written).join(" "), -1);
    }
  }

  #learn(text: string, weight: number): void {
    for (const word of text.toLowerCase().replaceAll("\u2010", "-").match(WORD) ?? []) {
      if (word.includes("-")) for (const spelling of compoundSpellings(word)) addWeight(this.#counts, spelling, weight);
      else addWeight(this.#counts, word, weight);
    }
  }
}

function withSpans(block: Block, change: (spans: Span[]) => Span[]): Block {
  if (block.type === "table")
    return { ...block, rows: block.rows.map((row) => row.map((cell) => ({ ...cell, spans: change(cell.spans) }))) };
  return block.type === "code" || block.type === "figure" ? block : { ...block, spans: change(block.spans) };
}

function respell({ brokenWords = [], ...draft }: PageDraft, spellings: Spellings): PageDraft {
  const corrections = new Map<string, string>();
  for (const word of brokenWords) {
    const joint =
      spellings.attested(word) ?? (word.joint === "" && spellings.suggestsCompound(word) ? "-" : word.joint);
    if (joint !== word.joint) corrections.set(written(word), written({ ...word, joint }));
  }
  if (corrections.size === 0) return draft;
  const guesses = [...corrections.keys()].join("|").replaceAll("-", "[-\u2010]");
  const wrong = new RegExp(`(?<!${LETTER})(?:${guesses})(?!${LETTER})`, "g");
  const correct = (span: Span): Span => ({
    ...span,
    text: span.text.replace(wrong, (guess) => corrections.get(guess.replace("\u2010", "-"))!),
  });
  return {
    ...draft,
    blocks: draft.blocks.map((each) => ({ ...each, block: withSpans(each.block, (spans) => spans.map(correct)) })),
  };
}

/** Settles each hyphen at the end of a line by how the other pages spell the word. */
export async function* mendBrokenWords(drafts: AsyncIterable<PageDraft>): AsyncGenerator<PageDraft> {
  const spellings = new Spellings();
  const waiting: PageDraft[] = [];
  const isSettled = ({ brokenWords = [] }: PageDraft): boolean =>
    brokenWords.every((word) => spellings.attested(word) !== undefined);
  for await (const draft of drafts) {
    spellings.add(draft);
    waiting.push(draft);
    while (waiting.length > LOOK_AHEAD || (waiting[0] && isSettled(waiting[0])))
      yield respell(waiting.shift()!, spellings);
  }
  for (const draft of waiting) yield respell(draft, spellings);
}

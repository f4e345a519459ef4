import { abbreviate, spellOut } from "./acronyms.ts";
import type { IndexedText } from "./indexed-text.ts";
import { findNear, findPhrase, mergePlaces, type Places } from "./places.ts";
import { type Term, termsOf } from "./terms.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { formsOf } from "./word-forms.ts";
import { wordsOf } from "./words.ts";

/** One thing to look for, and where it is. */
export interface Clue {
  /** An exact clue is the whole query, or a quoted part of it. */
  kind: "word" | "phrase" | "exact";
  places: Places;
  /** In tokens. */
  length: number;
  weight: number;
}

export interface Query {
  clues: Clue[];
  /** Without grammatical words. */
  terms: Term[];
  /** False when the document has none of the query's words but such as "the" and "summarize". */
  hasSubject: boolean;
}

/** The word as typed earns all three, an inflection the last two, and a related word the last. */
const FORM_WEIGHTS = [0.2, 0.4, 0.4];
const REQUEST_WORD_WEIGHT = 0.2;
const ADJACENT_PAIR_WEIGHT = 0.5;
const NEAR_PAIR_WEIGHT = 0.25;
const NEAR_WORDS = 8;
/** Of a longer query, half this many characters are taken from each end, where people put their question. */
const MAX_QUERY_LENGTH = 2000;
const MAX_JOINED_LENGTH = 30;
const MIN_JOINED_PART = 3;

const CLAUSE_END = /[?!;:。？！；：，\n]|\.\s/;
const QUOTED = /["“„«「『]([^"“”«»「」『』]+)["”“»」』]/g;
const WORD_OR_CODE = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Nd}&_./\p{Dash}]+/gu;

/** Gathers the clues that the document has. One that the query repeats counts once. */
class ClueFinder {
  readonly clues = new Map<string, Clue>();
  readonly #text: IndexedText;
  readonly #vocabulary: Vocabulary;
  readonly #termPlaces = new Map<string, Places>();

  constructor(text: IndexedText, vocabulary: Vocabulary) {
    this.#text = text;
    this.#vocabulary = vocabulary;
  }

  add(key: string, clue: Clue): Places {
    if (clue.places.length > 0) this.clues.set(`${clue.kind} ${key}`, clue);
    return clue.places;
  }

  addPhrase(kind: Clue["kind"], tokens: string[], weight = 1): Places {
    return this.add(tokens.join(" "), { kind, places: findPhrase(this.#text, tokens), length: tokens.length, weight });
  }

  /** Gives the places of the term in any form. */
  addTerm(term: Term): Places {
    const places =
      this.#termPlaces.get(term.word) ?? (term.tokens.length > 1 ? this.#addUnspaced(term) : this.#addForms(term));
    this.#termPlaces.set(term.word, places);
    return places;
  }

  addPair(first: Term, second: Term): void {
    const [before, after] = [this.addTerm(first), this.addTerm(second)];
    const { length } = first.tokens;
    const distance = second.offset - first.offset;
    const weight = Math.min(weightOf(first), weightOf(second));
    this.add(`${first.word}+${second.word}`, {
      kind: "phrase",
      places: findNear(this.#text, before, after, length, distance),
      length: distance + second.tokens.length,
      weight: weight * ADJACENT_PAIR_WEIGHT,
    });
    this.add(`${first.word}~${second.word}`, {
      kind: "phrase",
      places: findNear(this.#text, before, after, -NEAR_WORDS * length, NEAR_WORDS * length),
      length,
      weight: weight * NEAR_PAIR_WEIGHT,
    });
    if (distance === 1) this.addPhrase("word", [first.word + second.word], weightOf(first) + weightOf(second));
  }

  /** The dictionary may have taken in an ending, or joined what the document keeps apart, so pieces count too. */
  #addUnspaced(term: Term): Places {
    const pieces = term.tokens.slice(1).map((token, at) => [term.tokens[at]!, token]);
    for (const piece of pieces) this.addPhrase("word", piece, weightOf(term) / pieces.length);
    return this.addPhrase("word", term.tokens, weightOf(term));
  }

  #addForms(term: Term): Places {
    const forms = formsOf(term.word, this.#text, this.#vocabulary);
    let places: Places = new Uint32Array();
    let weight = 0;
    for (const [at, words] of forms.entries()) {
      weight += FORM_WEIGHTS[at]! * weightOf(term);
      // Forms that add no word to the next list are counted with it.
      if (words.length === 0 || words.length === forms[at + 1]?.length) continue;
      places = this.add(`#${words.join()}`, {
        kind: "word",
        places: mergePlaces(words.map(this.#text.placesOf)),
        length: 1,
        weight,
      });
      weight = 0;
    }
    if (!this.#text.wordNumbers.has(term.word) && term.word.length <= MAX_JOINED_LENGTH) this.#addHalves(term);
    return places;
  }

  /** The document may write "timeline" as "time line". */
  #addHalves(term: Term): void {
    for (let at = MIN_JOINED_PART; at <= term.word.length - MIN_JOINED_PART; at++)
      this.addPhrase("word", [term.word.slice(0, at), term.word.slice(at)], weightOf(term));
  }
}

const weightOf = ({ use }: Term): number => (use === "request" ? REQUEST_WORD_WEIGHT : 1);

export function readQuery(whole: string, text: IndexedText, vocabulary: Vocabulary): Query {
  const half = MAX_QUERY_LENGTH / 2;
  const query = whole.length > MAX_QUERY_LENGTH ? `${whole.slice(0, half)}\n${whole.slice(-half)}` : whole;
  const finder = new ClueFinder(text, vocabulary);
  const clauses = query.split(CLAUSE_END).map((clause) => termsOf(clause, vocabulary));
  const terms = clauses.flat().filter(({ use }) => use !== "grammar");

  for (const term of terms) if (term.use === "subject") finder.addTerm(term);
  for (const [, quoted = ""] of query.matchAll(QUOTED)) finder.addPhrase("exact", wordsOf(quoted));
  for (const typed of new Set(query.match(WORD_OR_CODE))) {
    const tokens = wordsOf(typed);
    if (tokens.length > 1) finder.addPhrase("phrase", tokens, tokens.length > 2 ? 1 : ADJACENT_PAIR_WEIGHT);
    const spellings = spellOut(typed, text, vocabulary);
    for (const spelling of spellings) finder.addPhrase("word", spelling, 1 / spellings.length);
  }
  const hasSubject = finder.clues.size > 0;

  for (const term of terms) finder.addTerm(term);
  for (const clause of clauses) {
    const chief = clause.filter(({ use }) => use !== "grammar");
    for (const [at, term] of chief.slice(1).entries()) finder.addPair(chief[at]!, term);
    const words = clause.flatMap(({ tokens }) => tokens);
    for (const acronym of abbreviate(words, text, vocabulary)) finder.addPhrase("word", [acronym]);
  }
  const all = wordsOf(query);
  if (all.length > 1 || finder.clues.size === 0) finder.addPhrase("exact", all, all.length);
  return { clues: [...finder.clues.values()], terms, hasSubject };
}

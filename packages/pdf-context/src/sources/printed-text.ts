import { setImmediate as yieldToEvents } from "node:timers/promises";
import { boundsOf, type Page, wordsOf } from "@openclaw/document-extract";
import { ENGLISH_NUMBERS } from "../page-words.ts";
import { datesIn, isDayFirst, type WrittenDate } from "./dates.ts";
import { type DecimalMark, decimalMarkOf, declaredScales, numbersIn, type WrittenNumber } from "./numbers.ts";
import { type Place, placesOn, plainDigits } from "./places.ts";

/** For one text, so that a page of one repeated word cannot hold up the process. */
const MAX_COMPARISONS = 200_000;

/** Floating point must not tell 1.1 million from 1,100,000. */
const keyOf = (kind: "value" | "unscaled" | "in units", value: number): string =>
  `${kind} ${Number(value.toPrecision(15))}`;
const wordsIn = (text: string): string[] => wordsOf(text.normalize("NFKC"));

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [item]);
  else if (list.at(-1) !== item) list.push(item);
}

/** Finds where pages print a value, however they write it. Every list of places is in reading order. */
export class PrintedText {
  /** Numbers and dates. */
  readonly #figures = new Map<string, Place[]>();
  readonly #words: string[] = [];
  readonly #placeOfWord: Place[] = [];
  readonly #positions = new Map<string, number[]>();
  /** The positions of a word, by the word that follows. Made when it is first needed. */
  readonly #followed = new Map<string, Map<string | undefined, number[]>>();
  #lines = 0;

  /** The event loop runs between pages. */
  async add(pdf: string, pages: readonly Page[]): Promise<void> {
    this.#followed.clear();
    const whole = pages.map(({ text }) => text).join("\n");
    const [mark, dayFirst] = [decimalMarkOf(whole), isDayFirst(whole)];
    for (const page of pages) {
      const units = declaredScales(plainDigits([...page.headers, page.text].join("\n")));
      for (const place of placesOn(pdf, page, this.#lines + 1)) {
        this.#lines = place.line;
        this.#addWords(place);
        this.#addFigures(place, units, mark, dayFirst);
      }
      await yieldToEvents();
    }
  }

  find(value: string | number): Place[] {
    if (typeof value === "number") return this.#figures.get(keyOf("value", value)) ?? [];
    const text = plainDigits(value).trim();
    const spansAll = ({ start, end }: { start: number; end: number }): boolean =>
      /^(?:\p{Sc}|[A-Z]{3}|Rp|US\$|T00:00[:0.Z]*| )*$/u.test(text.slice(0, start) + text.slice(end));
    const date = datesIn(text).find(spansAll) ?? (/^\d{4}-\d\d$/.test(text) ? { days: [text] } : undefined);
    const dated = date ? this.findDate(date) : [];
    if (dated.length > 0) return dated;
    // With a leading zero or this many digits it is a code, whose every digit counts.
    const number = /^0\d|\d{16}/.test(text) ? undefined : numbersIn(text).find(spansAll);
    return number?.values.length && !/^[A-Z]{3}[-\d]/.test(text) ? this.findNumber(number) : this.findWords(text);
  }

  findDate({ days }: Pick<WrittenDate, "days">): Place[] {
    return this.#underAny(days);
  }

  /** "17.6 million" is also found as a bare 17.6, on a page that does not say what its figures count. */
  findNumber({ values, scale }: WrittenNumber): Place[] {
    if (!scale) return this.#underAny(values.map((value) => keyOf("value", value)));
    // A column of percentages has its sign only in its head, whatever unit the page declares.
    const bare = scale < 1 ? (["unscaled", "in units"] as const) : (["unscaled"] as const);
    return this.#underAny(
      values.flatMap((value) => [keyOf("value", value * scale), ...bare.map((kind) => keyOf(kind, value))]),
    );
  }

  /** The same words in the same order, in any case and with any punctuation. They may run on into the next blocks. */
  findWords(text: string): Place[] {
    const words = wordsIn(text);
    const lists = words.map((word, at) => this.#positionsOf(word, words[at + 1]));
    const rarest = lists.reduce((best, list, at) => (list.length < (lists[best]?.length ?? 0) ? at : best), 0);
    const starts = (lists[rarest] ?? []).slice(0, MAX_COMPARISONS / words.length).map((position) => position - rarest);
    return starts
      .filter((start) => words.every((word, at) => this.#words[start + at] === word))
      .map((start) => spanning(this.#placeOfWord.slice(start, start + words.length)));
  }

  /** A pair of common words is rare, so a long list of such names is not compared with all the text for each. */
  #positionsOf(word: string, next: string | undefined): number[] {
    const positions = this.#positions.get(word) ?? [];
    if (next === undefined) return positions;
    const byNext = this.#followed.get(word) ?? Map.groupBy(positions, (position) => this.#words[position + 1]);
    this.#followed.set(word, byNext);
    return byNext.get(next) ?? [];
  }

  #underAny(keys: readonly string[]): Place[] {
    return [...new Set(keys.flatMap((key) => this.#figures.get(key) ?? []))].sort((a, b) => a.line - b.line);
  }

  #addWords(place: Place): void {
    for (const word of wordsIn(place.text)) {
      append(this.#positions, word, this.#words.length);
      this.#words.push(word);
      this.#placeOfWord.push(place);
    }
  }

  #addFigures(place: Place, units: readonly number[], mark?: DecimalMark, dayFirst?: boolean): void {
    const text = plainDigits(place.text);
    const add = (key: string): void => append(this.#figures, key, place);
    for (const { values, scale, parts } of numbersIn(text, mark)) {
      for (const value of values) {
        for (const factor of [1, ...(scale ? [scale] : units)]) add(keyOf("value", value * factor));
        if (!scale) add(keyOf(units.length > 0 ? "in units" : "unscaled", value));
      }
      for (const part of parts) add(keyOf("value", part));
    }
    for (const [word] of text.toLowerCase().matchAll(/[a-z]+/g)) {
      if (ENGLISH_NUMBERS.includes(word)) add(keyOf("value", ENGLISH_NUMBERS.indexOf(word) + 1));
    }
    for (const day of datesIn(text, dayFirst).flatMap(({ days }) => days)) {
      add(day);
      add(day.slice(0, "2024-03".length));
    }
  }
}

/** The first of the places, with a box around all of them that are on its page. */
function spanning(places: readonly Place[]): Place {
  const first = places[0] as Place;
  if (places.at(-1) === first) return first;
  const boxes = places.flatMap(({ pdf, page, box }) => (pdf === first.pdf && page === first.page && box) || []);
  return boxes.length > 0 ? { ...first, box: boundsOf(boxes) } : first;
}

import { MAX_NAME_CHARACTERS, MAX_NAME_LIST_CHARACTERS } from "../../limits.ts";
import { oneLine } from "../../one-line.ts";
import { textOf } from "../../pdfjs/values.ts";

/** What an entry costs however short its name is, in characters. */
const ENTRY_COST = 8;

export const nameIn = (value: unknown, limit: number = MAX_NAME_CHARACTERS): string => oneLine(textOf(value, limit));

/** The entries that fit the limit on a list of names. */
export function takeNames<Entry>(entries: Iterable<Entry>, nameOf: (entry: Entry) => string): Entry[] {
  const taken: Entry[] = [];
  let left = MAX_NAME_LIST_CHARACTERS;
  for (const entry of entries) {
    left -= nameOf(entry).length + ENTRY_COST;
    if (left < 0) break;
    taken.push(entry);
  }
  return taken;
}

/** Damage to what only describes a document must not keep its pages from being read. */
export function optional<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

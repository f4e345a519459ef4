import type { Section } from "./sections.ts";
import type { Term } from "./terms.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { wordsOf } from "./words.ts";

export interface NamedSection {
  firstPage: number;
  lastPage: number;
  /** 1 when the title and the query have the same words. */
  fit: number;
}

const MIN_FIT = 0.5;

/** The sections whose title is most of what the query says, as in "summarize the safety instructions". */
export function namedSections(
  sections: readonly Section[],
  terms: readonly Term[],
  vocabulary: Vocabulary,
): NamedSection[] {
  const rootOf = (word: string): number | string => vocabulary.rootOf(word) ?? word;
  const rootsOf = (some: readonly Term[]): Set<number | string> =>
    new Set(some.flatMap(({ tokens }) => tokens.map(rootOf)));
  const asked = rootsOf(terms);
  const subjects = rootsOf(terms.filter(({ use }) => use === "subject"));
  return sections.flatMap(({ title, level, page }, at) => {
    const words = new Set(
      wordsOf(title)
        .filter((word) => !vocabulary.isGrammatical(word))
        .map(rootOf),
    );
    // People leave out parts of a title, such as its number, so those count for less.
    const fit =
      (subjects.intersection(words).size / subjects.size) * Math.sqrt(asked.intersection(words).size / words.size);
    if (!(fit >= MIN_FIT)) return [];
    let next = at + 1;
    while (next < sections.length && sections[next]!.level > level) next++;
    return { firstPage: page, lastPage: sections[next]?.page ?? Infinity, fit };
  });
}

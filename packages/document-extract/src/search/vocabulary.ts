import { stem } from "porter2";
import { type IndexedText, visitInTurns } from "./indexed-text.ts";
import { requestWords } from "./request-words.ts";
import { fold, UNSPACED_CHARACTER } from "./words.ts";

/** What is known of the words of one document. Each array goes by word number. */
export interface Vocabulary {
  isEnglish: boolean;
  /** The number of the first word that has the same stem. */
  roots: Uint32Array;
  rootOf(word: string): number | undefined;
  /** 1 for a word such as "of". */
  grammatical: Uint8Array;
  isGrammatical(word: string): boolean;
  isRequest(word: string): boolean;
}

interface WordLists {
  languages: Map<string, Set<string>>;
  unspaced: Set<string>;
  requests: Set<string>;
  requestStarts: string[];
}

/** A second language counts when it accounts for this share of what the first does. */
const SECOND_LANGUAGE_SHARE = 0.25;
/** In running text, a language's commonest words make up far more than this. */
const MIN_LANGUAGE_SHARE = 0.05;
const COMMON_WORD_COUNT = 200;
const ENGLISH_SPELLING = /^[a-z]{3,40}$/;

let wordLists: Promise<WordLists> | undefined;

async function loadWordLists(): Promise<WordLists> {
  const { default: stopword } = await import("stopword");
  const languages = new Map<string, Set<string>>();
  await visitInTurns(Object.entries(stopword), ([language, words]) => {
    // A lone accent or stretch mark folds to nothing, which is also how a line's end is indexed.
    if (Array.isArray(words) && language !== "_123") languages.set(language, new Set(words.map(fold).filter(Boolean)));
  });
  const requests = requestWords().map(fold);
  return {
    languages,
    unspaced: new Set([...languages.values()].flatMap((words) => [...words].filter((w) => UNSPACED_CHARACTER.test(w)))),
    requests: new Set(requests),
    requestStarts: requests.filter((word) => word.endsWith("*")).map((word) => word.slice(0, -1)),
  };
}

/** The languages whose grammatical words the text is full of, so that "die" means little only in German. */
function languagesOf({ words, tokens, placesOf }: IndexedText, { languages }: WordLists): string[] {
  const counts = Uint32Array.from(words, (_, number) => placesOf(number).length);
  const least = counts.toSorted().at(-COMMON_WORD_COUNT) ?? 0;
  let common = words.flatMap((word, number) => (counts[number]! >= least ? { word, count: counts[number]! } : []));
  const found: string[] = [];
  let needed = MIN_LANGUAGE_SHARE * tokens.length;
  for (;;) {
    let best = { language: "", count: 0 };
    for (const [language, list] of languages) {
      const count = common.reduce((sum, { word, count }) => sum + (list.has(word) ? count : 0), 0);
      if (count > best.count) best = { language, count };
    }
    if (best.count <= needed) return found;
    if (found.length === 0) needed = SECOND_LANGUAGE_SHARE * best.count;
    found.push(best.language);
    common = common.filter(({ word }) => !languages.get(best.language)?.has(word));
  }
}

const stemOf = (word: string): string => (ENGLISH_SPELLING.test(word) ? stem(word) : word);

export async function learnVocabulary(text: IndexedText): Promise<Vocabulary> {
  wordLists ??= loadWordLists();
  const lists = await wordLists;
  const languages = languagesOf(text, lists);
  const isEnglish = languages.join() === "eng";
  // Slides and tables have too few sentences to tell their language. They get English grammar, and any language's forms.
  if (languages.length === 0) languages.push("eng");
  const isGrammatical = (word: string): boolean =>
    lists.unspaced.has(word) || languages.some((language) => lists.languages.get(language)?.has(word));

  const stems = new Map<string, number>();
  const roots = new Uint32Array(text.words.length);
  const grammatical = new Uint8Array(text.words.length);
  await visitInTurns(text.words.entries(), ([number, word]) => {
    const stemmed = stemOf(word);
    if (!stems.has(stemmed)) stems.set(stemmed, number);
    roots[number] = stems.get(stemmed)!;
    grammatical[number] = Number(isGrammatical(word));
  });
  return {
    isEnglish,
    roots,
    rootOf: (word) => stems.get(stemOf(word)),
    grammatical,
    isGrammatical,
    isRequest: (word) => lists.requests.has(word) || lists.requestStarts.some((start) => word.startsWith(start)),
  };
}

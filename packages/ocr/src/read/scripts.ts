/** Languages of one script read each other's text well, so only a close look tells them apart. */
const SCRIPTS: Record<string, string> = { eng: "Latin", ind: "Latin", chi_sim: "Han", chi_tra: "Han", tha: "Thai" };

/** How far a long line may be narrowed with no loss. Chinese characters need their full width. */
const NARROWEST: Record<string, number> = { Latin: 0.68, Thai: 0.86 };

/** The language for the Latin words in text of any other script. */
export const LATIN_LANGUAGE = "eng";

/** A language that is not built in counts as a script of its own. */
export const scriptOf = (language: string): string => SCRIPTS[language] ?? language;
/** Whether English has nothing to add. The Indonesian model lacks signs such as `$`, and the Thai one all Latin letters. */
export const readsLatin = (language: string): boolean => language === LATIN_LANGUAGE || scriptOf(language) === "Han";
export const narrowestOf = (language: string): number => NARROWEST[scriptOf(language)] ?? 1;

export const INDONESIAN_WORDS: RegExp =
  /\b(yang|dan|di|dengan|untuk|tidak|dari|atau|ini|itu|pada|dalam|(ber|me[mn])\w{5,}|\w{3,}(kan|nya|aan))\b/i;

/** Whether it is worth trying `rival` on what `language` has read as `text`. Any that a user has added is. */
export function mayReadBetter(rival: string, language: string, text: string): boolean {
  if (!(rival in SCRIPTS)) return true;
  return scriptOf(rival) === scriptOf(language) && (rival !== "ind" || INDONESIAN_WORDS.test(text));
}

const LETTERS: Record<string, RegExp> = { Latin: /[\p{L}\p{N}]/gu, Han: /\p{sc=Han}/gu, Thai: /[\u0e01-\u0e4e]/gu };

/** The share of `text` that is in the language's own script. */
export const shareInScript = (text: string, language: string): number =>
  (text.match(LETTERS[scriptOf(language)] ?? /[\p{L}\p{M}]/gu)?.length ?? 0) / Math.max(1, text.length);

/** The first language of each script. */
export const oneOfEachScript = (languages: string[]): string[] =>
  [...Map.groupBy(languages, scriptOf).values()].map(([first]) => first!);

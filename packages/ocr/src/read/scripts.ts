/** Languages of one script read each other's text well, so only a close look tells them apart. */
const SCRIPTS: Record<string, string> = { eng: "Latin", ind: "Latin", chi_sim: "Han", chi_tra: "Han", tha: "Thai" };

/** How far a long line may be narrowed with no loss. Chinese characters need their full width. */
const NARROWEST: Record<string, number> = { Latin: 0.72, Thai: 0.86 };

/** The language for the Latin words in text of any other script. */
export const LATIN_LANGUAGE = "eng";

/** A language that is not built in counts as a script of its own. */
export const scriptOf = (language: string): string => SCRIPTS[language] ?? language;
export const isBuiltIn = (language: string): boolean => language in SCRIPTS;
export const readsLatin = (language: string): boolean => ["Latin", "Han"].includes(scriptOf(language));
export const narrowestOf = (language: string): number => NARROWEST[scriptOf(language)] ?? 1;

const LETTERS: Record<string, RegExp> = { Latin: /[\p{L}\p{N}]/gu, Han: /\p{sc=Han}/gu, Thai: /[\u0e01-\u0e4e]/gu };

/** The share of `text` that is in the language's own script. */
export const shareInScript = (text: string, language: string): number =>
  (text.match(LETTERS[scriptOf(language)] ?? /[\p{L}\p{M}]/gu)?.length ?? 0) / Math.max(1, text.length);

/** The first language of each script. */
export const oneOfEachScript = (languages: string[]): string[] =>
  [...Map.groupBy(languages, scriptOf).values()].map(([first]) => first!);

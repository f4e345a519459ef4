export const SECTION_NUMBER: RegExp = /^(?:\d{1,2}|[A-Z])((?:\.\d{1,2}){0,4})\.? (?=\D)/;

export const inCapitals = (text: string): boolean =>
  !/[a-z]/.test(text) && text === text.toUpperCase() && text !== text.toLowerCase();

/** Names and entries start with a capital or a number. A line of running text seldom does, or a sentence starts in it. */
export const isMidSentence = (text: string): boolean =>
  !/^[\p{Lu}\p{P}\d]/u.test(text) || /[a-z]{2}\. [A-Z][^.]*$/.test(text);

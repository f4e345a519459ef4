export const SECTION_NUMBER: RegExp = /^(?:\d{1,2}|[A-Z])((?:\.\d{1,2}){0,4})\.? (?=\D)/;

export const inCapitals = (text: string): boolean =>
  !/[a-z]/.test(text) && text === text.toUpperCase() && text !== text.toLowerCase();

/** Unlike a name or an entry, a line of running text starts in lower case, or has the end of a sentence in it. */
export const isMidSentence = (text: string): boolean =>
  !/^[\p{Lu}\p{P}\d]/u.test(text) || /[a-z]{2}\. [A-Z]/.test(text);

export const SECTION_NUMBER: RegExp = /^(?:\d{1,2}|[A-Z])((?:\.\d{1,2}){0,4})\.? (?=\D)/;

export const inCapitals = (text: string): boolean =>
  !/[a-z]/.test(text) && text === text.toUpperCase() && text !== text.toLowerCase();

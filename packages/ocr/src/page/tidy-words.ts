import type { OcrWord } from "../types.ts";

const HAN = /\p{sc=Han}/u;
/** The Chinese models write these in their Latin forms. */
const HAN_PUNCTUATION = /(?<=\p{sc=Han})[,;:?!]|[,;:?!](?=\p{sc=Han})/gu;
const TO_FULL_WIDTH = 0xfee0;
const CLOSES_UP = /[\p{sc=Han}\u3000-\u303f,;:?!]/u;
/** In ems. Chinese has no spaces, so the engine's are real only where there is a gap for them. */
const HAN_SPACE = 0.9;
const AT_THE_END = 0.2;

const spelled = (text: string): string =>
  text
    // The Thai model writes one vowel as its two parts.
    .replaceAll("\u0e4d\u0e32", "\u0e33")
    .replace(HAN_PUNCTUATION, (mark) => String.fromCharCode(mark.charCodeAt(0) + TO_FULL_WIDTH));

/** A dot before three digits may be a comma that has lost its tail, so that is left as it was read. */
function withDecimalPoint({ text, left, right }: OcrWord, stops: number[], size: number): string {
  const [stop, ...others] = stops.filter((x) => x > left && x < right - AT_THE_END * size);
  if (stop === undefined || others.length > 0 || !/^\d+$/.test(text)) return text;
  const at = Math.round((text.length * (stop - left)) / (right - left));
  return at > 0 && [1, 2].includes(text.length - at) ? `${text.slice(0, at)}.${text.slice(at)}` : text;
}

/** Undoes the habits of the engine's models, which often miss a decimal point or the stop that ends a line. */
export function tidyWords(words: OcrWord[], size: number, stops: number[]): OcrWord[] {
  const isHan = words.some(({ text }) => HAN.test(text));
  const joined: OcrWord[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    const closesUp = isHan && last && CLOSES_UP.test(last.text.at(-1)!) && CLOSES_UP.test(word.text[0]!);
    if (!closesUp || word.left - last.right > HAN_SPACE * size) joined.push({ ...word });
    else Object.assign(last, { text: last.text + word.text, right: word.right });
  }
  const last = joined.at(-1)!;
  const endsInStop = stops.some((x) => x > last.right - AT_THE_END * size);
  if (endsInStop && /[\p{sc=Latin}\d)]$/u.test(last.text)) last.text += ".";
  return joined.map((word) => ({ ...word, text: spelled(withDecimalPoint(word, stops, size)) }));
}

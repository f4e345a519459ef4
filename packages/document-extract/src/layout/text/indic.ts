import type { Span } from "../../blocks.ts";

// The vowel signs that are drawn before their consonant, in Devanagari, Bengali, Gurmukhi, Gujarati, Odia, Tamil and
// Malayalam.
const SIGN = "[\\u093f\\u09bf\\u09c7\\u09c8\\u0a3f\\u0abf\\u0b47\\u0bc6-\\u0bc8\\u0d46-\\u0d48]";
const CONSONANT = "(?:(?=[\\u0915-\\u0d3a])\\p{Lo}[\\u093c\\u09bc\\u0a3c\\u0abc\\u0b3c]?)";
const VIRAMA = "[\\u094d\\u09cd\\u0a4d\\u0acd\\u0b4d\\u0d4d]";

const ANY_SIGN = new RegExp(SIGN);
const SIGNS = new RegExp(SIGN, "g");
const STRAY_SIGNS = new RegExp(`(?<!${CONSONANT})${SIGN}(?=${CONSONANT})`, "gu");
const SIGN_AND_CLUSTER = new RegExp(`(${SIGN})((?:${CONSONANT}${VIRAMA}){0,4}${CONSONANT})`, "gu");
/** In drawing order, about a third of these signs follow no consonant. In typed order none does. */
const STRAY_SHARE = 0.15;

/** Moves vowel signs behind their consonants, if the text has them in drawing order. */
export function reorderVowelSigns(spans: Span[]): void {
  if (!spans.some(({ text }) => ANY_SIGN.test(text))) return;
  let signs = 0;
  let strays = 0;
  for (const { text } of spans) {
    const count = text.match(SIGNS)?.length ?? 0;
    signs += count;
    if (count > 0) strays += text.match(STRAY_SIGNS)?.length ?? 0;
  }
  if (strays <= STRAY_SHARE * signs) return;
  for (const span of spans) span.text = span.text.replace(SIGN_AND_CLUSTER, "$2$1").normalize("NFC");
}

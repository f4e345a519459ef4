// Tokens for each UTF-16 unit, a little above what cl100k_base spends: of the tokenizers in wide use it is among the
// least thrifty outside English. Digits count in full because several open models give each its own token.
const WEIGHTS: [first: number, last: number, tokens: number][] = [
  [0x0000, 0xffff, 2],
  [0x0000, 0x007f, 0.7], // punctuation
  [0x0020, 0x0020, 0.3],
  [0x0030, 0x0039, 1],
  [0x0041, 0x005a, 0.5],
  [0x0061, 0x007a, 0.3],
  [0x0370, 0x03ff, 1.2], // Greek
  [0x0400, 0x052f, 0.65], // Cyrillic
  [0x0590, 0x05ff, 1.25], // Hebrew
  [0x0600, 0x06ff, 0.95], // Arabic
  [0x0900, 0x097f, 1.35], // Devanagari
  [0x0e00, 0x0e7f, 1.1], // Thai
  [0x2010, 0x2027, 1], // dashes and quotes
  [0x3000, 0x30ff, 1.1], // kana and East Asian punctuation
  [0x4e00, 0x9fff, 1.55], // Han
  [0xac00, 0xd7af, 1.5], // Hangul
];

const TOKENS_BY_UNIT = new Float32Array(0x10000);
for (const [first, last, tokens] of WEIGHTS) TOKENS_BY_UNIT.fill(tokens, first, last + 1);

/** Errs on the high side, since a low estimate costs a refused request. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (let index = 0; index < text.length; index++) tokens += TOKENS_BY_UNIT[text.charCodeAt(index)] ?? 0;
  return Math.ceil(tokens);
}

/** Claude spends a token on each 784 pixels and GPT on each 850; the rest covers partly filled patches. */
export const PIXELS_PER_TOKEN = 720;

export const imageTokens = (pixels: number): number => Math.ceil(pixels / PIXELS_PER_TOKEN);

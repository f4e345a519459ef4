import type { Engine } from "../engine/engine.ts";
import { type Bitmap, columnsOf } from "../image/bitmap.ts";
import type { OcrWord } from "../types.ts";
import { chooseLanguage } from "./choose-language.ts";
import { LATIN_LANGUAGE, readsLatin, scriptOf } from "./scripts.ts";
import { narrowingOf } from "./strokes.ts";
import { confidenceOf, readWords } from "./words.ts";

const BARELY_NARROWED = 0.9;
/** Context mends a word, but not a number. */
const SURE = { word: 0.7, number: 0.85 };
const DOUBTFUL_LINE = 0.55;
const HOPELESS_LINE = 0.2;
const CONFIRMED = 0.75;
/** Any script makes something of any ink, so one that is not the page's must do this well. */
const SURE_OTHER_SCRIPT = 0.78;
/** In the heights of the line. */
const MARGIN = 0.1;
const SHORTEST_FOREIGN = 2;
const NONSENSE = 0.4;
const ADDRESS = /:\/\/|www\./;

export interface LineRequest {
  picture: Bitmap;
  language: string;
  /** Whether to try other scripts if that of the page fails. */
  mayDiffer: boolean;
}

export interface LineReading {
  words: OcrWord[];
  language: string;
}

const unspaced = (words: OcrWord[]): string => words.map(({ text }) => text).join("");

/** Reads each stretch of doubtful words again, alone and at its full width, and keeps the surer reading. */
function mended(engine: Engine, picture: Bitmap, words: OcrWord[], language: string): OcrWord[] {
  const stretches: OcrWord[][] = [];
  const isDoubtful = (word?: OcrWord): boolean =>
    word !== undefined && word.confidence < SURE[/\d/.test(word.text) && word.text.length < 16 ? "number" : "word"];
  words.forEach((word, index) => {
    if (isDoubtful(word) && isDoubtful(words[index - 1])) stretches.at(-1)!.push(word);
    else stretches.push([word]);
  });
  return stretches.flatMap((stretch) => {
    if (!isDoubtful(stretch[0])) return stretch;
    const margin = MARGIN * picture.height;
    const left = Math.max(0, Math.floor(stretch[0]!.left - margin));
    const again = readWords(engine, columnsOf(picture, left, stretch.at(-1)!.right + margin), language);
    // The engine doubts any long number, but seldom misreads it alike at two widths.
    const agree = unspaced(again) === unspaced(stretch) && /\d{2}.*\d/.test(unspaced(again));
    if (agree) return stretch.map((word) => ({ ...word, confidence: Math.max(word.confidence, CONFIRMED) }));
    if (confidenceOf(again) <= Math.max(DOUBTFUL_LINE, confidenceOf(stretch))) return stretch;
    return again.map((word) => ({ ...word, left: word.left + left, right: word.right + left }));
  });
}

function readIn(engine: Engine, picture: Bitmap, language: string): LineReading {
  const share = narrowingOf(picture, language);
  let words = readWords(engine, picture, language, share);
  if (share < BARELY_NARROWED && (confidenceOf(words) >= HOPELESS_LINE || /\d\d/.test(unspaced(words))))
    words = mended(engine, picture, words, language);
  if (!readsLatin(language)) words = mended(engine, picture, words, LATIN_LANGUAGE);
  return { words, language };
}

/** What may be in another script: the whole line, or its longest word that gave nonsense and is no address. */
function foreignPart(picture: Bitmap, words: OcrWord[]): Bitmap | undefined {
  if (confidenceOf(words) < DOUBTFUL_LINE && !words.some(({ text }) => ADDRESS.test(text))) return picture;
  const [longest] = words
    .filter(({ text, confidence }) => confidence < NONSENSE && !ADDRESS.test(text))
    .sort((a, b) => b.right - b.left - (a.right - a.left));
  if (!longest || longest.right - longest.left < SHORTEST_FOREIGN * picture.height) return undefined;
  return columnsOf(picture, longest.left - MARGIN * picture.height, longest.right + MARGIN * picture.height);
}

/** What it gives depends on the request alone, so the lines of a page may be read anywhere and in any order. */
export function readLine(engine: Engine, { picture, language, mayDiffer }: LineRequest): LineReading {
  const reading = readIn(engine, picture, language);
  const sample = mayDiffer ? foreignPart(picture, reading.words) : undefined;
  if (!sample) return reading;
  const languages = engine.languages.filter((other) => scriptOf(other) !== scriptOf(language));
  const choice = chooseLanguage({ ...engine, languages }, [sample], [false]);
  if (choice.confidence < SURE_OTHER_SCRIPT) return reading;
  const other = readIn(engine, picture, choice.language);
  return confidenceOf(other.words) >= Math.max(SURE_OTHER_SCRIPT, confidenceOf(reading.words)) ? other : reading;
}

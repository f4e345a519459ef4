import type { Engine } from "../engine/engine.ts";
import { type Bitmap, columnsOf, turned } from "../image/bitmap.ts";
import { sum } from "../statistics.ts";
import { isBuiltIn, LATIN_LANGUAGE, oneOfEachScript, scriptOf, shareInScript } from "./scripts.ts";
import { confidenceOf, gapsIn, lengthOf, readWords } from "./words.ts";

/** In the heights of the line's picture: two or three words. */
const SAMPLE_WIDTH = 6;
const SAMPLES = { screening: 2, script: 4, language: 6 };
/** The wrong script, or the wrong way up, reads with a confidence of 0.2 to 0.5. */
const HOPELESS = 0.45;
export const CONVINCING = 0.8;
/** English that is read this well is English. */
const FLAWLESS = 0.93;
/** Any model makes some digits and dashes of any ink, and the Chinese ones read English too. */
const OWN_LETTERS = 0.5;
/** A rival must do better by this many wholly confident characters. */
const CLEARLY_BETTER = 0.6;

export interface Choice {
  language: string;
  upsideDown: boolean;
  confidence: number;
  characters: number;
}

type Judge = (language: string, upsideDown: boolean, samples: number) => Choice;

/** The start of a line, up to a gap. */
function sampleOf(line: Bitmap): Bitmap {
  const limit = SAMPLE_WIDTH * line.height;
  const gaps = gapsIn(line).filter(({ left }) => left > 0.7 * limit && left < 1.3 * limit);
  const [widest] = gaps.sort((a, b) => b.right - b.left - (a.right - a.left));
  return line.width < 1.3 * limit ? line : columnsOf(line, 0, widest ? widest.left + 2 : limit);
}

/** Reads each sample once for each language and way up, and stops as soon as the outcome is plain. */
function createJudge(engine: Engine, lines: Bitmap[]): Judge {
  const samples = lines.slice(0, SAMPLES.language).map(sampleOf);
  const results = new Map<string, { confidence: number; characters: number }[]>();
  return (language, upsideDown, count) => {
    const key = `${language} ${upsideDown}`;
    const own = results.get(key) ?? [];
    results.set(key, own);
    for (const sample of samples.slice(own.length, count)) {
      const words = readWords(engine, turned(sample, upsideDown ? 180 : 0), language);
      const belongs = Math.min(1, shareInScript(words.map(({ text }) => text).join(""), language) / OWN_LETTERS);
      own.push({ confidence: belongs * confidenceOf(words), characters: lengthOf(words) });
      if (own.length !== SAMPLES.screening) continue;
      if (own.every(({ confidence }) => confidence < HOPELESS)) break;
      if (count === SAMPLES.script && own.every(({ confidence }) => confidence >= FLAWLESS)) break;
    }
    const confidence = sum(own, (result) => result.confidence) / Math.max(1, own.length);
    return { language, upsideDown, confidence, characters: sum(own, (result) => result.characters) };
  };
}

const bestOf = (choices: Choice[]): Choice => choices.reduce((a, b) => (b.confidence > a.confidence ? b : a));

/** Languages of one script read each other's text well, and English reads French too, without its accents. */
function amongRivals(judge: Judge, best: Choice, languages: string[]): Choice {
  const isSettled = best.language === LATIN_LANGUAGE && best.confidence >= FLAWLESS;
  const rivals = languages.filter(
    (other) =>
      other !== best.language && (!isBuiltIn(other) || (!isSettled && scriptOf(other) === scriptOf(best.language))),
  );
  if (rivals.length === 0) return best;
  const first = judge(best.language, best.upsideDown, SAMPLES.language);
  const rival = bestOf(rivals.map((language) => judge(language, best.upsideDown, SAMPLES.language)));
  const margin = best.language === LATIN_LANGUAGE ? CLEARLY_BETTER / Math.max(1, first.characters) : 0;
  return rival.confidence > first.confidence + margin ? rival : first;
}

/**
 * Finds the language and which way up it is by reading a little of the first `lines` in each, which takes a fraction
 * of the time of Tesseract's own detection and needs no data of its own.
 */
export function chooseLanguage(engine: Engine, lines: Bitmap[], ways = [false, true]): Choice {
  const judge = createJudge(engine, lines);
  const tried: Choice[] = [];
  for (const upsideDown of ways) {
    for (const language of oneOfEachScript(engine.languages)) {
      if (tried.every(({ confidence }) => confidence < CONVINCING))
        tried.push(judge(language, upsideDown, SAMPLES.script));
    }
  }
  const best = bestOf(tried);
  return best.confidence < HOPELESS ? best : amongRivals(judge, best, engine.languages);
}

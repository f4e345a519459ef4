import type { Engine } from "../engine/engine.ts";
import { type Bitmap, columnsOf, turned } from "../image/bitmap.ts";
import { sum } from "../statistics.ts";
import { LATIN_LANGUAGE, mayReadBetter, oneOfEachScript, shareInScript } from "./scripts.ts";
import { mayBeIn, narrowingOf } from "./strokes.ts";
import { confidenceOf, gapsIn, readWords } from "./words.ts";

/**
 * How many lines are sampled, and how much of each, in its own heights. A word or two tell the script. Each Chinese
 * model reads the other's characters as its own, only a little less surely, so that takes more.
 */
const SCRIPT_SAMPLES = { count: 4, width: 6 };
const LANGUAGE_SAMPLES = { count: 3, width: 16 };
const SCREENING = 2;
/** The wrong script, or the wrong way up, reads with a confidence of 0.2 to 0.5. */
const HOPELESS = 0.45;
export const CONVINCING = 0.72;
const BEYOND_DOUBT = 0.87;
/** Any model makes some digits and dashes of any ink, and the Chinese ones read English too. */
const OWN_LETTERS = 0.5;
/** A rival must do better by this many wholly confident characters. */
const CLEARLY_BETTER = 0.6;

export interface Choice {
  language: string;
  upsideDown: boolean;
  confidence: number;
  /** What it made of the samples. */
  text: string;
}

type Judge = (language: string, upsideDown: boolean) => Choice;

/** The start of a line, up to a gap. */
function sampleOf(line: Bitmap, width: number): Bitmap {
  const limit = width * line.height;
  const gaps = gapsIn(line).filter(({ left }) => left > 0.7 * limit && left < 1.3 * limit);
  const [widest] = gaps.sort((a, b) => b.right - b.left - (a.right - a.left));
  return line.width < 1.3 * limit ? line : columnsOf(line, 0, widest ? widest.left + 2 : limit);
}

/** Reads the samples in one language and way up, and stops as soon as the outcome is plain. */
function createJudge(engine: Engine, lines: Bitmap[], extent: typeof SCRIPT_SAMPLES): Judge {
  const samples = lines.slice(0, extent.count).map((line) => sampleOf(line, extent.width));
  return (language, upsideDown) => {
    const texts: string[] = [];
    const scores: number[] = [];
    for (const sample of samples) {
      const share = extent === SCRIPT_SAMPLES ? narrowingOf(sample, language) : 1;
      const isWorthReading = extent !== SCRIPT_SAMPLES || mayBeIn(sample, language);
      const words = isWorthReading ? readWords(engine, turned(sample, upsideDown ? 180 : 0), language, share) : [];
      texts.push(words.map((word) => word.text).join(" "));
      scores.push(Math.min(1, shareInScript(texts.at(-1)!, language) / OWN_LETTERS) * confidenceOf(words));
      if (scores.length !== SCREENING) continue;
      if (Math.max(...scores) < HOPELESS || (extent === SCRIPT_SAMPLES && Math.min(...scores) >= BEYOND_DOUBT)) break;
    }
    const confidence = sum(scores, (score) => score) / Math.max(1, scores.length);
    return { language, upsideDown, confidence, text: texts.join(" ") };
  };
}

const bestOf = (choices: Choice[]): Choice => choices.reduce((a, b) => (b.confidence > a.confidence ? b : a));

/** Languages of one script read each other's text well, and English reads French too, without its accents. */
function amongRivals(engine: Engine, lines: Bitmap[], best: Choice): Choice {
  const rivals = engine.languages.filter(
    (other) => other !== best.language && mayReadBetter(other, best.language, best.text),
  );
  if (rivals.length === 0) return best;
  const judge = createJudge(engine, lines, LANGUAGE_SAMPLES);
  const first = judge(best.language, best.upsideDown);
  const rival = bestOf(rivals.map((language) => judge(language, best.upsideDown)));
  const margin = best.language === LATIN_LANGUAGE ? CLEARLY_BETTER / Math.max(1, first.text.length) : 0;
  const chosen = rival.confidence > first.confidence + margin ? rival : first;
  return { ...chosen, confidence: Math.max(chosen.confidence, best.confidence) };
}

/**
 * Finds the language and which way up it is by reading a little of the first `lines` in each, which takes a fraction
 * of the time of Tesseract's own detection and needs no data of its own.
 */
export function chooseLanguage(engine: Engine, lines: Bitmap[], ways = [false, true]): Choice {
  const judge = createJudge(engine, lines, SCRIPT_SAMPLES);
  const tried: Choice[] = [];
  for (const upsideDown of ways) {
    for (const language of oneOfEachScript(engine.languages)) {
      if (tried.every(({ confidence }) => confidence < CONVINCING)) tried.push(judge(language, upsideDown));
    }
  }
  const best = bestOf(tried);
  return best.confidence < HOPELESS ? best : amongRivals(engine, lines, best);
}

import type { Engine } from "../engine/engine.ts";
import { type Bitmap, columnsOf, turned } from "../image/bitmap.ts";
import { isBuiltIn, oneOfEachScript, scriptOf } from "./scripts.ts";
import { confidenceOf, gapsIn, readWords } from "./words.ts";

/** In the heights of the line's picture: two or three words. */
const SAMPLE_WIDTH = 6;
const SAMPLES = { screening: 2, script: 4, language: 6 };
/** The wrong script, or the wrong way up, reads with a confidence of 0.2 to 0.5. */
const HOPELESS = 0.45;
export const PLAUSIBLE = 0.62;
const CONVINCING = 0.8;
/** No other language of the script would read these words better. */
const FLAWLESS = 0.95;

const CLEARLY_BETTER = 0.01;

export interface Choice {
  language: string;
  upsideDown: boolean;
  confidence: number;
}

/** The start of a line, up to a gap. */
function sampleOf(line: Bitmap): Bitmap {
  const limit = SAMPLE_WIDTH * line.height;
  const gaps = gapsIn(line).filter(({ left }) => left > 0.7 * limit && left < 1.3 * limit);
  const [widest] = gaps.sort((a, b) => b.right - b.left - (a.right - a.left));
  return line.width < 1.3 * limit ? line : columnsOf(line, 0, widest ? widest.left + 2 : limit);
}

/** Reads each sample once for each language and way up, and only as far as is asked. */
function createJudge(
  engine: Engine,
  lines: Bitmap[],
): (language: string, upsideDown: boolean, count: number) => Choice {
  const samples = lines.slice(0, SAMPLES.language).map(sampleOf);
  const results = new Map<string, number[]>();
  return (language, upsideDown, count) => {
    const key = `${language} ${upsideDown}`;
    const own = results.get(key) ?? [];
    results.set(key, own);
    for (const sample of samples.slice(own.length, count)) {
      own.push(confidenceOf(readWords(engine, turned(sample, upsideDown ? 180 : 0), language)));
      if (own.length === SAMPLES.screening && Math.max(...own) < HOPELESS) break;
    }
    return { language, upsideDown, confidence: own.reduce((a, b) => a + b, 0) / Math.max(1, own.length) };
  };
}

const bestOf = (choices: Choice[]): Choice => choices.reduce((a, b) => (b.confidence > a.confidence ? b : a));

/**
 * Finds the language and which way up it is by reading a little of the first `lines` in each, which takes a fraction
 * of the time of Tesseract's own detection and needs no data of its own.
 */
export function chooseLanguage(engine: Engine, lines: Bitmap[], ways = [false, true]): Choice {
  const judge = createJudge(engine, lines);
  const tried: Choice[] = [];
  for (const upsideDown of ways) {
    for (const language of oneOfEachScript(engine.languages)) {
      if (!tried.some(({ confidence }) => confidence >= CONVINCING))
        tried.push(judge(language, upsideDown, SAMPLES.script));
    }
  }
  const best = bestOf(tried);
  if (best.confidence < HOPELESS) return best;
  // English reads French with confidence, but without its accents.
  const rivals = engine.languages.filter(
    (language) =>
      !isBuiltIn(language) || (scriptOf(language) === scriptOf(best.language) && best.confidence < FLAWLESS),
  );
  if (rivals.every((language) => language === best.language)) return best;
  const first = judge(best.language, best.upsideDown, SAMPLES.language);
  const rival = bestOf(rivals.map((language) => judge(language, best.upsideDown, SAMPLES.language)));
  return rival.confidence > first.confidence + CLEARLY_BETTER ? rival : first;
}

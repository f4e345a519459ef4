import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { OcrDataError } from "../errors.ts";
import type { Bitmap } from "../image/bitmap.ts";
import type { Engine, EngineWord } from "./engine.ts";
import { engineFolder, findLanguages } from "./languages.ts";

/** The part of tesseract.js-core that is used. */
interface Core {
  FS: { writeFile(path: string, data: Uint8Array): void; unlink(path: string): void };
  TessBaseAPI: new () => Api;
}

interface Api {
  Init(folder: string, language: string, mode: number): number;
  SetVariable(name: string, value: string): boolean;
  SetImageFile(exifOrientation: number, angle: number): number;
  Recognize(monitor: null): number;
  GetTSVText(page: number): string;
  GetUTF8Text(): string;
}

const LSTM_ONLY = 1;
const WORD_LEVEL = "5";
const SETTINGS = {
  // The picture is one line, to be read as it is.
  tessedit_pageseg_mode: "13",
  tessedit_do_invert: "0",
  preserve_interword_spaces: "1",
  user_defined_dpi: "200",
};

let loading: Promise<Core> | undefined;
/** By data file. A language is loaded when it is first tried, and stays. */
const loaded = new Map<string, Api>();

function loadCore(): Promise<Core> {
  const create = createRequire(import.meta.url)(join(engineFolder(), "core.cjs"));
  return create({ print() {}, printErr() {} });
}

function readData(file: string): Uint8Array {
  try {
    return file.endsWith(".gz") ? gunzipSync(readFileSync(file)) : readFileSync(file);
  } catch (cause) {
    throw new OcrDataError(`${file} cannot be read: ${(cause as Error).message}`, { cause });
  }
}

function loadLanguage(core: Core, language: string, file: string): Api {
  const path = `/${language}.traineddata`;
  core.FS.writeFile(path, readData(file));
  const api = new core.TessBaseAPI();
  const failed = api.Init("/", language, LSTM_ONLY) !== 0;
  core.FS.unlink(path);
  if (failed) throw new OcrDataError(`${file} is not language data for Tesseract 4 or later`);
  for (const [name, value] of Object.entries(SETTINGS)) api.SetVariable(name, value);
  loaded.set(file, api);
  return api;
}

/** The Thai model gives 0.7 to what it makes of Hebrew or Hindi, where the others give 0.3. */
const OVERCONFIDENT = { language: "tha", below: 0.93, by: 1.6 };

function calibrated(confidence: number, language: string): number {
  const doubt = language === OVERCONFIDENT.language ? Math.max(0, OVERCONFIDENT.below - confidence) : 0;
  return Math.max(0, confidence - OVERCONFIDENT.by * doubt);
}

function wordsOf(api: Api, language: string): EngineWord[] {
  // Only the plain text says where the spaces are.
  const line = api.GetUTF8Text();
  const words: EngineWord[] = [];
  let position = 0;
  for (const row of api.GetTSVText(0).split("\n")) {
    const [level, , , , , , left, , width, , confidence, spaced = ""] = row.split("\t");
    const text = spaced.trim();
    if (level !== WORD_LEVEL || !text) continue;
    const start = Math.max(position, line.indexOf(text, position));
    const [spaceBefore, right] = [start > position, Number(left) + Number(width)];
    words.push({
      text,
      left: Number(left),
      right,
      confidence: calibrated(Number(confidence) / 100, language),
      spaceBefore,
    });
    position = start + text.length;
  }
  return words;
}

/** `folder` holds the `.traineddata` files of more languages. */
export async function openTesseract(folder?: string): Promise<Engine> {
  const files = findLanguages(folder);
  loading ??= loadCore();
  const core = await loading;
  return {
    languages: [...files.keys()],
    read({ data, width, height }: Bitmap, language) {
      const file = files.get(language) as string;
      const api = loaded.get(file) ?? loadLanguage(core, language, file);
      core.FS.writeFile("/input", Buffer.concat([Buffer.from(`P5 ${width} ${height} 255\n`), data]));
      return api.SetImageFile(1, 0) === 0 && api.Recognize(null) === 0 ? wordsOf(api, language) : [];
    },
  };
}

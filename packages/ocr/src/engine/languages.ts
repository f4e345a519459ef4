import { globSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { OcrDataError } from "../errors.ts";

/** In the order in which they are tried. */
export const BUILT_IN_LANGUAGES: string[] = ["eng", "chi_sim", "tha", "chi_tra", "ind"];
/** The weights for this engine, in a package of `@tesseract.js-data`. */
export const WEIGHTS_FOLDER = "4.0.0_best_int";
/** Data for finding scripts and equations, and for upright lines. */
const NOT_A_LANGUAGE = /^(osd|equ)$|_vert$/;
const DATA_FILE = /\.traineddata(\.gz)?$/;

/** Where the build puts the engine and its data. */
export const engineFolder = (): string => fileURLToPath(new URL("tesseract", import.meta.url));

let installed: string[] | undefined;

function installedFiles(): string[] {
  const folders = createRequire(import.meta.url).resolve.paths("@tesseract.js-data") ?? [];
  const pattern = `@tesseract.js-data/*/${WEIGHTS_FOLDER}/*.traineddata.gz`;
  return folders.flatMap((cwd) => globSync(pattern, { cwd }).map((path) => join(cwd, path)));
}

function filesIn(folder: string): string[] {
  const names = globSync("*.traineddata{,.gz}", { cwd: folder });
  if (names.length === 0) throw new OcrDataError(`there is no language data for OCR (*.traineddata) in ${folder}`);
  return names.map((name) => join(folder, name));
}

/** The data file of each language: the built-in ones, those installed beside this package, and those in `folder`. */
export function findLanguages(folder?: string): Map<string, string> {
  const files = new Map(BUILT_IN_LANGUAGES.map((name) => [name, join(engineFolder(), `${name}.traineddata`)]));
  installed ??= installedFiles().sort();
  for (const path of [...(folder ? filesIn(folder).sort() : []), ...installed]) {
    const name = basename(path).replace(DATA_FILE, "");
    if (!files.has(name) && !NOT_A_LANGUAGE.test(name)) files.set(name, path);
  }
  return files;
}

// The engine and its data come in packages of 150 MB, of which this much is used. They are copied so that users
// install no more than that, and fetch nothing.
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { BUILT_IN_LANGUAGES, WEIGHTS_FOLDER } from "../src/engine/languages.ts";

const BUILD = "tesseract-core-simd-lstm";
const folderOf = (name: string): string => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
const core = folderOf("tesseract.js-core");
const target = join(import.meta.dirname, "../dist/tesseract");

await mkdir(target, { recursive: true });
await copyFile(join(core, `${BUILD}.js`), join(target, "core.cjs"));
await copyFile(join(core, `${BUILD}.wasm`), join(target, `${BUILD}.wasm`));
for (const language of BUILT_IN_LANGUAGES) {
  const packed = join(folderOf(`@tesseract.js-data/${language}`), WEIGHTS_FOLDER, `${language}.traineddata.gz`);
  await writeFile(join(target, `${language}.traineddata`), gunzipSync(await readFile(packed)));
}
const notice = `core.cjs and ${BUILD}.wasm are Tesseract and Leptonica as built by tesseract.js-core
(https://github.com/naptha/tesseract.js-core). The .traineddata files are Tesseract's tessdata_best
(https://github.com/tesseract-ocr/tessdata_best), as converted to integers for @tesseract.js-data.
All are unchanged, and distributed under the licence below.\n\n`;
await writeFile(join(target, "LICENSE"), notice + (await readFile(join(core, "LICENSE"), "utf8")));

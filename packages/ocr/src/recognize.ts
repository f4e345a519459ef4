import type { Engine } from "./engine/engine.ts";
import type { Bitmap } from "./image/bitmap.ts";
import { finishPage } from "./page/finish-page.ts";
import { planPage } from "./page/plan-page.ts";
import { readLine } from "./read/read-line.ts";
import type { OcrPage } from "./types.ts";

/** Reads a page in the calling thread, which takes a second or two for a full one. */
export function recognize(engine: Engine, image: Bitmap): OcrPage {
  const { shape, requests } = planPage(engine, image);
  const readings = requests.map((request) => readLine(engine, request));
  return finishPage(shape, readings);
}

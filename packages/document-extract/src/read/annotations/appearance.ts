import { BaseStream, type Dict } from "#pdfjs/core.js";
import { areaOf, type Box } from "../../geometry.ts";
import { boundsAfter, IDENTITY, type Matrix, matrixAt, multiply } from "../../matrix.ts";
import { dictOf, nameOf, numberOf, numbersOf } from "../../pdfjs/values.ts";
import { initialState } from "../content/graphics-state.ts";
import { Interpreter } from "../content/interpreter.ts";
import { formOf } from "../content/resources.ts";

/** The page that annotations are drawn on. */
export interface Sheet {
  box: Box;
  toPage: Matrix;
  interpreter: Interpreter;
  pageResources: Dict;
  /** The document's interactive form. */
  form: Dict | undefined;
}

function streamOf(annotation: Dict): BaseStream | undefined {
  const normal = dictOf(annotation.get("AP"))?.get("N");
  const stream = dictOf(normal)?.get(nameOf(annotation.get("AS")) ?? "") ?? normal;
  return stream instanceof BaseStream ? stream : undefined;
}

/** Draws an annotation's appearance, stretched to fill its rectangle. False if it has none. */
export async function drawAppearance(annotation: Dict, sheet: Sheet, interpreter: Interpreter): Promise<boolean> {
  const stream = streamOf(annotation);
  const bounds = numbersOf(stream?.dict.getArray("BBox"), 4);
  if (!stream || !bounds) return false;
  const own = numbersOf(stream.dict.getArray("Matrix"), 6);
  const from = boundsAfter(own ? matrixAt(own) : IDENTITY, bounds);
  const to = boundsAfter(IDENTITY, annotation.getArray("Rect") as number[]);
  if (areaOf(from) === 0) return false;
  const a = (to.right - to.left) / (from.right - from.left);
  const d = (to.bottom - to.top) / (from.bottom - from.top);
  const fit = { a, b: 0, c: 0, d, e: to.left - a * from.left, f: to.top - d * from.top };
  interpreter.state = initialState(multiply(fit, sheet.toPage), sheet.box);
  interpreter.state.groupAlpha = numberOf(annotation.get("CA")) ?? 1;
  await interpreter.drawForm(formOf(stream));
  return true;
}

/**
 * Draws an appearance apart from the page, so that its frames and fills are not taken for the page's tables and
 * figures. Only what it covers is passed on.
 */
export async function drawApart(annotation: Dict, sheet: Sheet): Promise<Interpreter | undefined> {
  if (!annotation.has("AP")) return undefined;
  const { resources, limits, artwork } = sheet.interpreter;
  const shared = dictOf(sheet.form?.get("DR")) ?? sheet.pageResources;
  const apart = new Interpreter(resources, shared, initialState(sheet.toPage, sheet.box), limits);
  if (!(await drawAppearance(annotation, sheet, apart))) return undefined;
  for (const paint of apart.artwork.paints) if (paint.solid) artwork.cover(paint);
  return apart;
}

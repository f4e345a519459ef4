import { BaseStream, Catalog, type Dict } from "#pdfjs/core.js";
import { areaOf, type Box, intersect } from "../geometry.ts";
import { boundsAfter, IDENTITY, type Matrix, matrixAt, multiply } from "../matrix.ts";
import { arrayOf, dictOf, nameOf, numberOf, numbersOf, textOf } from "../pdfjs/values.ts";
import { formOf, type Resources, type XObject } from "./content/resources.ts";
import { readField } from "./form-fields.ts";
import type { Annotation, PageContent } from "./page-content.ts";

export interface PageAnnotations extends Pick<PageContent, "fields" | "annotations" | "links"> {
  /** Stamps and the like, which say what they say only by what they draw. */
  appearances: { form: XObject; matrix: Matrix }[];
  /** Handwriting, which a viewer draws from its points. */
  sketches: Box[];
}

const FLAGS_NOT_SHOWN = (1 << 1) | (1 << 5);
const MARK_KINDS = new Map<string, Annotation["kind"]>([
  ["Highlight", "highlight"],
  ["Underline", "underline"],
  ["Squiggly", "underline"],
  ["StrikeOut", "strikeout"],
]);

function markedBoxes(dict: Dict, toPage: Matrix, whole: Box): Box[] {
  const points = numbersOf(dict.getArray("QuadPoints"), 8);
  if (!points) return [whole];
  return Array.from({ length: points.length >> 3 }, (_, quad) => {
    const xs = [0, 2, 4, 6].map((at) => points[quad * 8 + at]!);
    const ys = [1, 3, 5, 7].map((at) => points[quad * 8 + at]!);
    return boundsAfter(toPage, [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]);
  });
}

/** An appearance is stretched to fill its annotation's rectangle. */
function appearanceOf(dict: Dict, rectangle: number[], toPage: Matrix): PageAnnotations["appearances"] {
  const stream = dictOf(dict.get("AP"))?.get("N");
  const bounds = stream instanceof BaseStream && numbersOf(stream.dict.getArray("BBox"), 4);
  if (!bounds) return [];
  const own = numbersOf(stream.dict.getArray("Matrix"), 6);
  const from = boundsAfter(own ? matrixAt(own) : IDENTITY, bounds);
  const to = boundsAfter(IDENTITY, rectangle);
  if (areaOf(from) === 0) return [];
  const a = (to.right - to.left) / (from.right - from.left);
  const d = (to.bottom - to.top) / (from.bottom - from.top);
  const fit = { a, b: 0, c: 0, d, e: to.left - a * from.left, f: to.top - d * from.top };
  return [{ form: formOf(stream), matrix: multiply(fit, toPage) }];
}

function urlOf(link: Dict): string | undefined {
  const target: { url?: string } = {};
  if (nameOf(dictOf(link.get("A"))?.get("S")) === "URI")
    Catalog.parseDestDictionary({ destDict: link, resultObj: target });
  return target.url;
}

/** Rich text is XHTML, of which only the words are wanted. */
const commentOf = (dict: Dict): string =>
  (textOf(dict.get("Contents")) || textOf(dict.get("RC")).replace(/<[^<>]*>/g, " ")).replace(/\r\n?/g, "\n").trim();

export function readAnnotations(pageDict: Dict, resources: Resources, toPage: Matrix, page: Box): PageAnnotations {
  const found: PageAnnotations = { fields: [], annotations: [], links: [], appearances: [], sketches: [] };
  for (const entry of arrayOf(pageDict.get("Annots"))) {
    const dict = resources.dict(entry);
    const rectangle = numbersOf(dict?.getArray("Rect"), 4);
    if (!dict || !rectangle) continue;
    const type = nameOf(dict.get("Subtype")) ?? "";
    const box = boundsAfter(toPage, rectangle);
    const shown = !((numberOf(dict.get("F")) ?? 0) & FLAGS_NOT_SHOWN) && resources.isLayerVisible(dict.get("OC"));
    // A popup only displays its parent's comment.
    if (!shown || type === "Popup") continue;
    if (type === "Link") {
      const url = urlOf(dict);
      if (url) for (const part of markedBoxes(dict, toPage, box)) found.links.push({ ...part, url });
    } else if (type === "Widget") {
      const field = areaOf(intersect(box, page)) > 0 ? readField(dict, box) : undefined;
      if (field) found.fields.push(field);
      const onlyDrawn = field?.kind === "signature" || (field?.kind === "text" && !field.value);
      if (onlyDrawn) found.appearances.push(...appearanceOf(dict, rectangle, toPage));
    } else {
      const kind = MARK_KINDS.get(type);
      const text = commentOf(dict);
      const marked = kind ? markedBoxes(dict, toPage, box) : [];
      if (kind || text)
        found.annotations.push({ ...box, kind: kind ?? "note", text, author: textOf(dict.get("T")), marked });
      const onlyDrawn = type === "Stamp" || type === "Watermark" || (type === "FreeText" && !text);
      if (onlyDrawn) found.appearances.push(...appearanceOf(dict, rectangle, toPage));
      if (type === "Ink") found.sketches.push(box);
    }
  }
  return found;
}

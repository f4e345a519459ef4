import { Catalog, type Dict } from "#pdfjs/core.js";
import { areaOf, type Box, intersect } from "../../geometry.ts";
import { boundsAfter } from "../../matrix.ts";
import { arrayOf, dictOf, nameOf, numberOf, numbersOf } from "../../pdfjs/values.ts";
import { BLACK, colorOf } from "../content/colors.ts";
import { fileNameOf } from "../info/attachments.ts";
import type { Annotation, PageContent } from "../page-content.ts";
import { drawApart, drawAppearance, type Sheet } from "./appearance.ts";
import { readField } from "./form-fields.ts";
import { shownText } from "./shown-text.ts";

export interface PageAnnotations extends Pick<PageContent, "fields" | "annotations" | "links"> {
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
/** Shown as a small icon, which hides nothing for good. */
const ICONS = new Set(["Text", "FileAttachment", "Sound"]);

function markedBoxes(dict: Dict, { toPage, interpreter }: Sheet, whole: Box): Box[] {
  const points = numbersOf(dict.getArray("QuadPoints"), 8);
  if (!points) return [whole];
  interpreter.limits.annotations.spend(points.length >> 3);
  return Array.from({ length: points.length >> 3 }, (_, quad) => {
    const xs = [0, 2, 4, 6].map((at) => points[quad * 8 + at]!);
    const ys = [1, 3, 5, 7].map((at) => points[quad * 8 + at]!);
    return boundsAfter(toPage, [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]);
  });
}

function urlOf(link: Dict, { interpreter: { limits } }: Sheet): string | undefined {
  const action = dictOf(link.get("A"));
  if (nameOf(action?.get("S")) !== "URI") return undefined;
  const address = action?.get("URI");
  const target: { url?: string } = {};
  if (limits.admitsAddress(nameOf(address) ?? address))
    Catalog.parseDestDictionary({ destDict: link, resultObj: target });
  limits.strings.spend(target.url?.length ?? 0);
  return target.url;
}

/** Rich text is XHTML, of which only the words are wanted. */
const commentOf = (dict: Dict, { interpreter: { limits } }: Sheet): string =>
  (limits.text(dict.get("Contents")) || limits.text(dict.get("RC")).replace(/<[^<>]*>/g, " "))
    .replace(/\r\n?/g, "\n")
    .trim();

/** What a viewer paints for a filled square, or a black highlight, that has no appearance of its own. */
function coverWithoutAppearance(dict: Dict, type: string, boxes: Box[], { interpreter }: Sheet): void {
  const color = colorOf(dict.getArray(type === "Square" ? "IC" : "C"));
  const hides = type === "Square" ? color !== undefined : type === "Highlight" && color === BLACK;
  if (!hides || (numberOf(dict.get("CA")) ?? 1) < 1) return;
  for (const box of boxes) interpreter.artwork.cover({ ...box, color: color as number, solid: true });
}

/** Draws what an annotation shows, and gives the comment that it carries. */
async function drawMarkup(dict: Dict, type: string, boxes: Box[], sheet: Sheet): Promise<string> {
  const comment = commentOf(dict, sheet);
  if (ICONS.has(type)) return comment;
  if (type === "Stamp" || type === "Watermark" || (type === "FreeText" && !comment)) {
    await drawAppearance(dict, sheet, sheet.interpreter);
    return comment;
  }
  const appearance = await drawApart(dict, sheet);
  if (!appearance) coverWithoutAppearance(dict, type, boxes, sheet);
  if (type === "FreeText") return shownText(comment, appearance);
  // A line's caption or a shape's label is most often its comment too.
  const label = shownText("", appearance);
  return comment.includes(label) ? comment : `${label}\n${comment}`.trim();
}

/** Also draws their appearances, above the page's content. */
export async function readAnnotations(pageDict: Dict, sheet: Sheet): Promise<PageAnnotations> {
  const found: PageAnnotations = { fields: [], annotations: [], links: [], sketches: [] };
  const { resources, limits } = sheet.interpreter;
  const entries = arrayOf(pageDict.get("Annots"));
  limits.annotations.spend(entries.length);
  for (const entry of entries) {
    const dict = resources.dict(entry);
    const rectangle = numbersOf(dict?.getArray("Rect"), 4);
    if (!dict || !rectangle) continue;
    const type = nameOf(dict.get("Subtype")) ?? "";
    const box = boundsAfter(sheet.toPage, rectangle);
    const shown = !((numberOf(dict.get("F")) ?? 0) & FLAGS_NOT_SHOWN) && resources.isLayerVisible(dict.get("OC"));
    // A popup only displays its parent's comment.
    if (!shown || type === "Popup") continue;
    if (type === "Link") {
      const url = urlOf(dict, sheet);
      if (url) for (const part of markedBoxes(dict, sheet, box)) found.links.push({ ...part, url });
    } else if (type === "Widget") {
      const field = areaOf(intersect(box, sheet.box)) > 0 ? await readField(dict, box, sheet) : undefined;
      if (field) found.fields.push(field);
    } else {
      const kind = MARK_KINDS.get(type);
      const marked = kind ? markedBoxes(dict, sheet, box) : [];
      const text = await drawMarkup(dict, type, kind ? marked : [box], sheet);
      const file = type === "FileAttachment" ? fileNameOf(dict.get("FS")) : undefined;
      if (kind || text || file)
        found.annotations.push({
          ...box,
          kind: kind ?? "note",
          text,
          author: limits.text(dict.get("T")),
          marked,
          file,
        });
      if (type === "Ink") found.sketches.push(box);
    }
  }
  return found;
}

import { startsInLowerCase } from "../text/scripts.ts";
import type { BodyStyle } from "./body-style.ts";
import type { Paragraph } from "./paragraphs.ts";

const CAPTION_WORDS =
  "fig(?:ure|ura|\\.)?|tab(?:le|la|el|elle|ela|ella|leau|\\.)|chart|" +
  "graph|diagram|illustration|map|photo|plate|scheme|abb(?:ildung|\\.)|gambar|hình|bảng|" +
  "рис(?:унок|\\.)|таблица|شكل|جدول|איור|טבלה|รูปที่|ภาพที่|ตารางที่|그림|표|[图圖図表]";
export const CAPTION_LABEL: RegExp = new RegExp(
  `^(?:${CAPTION_WORDS}) ?(?:[A-Z]{0,3}[-.]?\\d+(?:[-.–－]\\d+)*[a-z]?|[IVX]+)(?:$|[.:： ])`,
  "i",
);
const NOTE_MARK = /^(?:\d{1,3}[.)]? |[*†‡§¹²³⁴-⁹])/;
/** Of the body size. */
const NOTE_SIZE = 0.93;

export function isCaption({ lines }: Paragraph): boolean {
  const { text } = lines[0]!;
  const label = CAPTION_LABEL.exec(text)?.[0];
  // "Table 2 shows" starts a sentence.
  return label !== undefined && !(label.endsWith(" ") && startsInLowerCase(text.slice(label.length)));
}

/** Small type that starts with a note mark. */
export function looksLikeNote({ lines }: Paragraph, body: BodyStyle): boolean {
  const line = lines[0]!;
  if (line.size > NOTE_SIZE * body.size || line.bold) return false;
  return (line.spans[0]!.script === "super" && line.spans.length > 1) || NOTE_MARK.test(line.text);
}

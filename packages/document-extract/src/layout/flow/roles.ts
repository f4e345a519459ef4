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
/** In ems. */
const TITLE_GAP = 0.8;
/** Of the body size. */
const NOTE_SIZE = 0.93;

export function isCaption({ lines }: Paragraph): boolean {
  const { text } = lines[0]!;
  const label = CAPTION_LABEL.exec(text)?.[0];
  // "Table 2 shows" starts a sentence.
  return label !== undefined && !(label.endsWith(" ") && startsInLowerCase(text.slice(label.length)));
}

/** Whether a caption is only a label, such as "Table 1.", and has its title directly under it. */
export function isTitleOf(caption: Paragraph, title: Paragraph): boolean {
  const label = caption.lines.at(-1)!;
  const isBare = CAPTION_LABEL.exec(label.text)?.[0] === label.text;
  return isBare && !isCaption(title) && title.lines[0]!.top - label.bottom < TITLE_GAP * label.size;
}

/** Small type that starts with a note mark. */
export function looksLikeNote({ lines }: Paragraph, body: BodyStyle): boolean {
  const line = lines[0]!;
  if (line.size > NOTE_SIZE * body.size || line.bold) return false;
  return line.spans[0]!.script === "super" || NOTE_MARK.test(line.text);
}

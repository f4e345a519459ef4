import { type PageImage, type PageWriter, pageMarker } from "@openclaw/document-extract";
import type { RequestPart } from "@openclaw/pdf-providers";
import {
  createPageText,
  DOCUMENT_END,
  DocumentError,
  element,
  type GapCause,
  joinLines,
  note,
  pageGaps,
  pageSentences,
  quoted,
} from "@openclaw/pdf-reader";
import { documentOpening } from "./document-opening.ts";
import type { Part } from "./pack.ts";
import type { Portion } from "./portions.ts";
import type { Room } from "./room.ts";

/** What became of a portion in its request. */
export interface Delivery {
  portion: Portion;
  image?: PageImage;
  gaps: GapCause[];
}

/** A delivery without its image, which would otherwise be held until the last request is answered. */
export interface Receipt extends Omit<Delivery, "image"> {
  readable: boolean;
}

export function receiptOf({ image, ...delivery }: Delivery): Receipt {
  const { page, text } = delivery.portion;
  return { ...delivery, readable: Boolean(page && (image || createPageText()({ ...page, text }))) };
}

/** Draws the images. One that cannot be drawn becomes a gap, and the page's text still goes. */
export function deliver(part: Part, room: Room): Promise<Delivery[]> {
  return Promise.all(
    part.items.map(async (portion): Promise<Delivery> => {
      const { page, excerpt } = portion;
      if (!page) return { portion, gaps: [] };
      const without = (cause?: GapCause): Delivery => ({ portion, gaps: pageGaps(page, cause) });
      if (!portion.image) return without();

      const pixels = part.images.get(portion);
      if (!pixels) return without(room.images > 0 ? "image-no-room" : "image-text-only");
      try {
        const image = await excerpt.reader.render(page.number, { pixels, region: portion.image.region });
        return { portion, image, gaps: pageGaps(page, image) };
      } catch (error) {
        if (error instanceof DocumentError) return without("image-failed");
        throw error;
      }
    }),
  );
}

/** The `pdf-document` elements, with each image straight after its page. */
export function writeDocuments(deliveries: readonly Delivery[]): RequestPart[] {
  const parts: RequestPart[] = [];
  let lines: string[] = [];
  const flush = (): void => {
    parts.push({ type: "text", text: lines.join("\n") });
    lines = [];
  };
  for (const [excerpt, own] of Map.groupBy(deliveries, ({ portion }) => portion.excerpt)) {
    const given = own.flatMap(({ portion }) => portion.page ?? []);
    lines.push(documentOpening(excerpt, given));
    const pageText = createPageText();
    for (const delivery of own) {
      lines.push(writePortion(delivery, pageText));
      if (!delivery.image) continue;
      flush();
      parts.push({ type: "image", data: delivery.image.data, mimeType: delivery.image.mimeType });
    }
    lines.push(DOCUMENT_END);
  }
  flush();
  return parts;
}

function writePortion({ portion, image, gaps }: Delivery, pageText: PageWriter): string {
  const { page, text, partial, excerpt } = portion;
  if (!page) return joinLines(note(partial && "The outline is shortened."), element("outline", text));
  const notes = note(partial && "This is only a part of the page.", ...pageSentences(page, gaps));
  const subject = `${portion.image?.region ? "a strip of " : ""}page ${page.number} of ${quoted(excerpt.reader.source.name)}`;
  return `\n${joinLines(pageMarker(page.number), notes, pageText({ ...page, text }), image && note(`Image of ${subject}:`))}`;
}

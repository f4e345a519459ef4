import { hasWords, type Page, type PageImage, type PageWriter, pageMarker } from "@openclaw/document-extract";
import type { RequestPart } from "@openclaw/pdf-providers";
import {
  createPageText,
  DOCUMENT_END,
  DocumentError,
  element,
  type GapCause,
  isFlawed,
  joinLines,
  note,
  ocrGaps,
  type PageGap,
  pageGaps,
  pageSentences,
  quoted,
} from "@openclaw/pdf-reader";
import type { ImagePlan } from "../choose-images/page-images.ts";
import type { Excerpt } from "../choose-pages/select-excerpt.ts";
import { documentOpening } from "./document-opening.ts";
import type { Part } from "./pack.ts";
import type { Portion } from "./portions.ts";
import type { Room } from "./room.ts";

interface Shown {
  plan: ImagePlan;
  image: PageImage;
}

/** What became of a portion in its request. */
export interface Delivery {
  portion: Portion;
  images: Shown[];
  gaps: PageGap[];
}

/** A delivery without its images, which would otherwise be held until the last request is answered. */
export interface Receipt extends Omit<Delivery, "images"> {
  readable: boolean;
}

export function receiptOf({ images, ...delivery }: Delivery): Receipt {
  const { page, text } = delivery.portion;
  const hasText = page && createPageText()({ ...page, text: hasWords(page) ? text : "" });
  return { ...delivery, readable: Boolean(hasText) || images.length > 0 };
}

/** Draws the images. One that cannot be drawn becomes a gap, and the page's text still goes. */
export function deliver(part: Part, room: Room): Promise<Delivery[]> {
  async function draw({ reader }: Excerpt, page: Page, plan: ImagePlan): Promise<PageImage | GapCause> {
    const pixels = part.images.get(plan)?.pixels;
    if (!pixels) return plan.declined ? "image-declined" : room.images > 0 ? "image-no-room" : "image-text-only";
    try {
      return await reader.render(page.number, { pixels, region: plan.region });
    } catch (error) {
      if (error instanceof DocumentError) return "image-failed";
      throw error;
    }
  }

  return Promise.all(
    part.items.map(async (portion): Promise<Delivery> => {
      const { page, excerpt } = portion;
      if (!page) return { portion, images: [], gaps: [] };
      const drawn = await Promise.all(
        portion.images.map(async (plan) => ({ plan, image: await draw(excerpt, page, plan) })),
      );
      const images = drawn.filter((each): each is Shown => typeof each.image === "object");
      const seen = new Set(images.flatMap(({ plan }) => plan.figures));
      const missing = drawn.flatMap(({ plan: { wanted, figures, sharp }, image }): PageGap[] => {
        if (typeof image === "object")
          return (sharp ? image.missingPictures : isFlawed(image)) ? [{ cause: "image-incomplete", figures }] : [];
        return wanted ? [{ cause: image, figures: figures.filter((id) => !seen.has(id)) }] : [];
      });
      return { portion, images, gaps: [...pageGaps(page), ...(images.length > 0 ? [] : ocrGaps(page)), ...missing] };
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
      for (const { plan, image } of delivery.images) {
        const subject = `${plan.subject ? `${plan.subject} of ` : ""}page ${delivery.portion.page?.number}`;
        lines.push(note(`Image of ${subject} of ${quoted(excerpt.reader.source.name)}:`));
        flush();
        parts.push({ type: "image", data: image.data, mimeType: image.mimeType });
      }
    }
    lines.push(DOCUMENT_END);
  }
  flush();
  return parts;
}

function writePortion({ portion, gaps }: Delivery, pageText: PageWriter): string {
  const { page, text, partial } = portion;
  if (!page) return joinLines(note(partial && "The outline is shortened."), element("outline", text));
  const notes = note(partial && "This is only a part of the page.", ...pageSentences(page, gaps));
  return `\n${joinLines(pageMarker(page.number), notes, pageText({ ...page, text }))}`;
}

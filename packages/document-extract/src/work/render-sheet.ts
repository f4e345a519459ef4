import { ExtractError } from "../errors.ts";
import type { Thumbnail } from "../render/contact-sheet.ts";
import type { Renderer } from "../render/open-renderer.ts";
import type { PageImage } from "../types.ts";

/** `check` refuses a page that is past a limit. A page that fails costs only its own place. */
export async function renderSheet(
  pages: number[],
  renderer: Renderer,
  check: (page: number) => Promise<unknown>,
): Promise<PageImage> {
  const { composeSheet, THUMBNAIL_PIXELS } = await import("../render/contact-sheet.ts");
  const thumbnails: Thumbnail[] = [];
  for (const page of pages) {
    const pixels = await check(page)
      .then(() =>
        renderer.paint({ page, pixels: THUMBNAIL_PIXELS, needed: 0 }, (image) => ({
          ...image,
          rgba: new Uint8Array(image.rgba),
        })),
      )
      .catch(() => undefined);
    thumbnails.push({ page, pixels });
  }
  if (thumbnails.some(({ pixels }) => pixels)) return composeSheet(thumbnails);
  throw new ExtractError("render_failed", "none of the pages can be drawn");
}

import { type FigureBlock, figuresOf } from "./blocks.ts";
import { areaOf } from "./geometry.ts";
import { toMarkdown } from "./markdown/to-markdown.ts";
import type { FigureFile, Page, PageImage, RenderOptions } from "./types.ts";

/** In pixels to the point: a file is looked at on screens that are sharper than a model needs. */
const LEAST_SCALE = 2;
const MOST_PIXELS = 4_000_000;

/** The size at which a figure is looked at closely. */
export const enlargedPixels = ({ box, pixels }: FigureBlock): number =>
  Math.ceil(Math.min(MOST_PIXELS, Math.max(pixels, areaOf(box) * LEAST_SCALE ** 2)));

/** The `prefix` of the files in a folder. */
export const inFolder = (folder: string): string => (folder === "" || folder.endsWith("/") ? folder : `${folder}/`);

/**
 * Draws a page's figures, and links them from its Markdown as `prefix`, the figure's id and `.png`. One that cannot be
 * drawn has no link, and an `error` in place of its image.
 */
export async function exportFigures<Source extends Page>(
  page: Source,
  prefix: string,
  render: (page: number, options: RenderOptions) => Promise<PageImage>,
): Promise<{ page: Source; files: FigureFile[] }> {
  const figures = figuresOf(page);
  if (figures.length === 0) return { page, files: [] };
  const files = await Promise.all(
    figures.map(async (figure): Promise<FigureFile> => {
      const file = { page: page.number, id: figure.id, path: `${prefix}${figure.id}.png` };
      try {
        return { ...file, image: await render(page.number, { region: figure.box, pixels: enlargedPixels(figure) }) };
      } catch (error) {
        const { code, message } = error as Error & { code?: unknown };
        if (code !== "render_failed" && code !== "limit_exceeded") throw error;
        return { ...file, error: message };
      }
    }),
  );
  const blocks = page.blocks.map((block) => {
    const file = block.type === "figure" && files.find(({ id, image }) => id === block.id && image);
    return file ? { ...block, path: file.path } : block;
  });
  return { page: { ...page, blocks, text: toMarkdown(blocks) }, files };
}

import {
  type Box,
  enlargedPixels,
  type FigureBlock,
  figuresOf,
  type Page,
  type PageImage,
} from "@openclaw/document-extract";
import type { PageRange } from "@openclaw/page-spec";
import type { PdfReader } from "../document/pdf-reader.ts";
import { DocumentError } from "../errors.ts";
import { findNamedFigures, pageOfId } from "../figures/figure-names.ts";
import { listFigures } from "../omissions/wording.ts";
import { note, quoted } from "../text/markup.ts";
import { asDocument, type Reply } from "./reply.ts";

/** A close look has at least this many pixels. */
const CLOSE_PIXELS = 800_000;
const MOST_SHOWN = 5;
const MOST_LISTED = 40;

const edgesOf = ({ left, top, right, bottom }: Box): string => [left, top, right, bottom].map(Math.round).join(",");
const sizeOf = ({ width, height }: Page): string => `${Math.round(width)} × ${Math.round(height)} points`;
const refuse = (reader: PdfReader, problem: string): DocumentError =>
  new DocumentError("invalid_option", `${reader.source.display}: ${problem}`);
const caveatOf = ({ missingPictures }: PageImage): string => (missingPictures ? ", incomplete" : "");

function describe({ id, box, caption }: FigureBlock): string {
  return `${id} at ${edgesOf(box)}${caption ? ` ${quoted(caption)}` : ""}`;
}

/** Lists a page's figures with their places, or says nothing. */
export function figuresSentence(page: Page): string | undefined {
  const figures = figuresOf(page);
  return figures.length > 0
    ? `Figures on this page of ${sizeOf(page)}: ${figures.map(describe).join("; ")}.`
    : undefined;
}

export const figureDetails = (page: Page): NonNullable<Reply["figures"]> =>
  figuresOf(page).map(({ id, box, caption }) => ({ id, page: page.number, box, ...(caption && { caption }) }));

/** The figures that `name` stands for, enlarged: an id such as `p5-1`, a caption's "Figure 3", or its bare number. */
export async function showFigure(
  reader: PdfReader,
  name: string,
  ranges: readonly PageRange[] | undefined,
  maxPixels: number,
): Promise<Reply> {
  const own = pageOfId(name);
  const scope = own ? [{ first: own, last: own }] : ranges;
  const pages = await (scope ? reader.pages((await reader.select(scope)).pages, "sight") : reader.allPages("sight"));
  const named = [name, `figure ${name}`].map((text) => findNamedFigures(text, pages)).find(({ length }) => length > 0);
  if (!named) {
    const ids = pages.flatMap(figuresOf).map(({ id }) => id);
    const there =
      ids.length > 0
        ? `there ${ids.length > 1 ? "are" : "is"} ${listFigures(ids.slice(0, MOST_LISTED))}${ids.length > MOST_LISTED ? " and more" : ""}`
        : "none was found";
    throw refuse(reader, `there is no figure ${quoted(name)}: ${there}${scope ? " on the pages asked for" : ""}`);
  }
  const shown = named.slice(0, MOST_SHOWN);
  const body = await Promise.all(
    shown.map(async ({ page, figure }) => {
      const wanted = figure ? Math.max(CLOSE_PIXELS, enlargedPixels(figure)) : page.pixels;
      const image = await reader.render(page.number, {
        region: figure?.box,
        pixels: Math.min(wanted, Math.ceil(maxPixels / shown.length)),
      });
      return [
        note(`Image of ${figure ? `figure ${describe(figure)} on ` : ""}page ${page.number}${caveatOf(image)}:`),
        image,
      ];
    }),
  );
  const advice = [
    named.length > shown.length && `${named.length - shown.length} more have that name: set pages to choose.`,
  ];
  return {
    content: await asDocument(reader, body.flat(), advice),
    pages: [...new Set(shown.map(({ page }) => page.number))],
    figures: shown.flatMap(({ page, figure }) => figureDetails(page).filter(({ id }) => id === figure?.id)),
  };
}

/** Any part of one page, enlarged. */
export async function showRegion(
  reader: PdfReader,
  ranges: readonly PageRange[] | undefined,
  region: Box,
  maxPixels: number,
): Promise<Reply> {
  const [page, another] = (await reader.select(ranges, 2)).pages;
  if (!page || another) throw refuse(reader, "region needs pages to be one page");
  const image = await reader.render(page, { region, pixels: Math.min(maxPixels, 2 * CLOSE_PIXELS) });
  const body = [note(`Image of ${edgesOf(region)} on page ${page}${caveatOf(image)}:`), image];
  return { content: await asDocument(reader, body, []), pages: [page] };
}

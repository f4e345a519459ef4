import type { CorePage, XRef } from "#pdfjs/core.js";
import { areaOf, type Box, intersect } from "../geometry.ts";
import { boundsAfter, type Matrix } from "../matrix.ts";
import { streamBytes } from "../pdfjs/stream-bytes.ts";
import { dictOf, oneOrMany } from "../pdfjs/values.ts";
import { readAnnotations } from "./annotations/annotations.ts";
import { initialState } from "./content/graphics-state.ts";
import { Interpreter } from "./content/interpreter.ts";
import type { Resources } from "./content/resources.ts";
import { isGibberish } from "./gibberish.ts";
import { mendLostLigatures } from "./lost-ligatures.ts";
import type { PageContent } from "./page-content.ts";
import { PageLimits } from "./page-limits.ts";
import { tagReader } from "./tag-tree.ts";
import { keepSeenText } from "./visibility.ts";

const SEPARATOR = Uint8Array.of(0x0a);

/** From the file's coordinates to those of the page as displayed. */
function displayMatrix({ view, rotate, userUnit }: CorePage): Matrix {
  const cos = Math.round(Math.cos((rotate * Math.PI) / 180)) * userUnit;
  const sin = Math.round(Math.sin((rotate * Math.PI) / 180)) * userUnit;
  const turn = { a: cos, b: sin, c: sin, d: -cos, e: 0, f: 0 };
  const { left, top } = boundsAfter(turn, view);
  return { ...turn, e: -left, f: -top };
}

/** A page's streams count as one, and may be split between any two tokens. */
function contentOf({ pageDict }: CorePage, xref: XRef, interpreter: Interpreter): Uint8Array {
  const contents = pageDict.get("Contents");
  if (contents === null && pageDict.getRaw("Contents") !== null) interpreter.damaged = true;
  const parts = oneOrMany(contents).map((entry) => interpreter.admit(streamBytes(xref.fetchIfRef(entry))));
  if (parts.length === 1) return parts[0]!;
  const joined = Buffer.concat(parts.flatMap((part) => [part, SEPARATOR]));
  // The scanner is fastest when it sees one kind of array.
  return new Uint8Array(joined.buffer, joined.byteOffset, joined.length);
}

export async function readPage(number: number, page: CorePage, xref: XRef, resources: Resources): Promise<PageContent> {
  const matrix = displayMatrix(page);
  const { right: width, bottom: height } = boundsAfter(matrix, page.view);
  const sheet = { left: 0, top: 0, right: width, bottom: height };
  const limits = new PageLimits();
  const interpreter = new Interpreter(resources, page.resources, initialState(matrix, sheet), limits);
  await interpreter.run(contentOf(page, xref, interpreter));

  const form = page.pageDict.has("Annots") ? dictOf(xref.getCatalogObj().get("AcroForm")) : undefined;
  const { sketches, fields, annotations, links } = await readAnnotations(page.pageDict, {
    box: sheet,
    toPage: matrix,
    interpreter,
    pageResources: page.resources,
    form,
  });

  const { artwork, typesetter } = interpreter;
  const seen = keepSeenText(typesetter.builder.finish(), artwork, sheet);
  mendLostLigatures(seen.runs);
  // A bar is told by its marker, and a link under one would give away what it hides.
  const outsideBars = <Item extends Box>(items: Item[]): Item[] =>
    seen.bars.length === 0
      ? items
      : items.filter((item) => !seen.bars.some((bar) => areaOf(intersect(bar, item)) > areaOf(item) / 2));
  return {
    number,
    width,
    height,
    runs: seen.runs,
    rules: artwork.rules,
    shades: outsideBars(artwork.shades),
    drawings: artwork.drawings.concat(sketches),
    images: outsideBars(artwork.images),
    markedArtwork: [...artwork.marked.values()],
    fields,
    annotations,
    links: outsideBars(links),
    hiddenCharacters: seen.hiddenCharacters + typesetter.hidden,
    ocrCharacters: seen.ocrCharacters,
    garbled: isGibberish(seen),
    damage: interpreter.damaged ? "part of the page's content is damaged or missing" : undefined,
    loss: limits.loss,
    tagsOf: tagReader(xref, page.pageDict, limits),
  };
}

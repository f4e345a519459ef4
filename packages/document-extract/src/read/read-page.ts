import type { CorePage, XRef } from "#pdfjs/core.js";
import { boundsAfter, type Matrix } from "../matrix.ts";
import { streamBytes } from "../pdfjs/stream-bytes.ts";
import { oneOrMany } from "../pdfjs/values.ts";
import { readAnnotations } from "./annotations.ts";
import { initialState } from "./content/graphics-state.ts";
import { Interpreter } from "./content/interpreter.ts";
import type { Resources } from "./content/resources.ts";
import { isGibberish } from "./gibberish.ts";
import type { PageContent } from "./page-content.ts";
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
  const interpreter = new Interpreter(resources, page.resources, initialState(matrix, sheet));
  await interpreter.run(contentOf(page, xref, interpreter));

  const { appearances, sketches, fields, annotations, links } = readAnnotations(
    page.pageDict,
    resources,
    matrix,
    sheet,
  );
  for (const appearance of appearances) {
    interpreter.state = initialState(appearance.matrix, sheet);
    await interpreter.drawForm(appearance.form);
  }

  const { artwork, typesetter } = interpreter;
  const seen = keepSeenText(typesetter.builder.finish(), artwork, sheet);
  return {
    number,
    width,
    height,
    runs: seen.runs,
    rules: artwork.rules,
    shades: artwork.shades,
    drawings: artwork.drawings.concat(sketches),
    images: artwork.images,
    markedArtwork: [...artwork.marked.values()],
    fields,
    annotations,
    links,
    hiddenCharacters: seen.hiddenCharacters + typesetter.hidden,
    ocrCharacters: seen.ocrCharacters,
    garbled: isGibberish(seen),
    damage: interpreter.damaged ? "part of the page's content is damaged or missing" : undefined,
    tagsOf: tagReader(xref, page.pageDict),
  };
}

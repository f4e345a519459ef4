import { type FigureBlock, textOf } from "../../blocks.ts";
import { type Box, heightOf, intersect, widthOf } from "../../geometry.ts";
import { turnBox } from "../../matrix.ts";
import type { Picture } from "../../read/page-content.ts";
import { looseText } from "../flow/loose-text.ts";
import type { PageLayout } from "../page-layout.ts";
import type { Claim, Unclaimed } from "../regions.ts";
import { VALUE_FONT } from "../runs/form-values.ts";
import { holdsMiddle, padded, shareIn } from "./boxes.ts";
import { cropPixels } from "./crop-size.ts";
import { findFigures } from "./find-figures.ts";
import { readAcross } from "./read-across.ts";
import { readScene } from "./read-scene.ts";
import type { FoundFigure, Scene } from "./scene.ts";
import { isNumber, liesUnderRows, type Phrase } from "./wording.ts";

/** In points. Labels reach a little beyond their boxes. */
const CROP_MARGIN = 3;
/** In ems. */
const TITLE_SIZE = 1.5;

const inside = <Item extends Box>(box: Box, items: Item[]): Item[] => items.filter((item) => holdsMiddle(box, item));

function takesPhrase({ box, caption, title, isText }: FoundFigure, phrase: Phrase, tables: Box[]): boolean {
  const { role } = phrase.passage;
  if (isText || !holdsMiddle(box, phrase) || role === "caption" || role === "tableCaption") return false;
  if (role === "prose" && !caption && !title) return false;
  return !tables.some((table) => holdsMiddle(table, phrase) && shareIn(box, table) < 1);
}

/** A chart's markers pass for the ticks of a flattened form, which have been written in among its words. */
function withoutTicks(phrase: Phrase): Phrase[] {
  const runs = phrase.runs.filter((run) => run.font !== VALUE_FONT);
  return runs.length > 0 ? [{ ...phrase, runs }] : [];
}

function likenessOf(box: Box, pictures: Picture[], { graphics }: Scene): string {
  const stored = pictures.reduce((sum, { pixels, storedBytes = 0 }) => sum + pixels + storedBytes, 0);
  return [widthOf(box), heightOf(box), stored, inside(box, graphics.drawings).length].map(Math.round).join();
}

function blockOf(
  { box, caption, title }: FoundFigure,
  words: Phrase[],
  pixels: number,
  scene: Scene,
  page: PageLayout,
): FigureBlock {
  const bars = scene.bars.filter(({ boxes }) => holdsMiddle(box, boxes[0]!));
  const rows = readAcross(words.flatMap(withoutTicks), bars, inside(box, scene.graphics.shades), scene.em, page);
  const spans = rows.length > 0 ? [{ text: rows.map((row) => row.join("\t")).join("\n") }] : [];
  const block: FigureBlock = { type: "figure", id: "", box, rows, spans, pixels };
  const captionRuns = (caption ?? title)?.phrases.flatMap(({ runs }) => runs);
  if (captionRuns) block.caption = textOf(looseText(captionRuns, page));
  const alts = new Set(scene.described.filter((artwork) => shareIn(artwork, box) > 1 / 2).map(({ alt }) => alt));
  if (alts.size > 0) block.alt = [...alts].join(" ");
  return block;
}

/** Finds the pictures and drawings of a page, and takes their words out of its text. */
export function claimFigures(unclaimed: Unclaimed, page: PageLayout): Claim | undefined {
  const { runs, turned, angle, inFrame, isMain } = unclaimed;
  const scene = isMain && readScene(unclaimed, page);
  if (!scene) return undefined;
  const { figures, tables } = findFigures(scene);
  if (figures.length === 0) return undefined;

  const [fields, images] = [inFrame(page.content.fields), inFrame(page.content.images)];
  let free = scene.phrases;
  const blocks = figures.map((figure) => {
    const isForm = inside(figure.box, fields).length > 0;
    const isChart = figure.caption !== undefined || inside(figure.box, free).filter(isNumber).length > 1;
    // Large type on a picture or in an ornament is the page's title.
    const isTitle = (phrase: Phrase): boolean => !isChart && phrase.size > TITLE_SIZE * scene.em && !isNumber(phrase);
    const isTable = !figure.drawn && liesUnderRows(figure.box, inside(figure.box, free));
    const takes = (phrase: Phrase): boolean =>
      !isForm && !isTable && takesPhrase(figure, phrase, tables) && !isTitle(phrase);
    const words = free.filter(takes);
    free = free.filter((phrase) => !takes(phrase));
    const crop = intersect(scene.sheet, padded(figure.box, CROP_MARGIN));
    const pictures = inside(crop, images);
    const sizes = inside(crop, scene.phrases).map(({ size }) => size);
    const block = blockOf(figure, words, cropPixels(crop, sizes, pictures), scene, page);
    // Text that stays in the flow is read after the figure's place, which then must not overlap it.
    if (inside(figure.box, free).length > 0) block.box = { ...figure.box, top: crop.top, bottom: crop.top };
    const caption = figure.caption && turnBox(figure.caption.phrases[0]!, -angle);
    page.figures.set(block, { box: turnBox(crop, -angle), caption, likeness: likenessOf(crop, pictures, scene) });
    return block;
  });
  const left = new Set(free.flatMap((phrase) => phrase.runs));
  const takenTurned = new Set(turned.filter((run) => !left.has(run)));
  return { blocks, rest: runs.filter((run) => left.has(run)), takenTurned };
}

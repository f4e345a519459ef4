import { type FigureBlock, textOf } from "../../blocks.ts";
import { areaOf, type Box, intersect } from "../../geometry.ts";
import { turnBox } from "../../matrix.ts";
import { type PageContent, WHITE } from "../../read/page-content.ts";
import { looseText } from "../flow/loose-text.ts";
import type { PageLayout } from "../page-layout.ts";
import type { Claim, Unclaimed } from "../regions.ts";
import { VALUE_FONT } from "../runs/form-values.ts";
import { findBars } from "./bars.ts";
import { boundsOf, holdsMiddle, padded, shareIn } from "./boxes.ts";
import { cropPixels } from "./crop-size.ts";
import { findFigures } from "./find-figures.ts";
import { joinTiles } from "./marks.ts";
import { readAcross } from "./read-across.ts";
import type { FoundFigure } from "./scene.ts";
import { isFigureSized } from "./seeds.ts";
import { FIGURE_WORD, type Phrase, readWording } from "./wording.ts";

/** In points: the em of a page with little text, and the range within which that of any page counts. */
const EM = { usual: 10, least: 7, most: 14 };
const ENOUGH_TEXT = 100;
/** In points. Labels reach a little beyond their boxes. */
const CROP_MARGIN = 3;
/** Reading the tag tree is slow. */
const MOST_TAGS_READ = 50;
/** Under recognised text, a picture of this share of the page is the scan. */
const SCAN_SHARE = 0.4;

function describedArtwork({ markedArtwork = [], tagsOf }: PageContent, em: number): (Box & { alt: string })[] {
  const tagged = markedArtwork
    .filter((artwork) => isFigureSized(artwork, em))
    .slice(0, MOST_TAGS_READ)
    .flatMap((box) => {
      const tag = tagsOf(box.markedId).find(({ role }) => role === "Figure");
      return tag?.alt?.trim() ? { box, tag } : [];
    });
  return Array.from(Map.groupBy(tagged, ({ tag }) => tag).entries(), ([tag, parts]) => ({
    ...boundsOf(parts.map(({ box }) => box)),
    alt: tag.alt!.replace(/[\s\p{Cc}]+/gu, " ").trim(),
  }));
}

function takesPhrase({ box, caption, title, isText }: FoundFigure, phrase: Phrase, tables: Box[]): boolean {
  const { role } = phrase.passage;
  if (isText || !holdsMiddle(box, phrase) || role === "caption" || role === "tableCaption") return false;
  if (role === "prose" && !caption && !title) return false;
  return !tables.some((table) => holdsMiddle(table, phrase) && shareIn(box, table) < 1);
}

/** Finds the pictures and drawings of a page, and takes their words out of its text. */
export function claimFigures(unclaimed: Unclaimed, page: PageLayout): Claim | undefined {
  const { runs, turned, angle, graphics, inFrame, isMain } = unclaimed;
  const { content, body } = page;
  if (!isMain) return undefined;
  const em = body.characters < ENOUGH_TEXT ? EM.usual : Math.min(EM.most, Math.max(EM.least, body.size));
  const whole = { left: 0, top: 0, right: content.width, bottom: content.height };
  const isScan = (picture: Box): boolean => content.ocrCharacters > 0 && areaOf(picture) > SCAN_SHARE * areaOf(whole);
  const pictures = inFrame(joinTiles(content.images).filter((picture) => !isScan(picture)));
  const bars = findBars(
    [
      ...graphics.shades.filter(({ color }) => color !== WHITE),
      ...graphics.drawings.filter(({ outline }) => outline === "box"),
    ],
    em,
  );
  const described = inFrame(describedArtwork(content, em));
  const hasInk = pictures.length + graphics.drawings.length + bars.length + described.length > 0;
  const mayBeFramed = graphics.rules.length + graphics.shades.length > 0;
  if (!hasInk && !(mayBeFramed && runs.some(({ text }) => FIGURE_WORD.test(text)))) return undefined;

  const wording = readWording(runs, turned, angle, em);
  const sheet = turnBox(whole, angle);
  const { figures: found, tables } = findFigures({
    ...wording,
    sheet,
    em,
    bodyFont: body.font,
    graphics,
    pictures,
    bars,
    described,
  });
  if (found.length === 0) return undefined;

  const fields = inFrame(content.fields);
  const images = inFrame(content.images);
  let free = wording.phrases;
  const blocks = found.map((figure): FigureBlock => {
    const box = intersect(sheet, padded(figure.box, CROP_MARGIN));
    const isForm = fields.some((field) => holdsMiddle(figure.box, field));
    const { own = [], rest = [] } = Object.groupBy(free, (phrase) =>
      !isForm && takesPhrase(figure, phrase, tables) ? "own" : "rest",
    );
    free = rest;
    // A chart's markers pass for the ticks of a flattened form.
    const words = own.flatMap((phrase) => {
      const printed = phrase.runs.filter((run) => run.font !== VALUE_FONT);
      return printed.length > 0 ? { ...phrase, runs: printed } : [];
    });
    const inside = <Item extends Box>(items: Item[]): Item[] => items.filter((item) => holdsMiddle(box, item));
    const block: FigureBlock = {
      type: "figure",
      id: "",
      box: figure.box,
      rows: readAcross(
        words,
        bars.filter(({ boxes }) => holdsMiddle(box, boxes[0]!)),
        em,
        page,
      ),
      pixels: cropPixels(
        box,
        inside(wording.phrases).map(({ size }) => size),
        inside(images),
      ),
    };
    const alts = new Set(described.filter((artwork) => shareIn(artwork, box) > 0.5).map(({ alt }) => alt));
    if (figure.title)
      block.caption = textOf(
        looseText(
          figure.title.phrases.flatMap((line) => line.runs),
          page,
        ),
      );
    if (alts.size > 0) block.alt = [...alts].join(" ");
    // Text that stays in the flow is read after the figure's place, which then must not overlap it.
    if (inside(free).length > 0) block.box = { ...figure.box, top: figure.box.top - 1, bottom: figure.box.top - 1 };
    const stored = inside(images).reduce((sum, picture) => sum + picture.pixels + (picture.storedBytes ?? 0), 0);
    const likeness = [box.right - box.left, box.bottom - box.top, stored, inside(graphics.drawings).length]
      .map(Math.round)
      .join();
    const caption = figure.caption && turnBox(figure.caption.phrases[0]!, -angle);
    page.figures.set(block, { box: turnBox(box, -angle), caption, likeness });
    return block;
  });
  const left = new Set(free.flatMap((phrase) => phrase.runs));
  return {
    blocks,
    rest: runs.filter((run) => left.has(run)),
    takenTurned: new Set(turned.filter((run) => !left.has(run))),
  };
}

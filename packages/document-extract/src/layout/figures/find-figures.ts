import { type Box, gapY, thicknessOf } from "../../geometry.ts";
import { encloses, holdsMiddle, padded, shareIn } from "./boxes.ts";
import { gatherAtCaption, openFrames, type Side, sparingNeighbours } from "./captions.ts";
import { grow } from "./grow.ts";
import { sortMarks } from "./marks.ts";
import { joinPanels } from "./panels.ts";
import type { FoundFigure, Scene } from "./scene.ts";
import { findSeeds } from "./seeds.ts";
import { hasTableCaption, type Surroundings, surroundingsOf } from "./surroundings.ts";
import { textOverCaption } from "./text-figures.ts";
import { withTableCaption, withTitle } from "./titles.ts";
import { isNumber, isTyped, type Passage } from "./wording.ts";

/** In ems. */
const THINNEST = 1.5;
/** How far above or below a chart a frame may stand and still be one of its panels. */
const FRAME_REACH = 2.5;
/** Words over this share of a figure with no picture or drawing are what it shows. */
const TEXT_COVER = 0.12;
const MOST_CAPTIONS = 30;

const captionsOf = (passages: Passage[]): Passage[] =>
  passages.filter(({ role }) => role === "caption" || role === "tableCaption").slice(0, MOST_CAPTIONS);

/** Gives each caption its figure, with all its panels. */
function captionedFigures(
  parts: FoundFigure[],
  grounds: Box[],
  passages: Passage[],
  surroundings: Surroundings,
): FoundFigure[] {
  const { em } = surroundings;
  const all = captionsOf(passages);
  const captions = all.filter(({ role }) => role === "caption");
  const inked = parts.map(({ box }) => box);
  const { networks, tables } = surroundings;
  const { around, frames } = openFrames(
    surroundings,
    [...networks, ...tables.filter((table) => !hasTableCaption(table, all, em)), ...grounds, ...inked],
    all,
  );
  const nearInk = frames.filter((frame) => inked.some((part) => gapY(part, frame) < FRAME_REACH * em));

  const isText = (box: Box): boolean =>
    !inked.some((part) => shareIn(part, box) > 1 / 2) &&
    (tables.some((table) => shareIn(box, table) > 1 / 2) ||
      passages.reduce((sum, passage) => sum + (passage.phrases.every(isNumber) ? 0 : shareIn(box, passage)), 0) >
        TEXT_COVER);

  function gatherAll(attempts: [Side, "inked" | "plain"][]): FoundFigure[] {
    const figures: FoundFigure[] = [];
    const isFree = (item: Box): boolean => !figures.some(({ box }) => shareIn(item, box) > 1 / 2);
    for (const [side, kind] of attempts) {
      for (const caption of captions) {
        if (figures.some((figure) => figure.caption === caption)) continue;
        const starts = (kind === "inked" ? inked : [...frames, ...networks]).filter(isFree);
        const panels = (kind === "inked" ? [...inked, ...nearInk] : frames).filter(isFree);
        const box = gatherAtCaption({ caption, side, rivals: all, starts, panels }, around);
        if (!box || thicknessOf(box) < THINNEST * em) continue;
        figures.push({ box, drawn: true, caption, isText: isText(box) });
      }
    }
    return figures;
  }

  // A document sets all its captions on one side, which is the side that gives more of them a figure.
  const count = (side: Side): number => gatherAll([[side, "inked"]]).length;
  const [usual, other]: [Side, Side] =
    captions.length > 1 && count("below") > count("above") ? ["below", "above"] : ["above", "below"];
  const figures = gatherAll([
    [usual, "inked"],
    [other, "inked"],
    ["beside", "inked"],
    [usual, "plain"],
    [other, "plain"],
  ]);
  // A caption may also stand inside the frame of its figure.
  const framed = captions.flatMap((caption) => {
    const part = parts.find(
      ({ box }) => holdsMiddle(box, caption) && !figures.some((figure) => shareIn(box, figure.box) > 0),
    );
    return part && !figures.some((figure) => figure.caption === caption) ? { ...part, caption } : [];
  });
  const found = [...figures, ...new Map(framed.map((figure) => [figure.box, figure])).values()];
  for (const caption of captions.filter((own) => !found.some((figure) => figure.caption === own))) {
    const box = textOverCaption(caption, all, surroundings);
    if (box && !found.some((figure) => shareIn(box, figure.box) > 0))
      found.push({ box, drawn: false, caption, isText: true });
  }
  return found;
}

/** The figures of a page, and the ruled tables, whose text stays theirs even inside a figure. */
export function findFigures(scene: Scene): { figures: FoundFigure[]; tables: Box[] } {
  const { sheet, em, phrases, passages } = scene;
  const prose = phrases.filter((phrase) => phrase.passage.role === "prose" && isTyped(phrase));
  const marks = sortMarks(scene.graphics, scene.pictures, prose, sheet, em);
  const seeds = findSeeds(marks, scene);
  const hasCaption = passages.some(({ role }) => role === "caption");
  if (seeds.length === 0 && !hasCaption) return { figures: [], tables: [] };

  const around = surroundingsOf(marks, seeds, scene);
  const captions = captionsOf(passages);
  const parts: FoundFigure[] = [];
  for (const { box, grows } of seeds) {
    if (!parts.some((part) => encloses(padded(part.box, 1), box)))
      parts.push({ box: grows ? grow(box, sparingNeighbours(box, captions, around)) : box, drawn: grows });
  }
  const captioned = hasCaption ? captionedFigures(parts, marks.grounds, passages, around) : [];
  const rest = parts.filter((part) => !captioned.some(({ box }) => shareIn(part.box, box) > 1 / 2));
  const bare = joinPanels(rest, around, phrases);
  const figures = [...captioned, ...bare];
  return {
    figures: [
      ...captioned,
      ...bare.map((figure) => (figure.drawn ? withTitle(figure, figures, scene) : withTableCaption(figure, scene))),
    ],
    tables: around.tables,
  };
}

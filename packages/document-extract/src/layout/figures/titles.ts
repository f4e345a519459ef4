import { gapX, gapY, unite } from "../../geometry.ts";
import { SECTION_NUMBER } from "../text/wording.ts";
import { holdsMiddle } from "./boxes.ts";
import type { FoundFigure, Scene } from "./scene.ts";
import { isNumber, type Passage } from "./wording.ts";

// In ems.
const LARGEST_GAP = 2.5;
const CAPTION_GAP = 1.6;
const DEEPEST = 20;
/** Larger type heads a section. */
const LARGEST_TITLE = 1.2;
const MOST_LINES = 4;

/** Takes in the bold title over a chart, with the subtitle and the legend between them. */
export function withTitle(
  figure: FoundFigure,
  others: FoundFigure[],
  { em, bodyFont, passages, phrases }: Scene,
): FoundFigure {
  if (!phrases.some((phrase) => isNumber(phrase) && holdsMiddle(figure.box, phrase))) return figure;
  const isTitle = ({ phrases: lines }: Passage): boolean =>
    lines.every(({ runs, size }) => runs[0]!.bold && size >= em * 0.95) && !SECTION_NUMBER.test(lines[0]!.text);
  const isBodyText = ({ role, phrases: [line] }: Passage): boolean =>
    role === "prose" && line!.runs[0]!.font === bodyFont;
  const above = passages
    .filter(
      (passage) =>
        !isBodyText(passage) &&
        passage.bottom < figure.box.top + 4 * em &&
        passage.top > figure.box.top - DEEPEST * em &&
        gapX(passage, figure.box) < 0,
    )
    .sort((a, b) => b.bottom - a.bottom);
  let { box } = figure;
  for (const passage of above) {
    const isInside = holdsMiddle(figure.box, passage);
    const isForeign =
      passage.role === "caption" || passage.role === "tableCaption" || passage.phrases[0]!.size > LARGEST_TITLE * em;
    if (!isInside && (isForeign || passage.phrases.length > MOST_LINES || box.top - passage.bottom > LARGEST_GAP * em))
      break;
    if (others.some((other) => other !== figure && holdsMiddle(other.box, passage))) break;
    box = unite(box, passage);
    if (isTitle(passage) && passage.phrases[0]!.text.includes(" ") && passage.top <= box.top) {
      const coversText = phrases.some(
        (line) => holdsMiddle(box, line) && !holdsMiddle(figure.box, line) && isBodyText(line.passage),
      );
      return coversText ? figure : { ...figure, box, title: passage };
    }
  }
  return figure;
}

/** A table that is pasted as a picture has a table's caption. */
export function withTableCaption(figure: FoundFigure, { em, passages }: Scene): FoundFigure {
  const caption = passages.find(
    (passage) =>
      passage.role === "tableCaption" && gapX(passage, figure.box) < 0 && gapY(passage, figure.box) < CAPTION_GAP * em,
  );
  return { ...figure, caption };
}

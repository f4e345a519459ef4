import { type Box, boundsOf, gapX, heightOf, unite, widthOf } from "../../geometry.ts";
import type { Surroundings } from "./surroundings.ts";
import type { Passage } from "./wording.ts";

/** In ems: the widest space inside a listing, and under it. */
const WIDEST_GAP = 3;
const LEAST_LINES = 3;

/** What stands over a caption that has no ink and no frame: text between two rules, or short lines, as of a listing. */
export function textOverCaption(
  caption: Passage,
  captions: Passage[],
  { em, networks, labels, barriers }: Surroundings,
): Box | undefined {
  const isOver = (box: Box): boolean => box.bottom < caption.top + em / 2 && gapX(box, caption) < 0;
  const lowestOf = (boxes: Box[]): number =>
    boxes.filter(isOver).reduce((most, { bottom }) => Math.max(most, bottom), -Infinity);

  const afterCaptions = lowestOf(captions);
  const rules = networks
    .filter((rule) => heightOf(rule) < em && isOver(rule) && rule.top > afterCaptions)
    .sort((a, b) => b.top - a.top);
  const [closing] = rules;
  const framing = rules.filter(
    (rule) => Math.abs(rule.left - closing!.left) + Math.abs(widthOf(rule) - widthOf(closing!)) < em,
  );
  // The nearest two are enough: one further up may be the rule under the running head.
  if (framing.length > 1 && caption.top - closing!.bottom < WIDEST_GAP * em) return boundsOf(framing.slice(0, 2));

  const afterText = lowestOf(barriers);
  let box: Box | undefined;
  let lines = 0;
  for (const label of labels
    .filter((own) => own.top > afterText && own.bottom < caption.top + em / 2)
    .sort((a, b) => b.bottom - a.bottom)) {
    if ((box ?? caption).top - label.bottom > WIDEST_GAP * em || gapX(label, box ?? caption) > WIDEST_GAP * em)
      continue;
    box = unite(box ?? label, label);
    lines += label.phrases.length;
  }
  return lines >= LEAST_LINES ? box : undefined;
}

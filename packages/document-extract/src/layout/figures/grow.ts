import { areaOf, type Box, gapX, gapY, heightOf, thicknessOf, unite, widthOf } from "../../geometry.ts";
import { encloses, isWithin, shareIn } from "./boxes.ts";
import { crossesBarrier, type Surroundings } from "./surroundings.ts";
import { isNumber, type Passage } from "./wording.ts";

// In ems.
/** How far from the rest of a figure its next label or mark stands: above or below it, and at its side. */
const REACH = { down: 1.3, across: 3 };
/** How far above or below the ink the last label ends, and how far beside it one starts. Beyond that, short lines are a list or a table. */
const LABEL_DEPTH = 6;
/** A legend's swatches are no larger, and may stand further off. */
const SWATCH = { side: 1.3, reach: 2.5 };
const THICKEST_RULE = 0.3;
/** How much longer than the figure its axis may be. */
const AXIS_OVERHANG = 6;
const CLOSE = 0.5;
const LARGEST_LABEL = 1.25;

/** A box around a figure is its frame only if it is no more than this many times as large. */
const LARGEST_FRAME = 12;
const MOST_ROUNDS = 30;

function isLabelOf(box: Box, ink: Box, passage: Passage, em: number): boolean {
  const [across, down] = [gapX(box, passage), gapY(box, passage)];
  if (across > REACH.across * em || down > REACH.down * em) return false;
  if (shareIn(passage, box) > 1 / 2) return true;
  const { size, turned } = passage.phrases[0]!;
  if (turned) return true;
  if (size > LARGEST_LABEL * em) return false;
  if (passage.top < ink.top - LABEL_DEPTH * em || passage.bottom > ink.bottom + LABEL_DEPTH * em) return false;
  if (gapX(ink, passage) > LABEL_DEPTH * em) return false;
  if (down < -Math.min(heightOf(passage), heightOf(box)) / 2) return true;
  // Type as large as the body's, a line above, is the end of the text before.
  const isTextBefore = size >= em && passage.bottom < box.top - CLOSE * em && !passage.phrases.every(isNumber);
  if (isTextBefore) return false;
  // Small prose above or below is a note, which reads better as a paragraph.
  return passage.role === "label" && across < (down < 0 ? REACH.across : 1 / 2) * em;
}

function isMarkOf(box: Box, network: Box, em: number): boolean {
  if (!isWithin(box, network, REACH.across * em)) return false;
  const isRule = thicknessOf(network) < THICKEST_RULE * em;
  const overhang = Math.max(widthOf(network) - widthOf(box), heightOf(network) - heightOf(box));
  if (isRule && overhang > AXIS_OVERHANG * em + widthOf(box) / 2) return false;
  if (areaOf(network) > LARGEST_FRAME * (areaOf(box) + (REACH.across * em) ** 2)) return false;
  if (!isRule && gapY(box, network) < -heightOf(network) / 2) return true;
  const isSwatch = heightOf(network) < SWATCH.side * em && widthOf(network) < 3 * SWATCH.side * em;
  // A rule further off belongs to what comes next.
  return isWithin(box, network, (isRule ? CLOSE : isSwatch ? SWATCH.reach : REACH.down) * em);
}

/** Takes in axes, legends and labels, and then what is near those, as far as the text around allows. */
export function grow(seed: Box, { em, networks, labels, barriers }: Surroundings): Box {
  let [box, ink] = [seed, seed];
  let open: (Box | Passage)[] = [...networks, ...labels];
  for (let round = 0, before: Box | undefined; box !== before && round < MOST_ROUNDS; round++) {
    before = box;
    open = open.filter((item) => {
      const isText = "phrases" in item;
      if (!encloses(box, item)) {
        if (!(isText ? isLabelOf(box, ink, item, em) : isMarkOf(box, item, em))) return true;
        const grown = unite(box, item);
        if (crossesBarrier(box, grown, barriers)) return false;
        box = grown;
      }
      if (!isText) ink = unite(ink, item);
      return false;
    });
  }
  return box;
}

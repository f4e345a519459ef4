import { gapX, gapY, heightOf, unite, widthOf } from "../../geometry.ts";
import { holdsMiddle, shareIn } from "./boxes.ts";
import type { FoundFigure } from "./scene.ts";
import { crossesBarrier, type Surroundings } from "./surroundings.ts";
import type { Phrase } from "./wording.ts";

/** In ems: the widest space between panels in a row, between charts in a column, and between pictures in a column. */
const GAP = { row: 4, charts: 2.5, pictures: 0.8 };
const OVERLAP = 0.2;

function arePanels(a: FoundFigure, b: FoundFigure, { em, barriers, tables }: Surroundings, phrases: Phrase[]): boolean {
  if (Math.max(shareIn(a.box, b.box), shareIn(b.box, a.box)) > OVERLAP) return true;
  const [across, down] = [gapX(a.box, b.box), gapY(a.box, b.box)];
  const drawn = a.drawn || b.drawn;
  const inRow = down < -Math.min(heightOf(a.box), heightOf(b.box)) / 2 && across < GAP.row * em;
  const inColumn =
    across < -Math.min(widthOf(a.box), widthOf(b.box)) / 2 && down < (drawn ? GAP.charts : GAP.pictures) * em;
  if ((!inRow && !inColumn) || tables.some((table) => holdsMiddle(table, a.box))) return false;
  const both = unite(a.box, b.box);
  if (drawn) return !crossesBarrier(a.box, both, barriers);
  // Pictures in a column that each have text beside them illustrate that text.
  const zone = inRow ? both : { ...both, left: both.left - GAP.row * em, right: both.right + GAP.row * em };
  return !phrases.some(
    (phrase) => shareIn(phrase, zone) > 0 && !holdsMiddle(a.box, phrase) && !holdsMiddle(b.box, phrase),
  );
}

/** Joins the figures that overlap or stand close together, unless text parts them. */
export function joinPanels(panels: FoundFigure[], around: Surroundings, phrases: Phrase[]): FoundFigure[] {
  const joined: FoundFigure[] = [];
  for (let panel of panels) {
    for (let at = 0; at < joined.length; at++) {
      if (!arePanels(joined[at]!, panel, around, phrases)) continue;
      const other = joined.splice(at, 1)[0]!;
      panel = { box: unite(other.box, panel.box), drawn: other.drawn || panel.drawn };
      at = -1;
    }
    joined.push(panel);
  }
  return joined;
}

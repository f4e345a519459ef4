// Tables made from HTML often have a narrow empty column between their columns, at which every border stops.

import { sortBy } from "../../sort-by.ts";
import type { Phrase } from "../parts/phrases.ts";
import { DOUBLE_RULE, type Region } from "../parts/region.ts";
import { between, type Ruling, type Rulings } from "../parts/rulings.ts";

// In points.
const WIDEST_SPACER = 8;
const SAME_PLACE = 1.5;

/** Fewer rules than this have a gap in one place by chance, or under groups of headings. */
const MIN_RULES = 3;
/** One gap down a page may part two panels of a form. */
const MIN_SPACERS = 2;

/** Each gap is given as the piece of rule that is missing. */
function findGaps({ horizontals, verticals }: Rulings): Ruling[] {
  const isWalled = (x: number, y: number): boolean =>
    between(verticals, x - SAME_PLACE, x + SAME_PLACE).some(
      ({ from, to }) => from - SAME_PLACE < y && y < to + SAME_PLACE,
    );
  const gaps: Ruling[] = [];
  for (let index = 1; index < horizontals.length; index++) {
    const { at, to: from } = horizontals[index - 1]!;
    const { at: level, from: to } = horizontals[index]!;
    // With a wall on both sides, a gap parts two boxes.
    if (level === at && to - from <= WIDEST_SPACER && !(isWalled(from, at) && isWalled(to, at)))
      gaps.push({ at, from, to, shaded: false });
  }
  return gaps;
}

/** Groups the gaps that lie one under another. */
const byPlace = (gaps: Ruling[]): Ruling[][] => {
  const places: Ruling[][] = [];
  for (const gap of sortBy(gaps.slice(), ({ to }) => to)) {
    const last = places.at(-1);
    if (last && gap.to - last[0]!.to < SAME_PLACE) last.push(gap);
    else places.push([gap]);
  }
  return places;
};

/** The horizontal rules drawn through their spacers, and the gaps that this has closed. */
export function closeSpacers(rulings: Rulings): { horizontals: Ruling[]; gaps: Ruling[] } {
  const gaps = rulings.verticals.length > 0 ? findGaps(rulings) : [];
  const steady = byPlace(gaps).filter(({ length }) => length >= MIN_RULES);
  if (steady.length < MIN_SPACERS) return { horizontals: rulings.horizontals, gaps: [] };
  const horizontals: Ruling[] = [];
  let next = 0;
  for (const rule of rulings.horizontals) {
    if (gaps[next]?.at === rule.at && gaps[next]!.to === rule.from) {
      horizontals.at(-1)!.to = rule.to;
      next++;
    } else horizontals.push({ ...rule });
  }
  return { horizontals, gaps };
}

/** A wall for each spacer. It starts one row above the first rule that stops there, and leaves out text that spans it. */
export function spacerWalls({ box, lines, horizontals, verticals }: Region, gaps: Ruling[]): Ruling[] {
  const own = between(gaps, box.top, box.bottom).filter(({ to }) => box.left < to && to < box.right);
  return byPlace(own).flatMap((place) => {
    const { from: left, to: right } = place[0]!;
    const at = between(verticals, left - SAME_PLACE, right + SAME_PLACE)[0]?.at ?? (left + right) / 2;
    const stops = between(horizontals, box.top, box.bottom).find(({ to }) => Math.abs(to - left) < SAME_PLACE);
    const highest = Math.min(stops?.at ?? Infinity, ...place.map((gap) => gap.at));
    let from = between(horizontals, box.top, highest - DOUBLE_RULE).at(-1)?.at ?? box.top;
    const spans = ({ runs }: Phrase): boolean => runs.some((run) => run.left < left && right < run.right);
    const spanning = lines.filter(({ baseline, phrases }) => baseline > from && phrases.some(spans));
    const parts: Ruling[] = [];
    for (const { baseline, size } of spanning) {
      parts.push({ at, from, to: baseline - size, shaded: false });
      from = baseline;
    }
    return [...parts, { at, from, to: box.bottom, shaded: false }];
  });
}

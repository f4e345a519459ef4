import type { Box } from "../../../geometry.ts";
import { max, min } from "../../../inlined.ts";
import { type Shade, WHITE } from "../../../read/page-content.ts";
import { firstIndex } from "../../first-index.ts";
import { sortBy } from "../../sort-by.ts";

/** A horizontal line at y = `at`, or a vertical one at x = `at`. Lists of them are sorted by `at`. */
export interface Ruling {
  at: number;
  from: number;
  to: number;
  /** It is not drawn: the shading changes here. */
  shaded: boolean;
}

export interface Rulings {
  horizontals: Ruling[];
  verticals: Ruling[];
}

// In points: pens and printers set these, whatever the size of the type.
const SAME_LINE = 1.2;
const JOINT_GAP = 1.6;
const DASH_GAP = 4;
const MAX_DASH = 6;
const MIN_LENGTH = 5;
const SHADE_SEAM = 0.3;
/** More lines than this in one direction are a map or a plot. */
const MAX_RULINGS = 3000;
const MAX_BANDS = 1000;

function joinFragments(fragments: Ruling[]): Ruling[] {
  sortBy(fragments, (rule) => rule.at);
  const joined: Ruling[] = [];
  for (let start = 0, end = 0; start < fragments.length; start = end) {
    const { at, shaded } = fragments[start]!;
    while (end < fragments.length && fragments[end]!.at - at <= SAME_LINE) end++;
    let open: Ruling | undefined;
    const level = sortBy(fragments.slice(start, end), (rule) => rule.from);
    for (let index = 0; index < level.length; index++) {
      const { from, to } = level[index]!;
      if (open && from - open.to <= (to - from < MAX_DASH ? DASH_GAP : JOINT_GAP)) open.to = max(open.to, to);
      else {
        open = { at, from, to, shaded };
        joined.push(open);
      }
    }
  }
  const long = joined.filter(({ from, to }) => to - from >= MIN_LENGTH);
  return long.length > MAX_RULINGS ? [] : long;
}

export function toRulings(rules: Box[]): Rulings {
  const horizontals: Ruling[] = [];
  const verticals: Ruling[] = [];
  for (let index = 0; index < rules.length; index++) {
    const { left, top, right, bottom } = rules[index]!;
    if (right - left >= bottom - top)
      horizontals.push({ at: (top + bottom) / 2, from: left, to: right, shaded: false });
    else verticals.push({ at: (left + right) / 2, from: top, to: bottom, shaded: false });
  }
  return { horizontals: joinFragments(horizontals), verticals: joinFragments(verticals) };
}

export function between(rulings: Ruling[], low: number, high: number): Ruling[] {
  if (rulings.length === 0) return [];
  return rulings.slice(
    firstIndex(rulings, ({ at }) => at >= low),
    firstIndex(rulings, ({ at }) => at > high),
  );
}

/** Adds the upper and lower edges of shading, but not those where the same colour goes on. */
export function withShadeEdges(horizontals: Ruling[], shades: Shade[]): Ruling[] {
  const bands = shades.filter(({ color }) => color !== WHITE);
  if (bands.length === 0 || bands.length > MAX_BANDS) return horizontals;
  const edges: Ruling[] = [];
  for (const group of Map.groupBy(bands, (band) => band.color).values()) {
    const goesOn = (x: number, y: number): boolean =>
      group.some(({ left, top, right, bottom }) => top <= y && y <= bottom && left <= x && x <= right);
    for (const { left, top, right, bottom } of group) {
      const x = (left + right) / 2;
      if (!goesOn(x, top - SHADE_SEAM)) edges.push({ at: top, from: left, to: right, shaded: true });
      if (!goesOn(x, bottom + SHADE_SEAM)) edges.push({ at: bottom, from: left, to: right, shaded: true });
    }
  }
  return [...horizontals, ...joinFragments(edges)].sort((a, b) => a.at - b.at);
}

/** The share of `left`..`right` that lies under some of the rulings. */
export function coverage(rulings: Ruling[], left: number, right: number): number {
  let covered = 0;
  let reached = left;
  for (const { from, to } of sortBy(rulings.slice(), (rule) => rule.from)) {
    const end = min(to, right);
    if (end <= reached) continue;
    covered += max(0, end - max(from, reached));
    reached = end;
  }
  return covered / (right - left);
}

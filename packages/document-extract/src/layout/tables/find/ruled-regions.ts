import { type Box, centreOf, containsPoint, unite } from "../../../geometry.ts";
import { firstIndex } from "../../first-index.ts";
import { sortBy } from "../../sort-by.ts";
import { share } from "../../statistics.ts";
import { MAX_COLUMNS } from "../parts/columns.ts";
import { cutPhrase, isBold, type Phrase } from "../parts/phrases.ts";
import { type Region, rulesBetween, wallsOf } from "../parts/region.ts";
import { between, coverage, type Ruling } from "../parts/rulings.ts";
import {
  boxOf,
  holdsNumbers,
  leftOf,
  middleOf,
  OVERLAP_PITCH,
  pitchOf,
  rightOf,
  type TextLine,
  toLines,
} from "../parts/text-lines.ts";
import { innerWalls, type Network, TOUCH } from "./networks.ts";
import { spacerWalls } from "./spacers.ts";
import { splitStacked } from "./stacked-tables.ts";

// In points.
const WALL_SLACK = 1;
/** How far above and below the rules further rows are looked for. */
const OUTER_REACH = 150;

/** In ems: how near a row outside the rules must be to belong to the table. */
const MAX_OUTER_PITCH = 2.2;
/** A header in a band of its own may stand this far above the first row. */
const MAX_HEADER_GAP = 4.5;
const FULL_WIDTH = 0.9;

function cutAtWalls(line: TextLine, verticals: Ruling[]): TextLine {
  const walls = wallsOf(verticals, line);
  const phrases: Phrase[] = [];
  for (let rest of line.phrases) {
    for (let index = firstIndex(walls, (x) => x > rest.left); walls[index]! < rest.right; index++) {
      const cut = cutPhrase(rest, walls[index]! - WALL_SLACK, walls[index]! + WALL_SLACK);
      if (!cut) continue;
      phrases.push(cut[0]);
      rest = cut[1];
    }
    phrases.push(rest);
  }
  return phrases.length === line.phrases.length ? line : { phrases, baseline: line.baseline, size: line.size };
}

/** How many lines at the start of the list stand inside the border without being in a column: a title, or notes. */
function countOutsiders(lines: TextLine[], network: Network): number {
  const walls = innerWalls(network);
  let count = 0;
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    if (!next || wallsOf(walls, line).length > 0) break;
    const [upper, lower] = line.baseline < next.baseline ? [line, next] : [next, line];
    const crossesWall = line.phrases.some(({ left, right }) => between(walls, left, right).length > 0);
    if (line.phrases.length > (crossesWall ? 2 : 1)) break;
    if (coverage(rulesBetween(network.horizontals, upper, lower), leftOf(line), rightOf(line)) > FULL_WIDTH)
      count = index + 1;
  }
  return count;
}

/** Whether a line goes on beside the box: it is drawn with a phrase outside. */
function runsOutside(line: TextLine, drawn: Phrase[], box: Box): boolean {
  const neighbour = (phrase: Phrase, step: number): Phrase | undefined =>
    drawn[firstIndex(drawn, ({ order }) => order >= phrase.order) + step];
  return [neighbour(line.phrases[0]!, -1), neighbour(line.phrases.at(-1)!, 1)].some(
    (phrase) =>
      phrase !== undefined &&
      Math.abs(phrase.baseline - line.baseline) < line.size / 2 &&
      (phrase.right < box.left || phrase.left > box.right),
  );
}

/**
 * How many lines at the start of the list keep to the columns, although the rules stop before them. `firstPitch` is how
 * far off the nearest may be.
 */
function countOuterLines(
  lines: TextLine[],
  edge: TextLine,
  network: Network,
  firstPitch: number,
  drawn: Phrase[],
): number {
  const { box } = network;
  const walls = wallsOf(innerWalls(network), edge);
  let count = 0;
  for (const [index, line] of lines.entries()) {
    const pitch = pitchOf(lines[index - 1] ?? edge, line);
    if (pitch > (index === 0 ? firstPitch : MAX_OUTER_PITCH)) break;
    if (leftOf(line) < box.left - TOUCH || rightOf(line) > box.right + TOUCH || runsOutside(line, drawn, box)) break;
    if (line.phrases.some(({ left, right }) => walls.some((x) => left + TOUCH < x && x < right - TOUCH))) break;
    const cells = new Set(line.phrases.map((phrase) => firstIndex(walls, (x) => x > centreOf(phrase))));
    // Headings of several lines, centred on each other, put a few words on each of many lines.
    const isTight = index > 0 && pitch < OVERLAP_PITCH;
    if ((cells.size > 1 && 2 * cells.size > walls.length) || (isTight && count === index)) count = index + 1;
    else if (index > count && !isTight) break;
  }
  return count;
}

/** The tables that a network may hold, with their phrases cut at its vertical rules, and their lines as they were. */
export function ruledRegions(
  network: Network,
  phrases: Phrase[],
  horizontals: Ruling[],
  gaps: Ruling[] = [],
): { region: Region; uncut: TextLine[] }[] {
  const { box, verticals } = network;
  const around = { ...box, top: box.top - OUTER_REACH, bottom: box.bottom + OUTER_REACH };
  const near = toLines(phrases.filter((phrase) => containsPoint(around, centreOf(phrase), phrase.baseline)));
  let start = firstIndex(near, (line) => middleOf(line) > box.top);
  let end = firstIndex(near, (line) => middleOf(line) > box.bottom);
  if (start === end || near.slice(start, end).some((line) => line.phrases.length > MAX_COLUMNS)) return [];

  const inside = near.slice(start, end);
  // The rows go on beside the rules when only their numbers are boxed.
  if (share(inside, (line) => runsOutside(line, phrases, box)) > 0.5) return [];
  const title = countOutsiders(near.slice(start, end), network);
  const notes = countOutsiders(near.slice(start + title, end).reverse(), network);
  const headerPitch = holdsNumbers(inside[0]!) || !inside[0]!.phrases.some(isBold) ? MAX_HEADER_GAP : MAX_OUTER_PITCH;
  const over = countOuterLines(near.slice(0, start).reverse(), near[start]!, network, headerPitch, phrases);
  start += title - over;
  end -= notes || -countOuterLines(near.slice(end), near[end - 1]!, network, MAX_OUTER_PITCH, phrases);

  // Rules around only the header or a few rows say less about the columns than the text does.
  const taken = near.slice(start, end);
  const outerRows =
    taken.length - inside.length - (taken.slice(0, over).some(holdsNumbers) ? 0 : Math.max(0, over - 1));
  if (outerRows >= inside.length) return [];
  const text = boxOf(taken);
  const whole = unite(box, text);
  // Among rules, shading parts rows only if it runs across the table.
  const rules = between(horizontals, whole.top, whole.bottom).filter(
    ({ shaded, from, to }) => !shaded || to - from > FULL_WIDTH * (box.right - box.left),
  );
  const parts = splitStacked(taken);
  const edges = [
    title ? text.top : whole.top,
    ...parts.slice(1).map((lines) => boxOf(lines).top),
    notes ? text.bottom : whole.bottom,
  ];
  return parts.map((uncut, index) => {
    const part = { ...whole, top: edges[index]!, bottom: edges[index + 1]! };
    const drawn = { box: part, lines: uncut, horizontals: rules, verticals, ruled: true };
    const walls = sortBy(verticals.concat(spacerWalls(drawn, gaps)), ({ at }) => at);
    return { region: { ...drawn, lines: uncut.map((line) => cutAtWalls(line, walls)), verticals: walls }, uncut };
  });
}

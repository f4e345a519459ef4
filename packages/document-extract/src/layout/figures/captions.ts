import { type Box, boundsOf, centreOf, gapX, gapY, heightOf, intersect, thicknessOf, unite } from "../../geometry.ts";
import { encloses, holdsMiddle, padded } from "./boxes.ts";
import { grow } from "./grow.ts";
import { crossesBarrier, type Surroundings } from "./surroundings.ts";
import type { Passage } from "./wording.ts";

/** Where a figure stands, seen from its caption. */
export type Side = "above" | "below" | "beside";

export interface Gathering {
  caption: Passage;
  side: Side;
  /** All the captions of the page. */
  rivals: Passage[];
  /** One of these is nearest to the caption, and the figure is made of it and of `panels`. */
  starts: Box[];
  panels: Box[];
}

// In ems.
/** How far a caption may stand from its figure, and one panel from the next. */
const CAPTION_REACH = 6;
const PANEL_REACH = { down: 5, across: 12 };
const NEIGHBOUR_REACH = 25;
/** A caption is over or under its figure, so a distance across counts this many times. */
const SIDEWAYS = 10;
const MOST_STARTS = 10;
const MOST_ROUNDS = 10;

function distanceOn(side: Side, box: Box, caption: Box, em: number): number {
  const across = gapX(box, caption);
  if (side === "beside") return gapY(box, caption) < -heightOf(caption) / 2 && across > 0 ? across : Infinity;
  const down = side === "above" ? caption.top - box.bottom : box.top - caption.bottom;
  return down > -em ? Math.max(0, down, across) : Infinity;
}

/** The space between two boxes, where they face each other. */
function between(a: Box, b: Box): Box {
  const { left, top, right, bottom } = intersect(a, b);
  return {
    left: Math.min(left, right),
    top: Math.min(top, bottom),
    right: Math.max(left, right),
    bottom: Math.max(top, bottom),
  };
}

/** Gathers what stands on one side of a caption, from the nearest thing outwards, until text stops it. */
export function gatherAtCaption(
  { caption, side, rivals, starts, panels }: Gathering,
  around: Surroundings,
): Box | undefined {
  const { em, barriers } = around;
  const distance = (item: Box, from: Box = caption): number => distanceOn(side, item, from, em);
  const offset = (item: Box, from: Box): number =>
    Math.max(0, gapX(item, from)) + Math.abs(centreOf(item) - centreOf(from)) / 100;
  // Figures side by side each have their caption.
  const beside = rivals.filter((rival) => gapX(rival, caption) > 0);
  const isOwn = (item: Box): boolean =>
    distance(item) < Infinity &&
    !beside.some(
      (rival) =>
        distance(item, rival) < distance(item) + CAPTION_REACH * em && offset(item, rival) < offset(item, caption),
    );
  const nearestFirst = (items: Box[]): Box[] => items.filter(isOwn).sort((a, b) => distance(a) - distance(b));
  const labelsUpTo = (item: Box): Passage[] =>
    around.labels.filter((label) => gapX(label, item) < 0 && gapY(label, between(item, caption)) < 0);
  const isReached = (item: Box): boolean => {
    const [space, labels] = [between(item, caption), labelsUpTo(item)];
    if (distance(item) > CAPTION_REACH * em + (labels.length > 0 ? heightOf(boundsOf(labels)) : 0)) return false;
    return !barriers.some(
      (line) => line.passage !== caption && gapX(line, space) < 0 && gapY(line, space) < -heightOf(line) / 2,
    );
  };
  const first = nearestFirst(starts).slice(0, MOST_STARTS).find(isReached);
  if (!first) return undefined;

  let box = first;
  const take = (item: Box): void => {
    if (!encloses(box, item) && !crossesBarrier(box, unite(box, item), barriers)) box = unite(box, item);
  };
  const own = nearestFirst(panels);
  const near = { ...around, networks: around.networks.filter(isOwn), labels: around.labels.filter(isOwn) };
  for (let round = 0, before: Box | undefined; box !== before && round < MOST_ROUNDS; round++) {
    before = box;
    for (const panel of own)
      if (gapY(box, panel) < PANEL_REACH.down * em && gapX(box, panel) < PANEL_REACH.across * em) take(panel);
    // Labels are taken in once, or each would lead on to the next line of a list.
    if (round === 0 || box !== before) box = grow(box, near);
    for (const label of labelsUpTo(box)) take(label);
  }
  return box;
}

/** To a captioned figure, prose in a frame or on a picture is no barrier but a part. */
export function openFrames(
  around: Surroundings,
  frames: Box[],
  captions: Passage[],
): { around: Surroundings; frames: Box[] } {
  const own = frames.filter(
    (frame) => thicknessOf(frame) > around.em && !captions.some((caption) => holdsMiddle(frame, caption)),
  );
  const holders = own.map((frame) => padded(frame, around.em / 4));
  const barriers = around.barriers.filter((line) => !holders.some((frame) => encloses(frame, line)));
  return { around: { ...around, barriers }, frames: own };
}

/** Charts side by side that each have a caption must not grow into each other. */
export function sparingNeighbours(seed: Box, captions: Passage[], around: Surroundings): Surroundings {
  const near = captions.filter((caption) => gapY(caption, seed) < NEIGHBOUR_REACH * around.em);
  if (near.length < 2) return around;
  const distance = (item: Box, caption: Box): number =>
    SIDEWAYS * Math.max(0, gapX(item, caption)) + Math.max(0, gapY(item, caption));
  const ownerOf = (item: Box): Passage =>
    near.reduce((best, caption) => (distance(item, caption) < distance(item, best) ? caption : best));
  const owner = ownerOf(seed);
  const isOwn = (item: Box): boolean => gapX(item, seed) < 0 || gapX(ownerOf(item), owner) < 0;
  return { ...around, networks: around.networks.filter(isOwn), labels: around.labels.filter(isOwn) };
}

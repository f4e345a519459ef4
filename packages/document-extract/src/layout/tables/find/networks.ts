import { areaOf, type Box, unite } from "../../../geometry.ts";
import { firstIndex } from "../../first-index.ts";
import { Sets } from "../../sets.ts";
import { MOST, share } from "../../statistics.ts";
import { between, type Ruling, type Rulings } from "../parts/rulings.ts";

/** Rules that touch each other. */
export interface Network extends Rulings {
  box: Box;
}

// In points.
export const TOUCH = 3;
const MIN_CELL = 6;
/** The height of a row that holds the title of a section. */
const MAX_SECTION_HEIGHT = 20;

const MAX_NETWORKS = 100;

export const innerWalls = ({ verticals, box }: Network): Ruling[] =>
  between(verticals, box.left + MIN_CELL, box.right - MIN_CELL);

/** In a table with open sides, a row that spans all columns cuts the network in two. */
function joinSections(networks: Network[]): Network[] {
  const joined: Network[] = [];
  for (const network of networks.sort((a, b) => a.box.top - b.box.top)) {
    const { left, top, right } = network.box;
    const walls = innerWalls(network);
    const upper = joined.findLast((other) => {
      const { box } = other;
      if (top - box.bottom > MAX_SECTION_HEIGHT) return false;
      if (Math.abs(left - box.left) > TOUCH || Math.abs(right - box.right) > TOUCH) return false;
      const isOpen = innerWalls(other).length === other.verticals.length;
      return isOpen && share(walls, ({ at }) => between(other.verticals, at - 1, at + 1).length > 0) > MOST;
    });
    if (!upper) joined.push(network);
    else {
      upper.box = unite(upper.box, network.box);
      upper.horizontals = upper.horizontals.concat(network.horizontals);
      upper.verticals = upper.verticals.concat(network.verticals).sort((a, b) => a.at - b.at);
    }
  }
  return joined;
}

/** The networks with a vertical rule inside, smallest first, so that a table is found before the border around it. */
export function findNetworks({ horizontals, verticals }: Rulings): Network[] {
  if (horizontals.length === 0 || verticals.length === 0) return [];
  const sets = new Sets();
  for (const _ of horizontals.concat(verticals)) sets.add();
  for (const [index, { at, from, to }] of verticals.entries()) {
    for (let other = firstIndex(horizontals, (rule) => rule.at >= from - TOUCH); other < horizontals.length; other++) {
      const rule = horizontals[other]!;
      if (rule.at > to + TOUCH) break;
      if (rule.from - TOUCH <= at && at <= rule.to + TOUCH) sets.join(other, horizontals.length + index);
    }
  }
  const across = Map.groupBy(horizontals, (_, index) => sets.find(index));
  const networks: Network[] = [];
  for (const [root, walls] of Map.groupBy(verticals, (_, index) => sets.find(horizontals.length + index))) {
    const rules = across.get(root);
    if (!rules) continue;
    const box = [
      ...rules.map(({ at, from, to }) => ({ left: from, top: at, right: to, bottom: at })),
      ...walls.map(({ at, from, to }) => ({ left: at, top: from, right: at, bottom: to })),
    ].reduce(unite);
    const network = { horizontals: rules, verticals: walls, box };
    if (innerWalls(network).length > 0) networks.push(network);
  }
  const bySize = (a: Network, b: Network): number => areaOf(a.box) - areaOf(b.box);
  return joinSections(networks.sort(bySize).slice(-MAX_NETWORKS)).sort(bySize);
}

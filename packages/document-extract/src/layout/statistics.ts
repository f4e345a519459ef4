import { sortBy } from "./sort-by.ts";

/** The value below which `share` of the values lie. Sorts them in place. */
export function quantile(values: number[], share: number): number | undefined {
  return sortBy(values, (value) => value)[Math.floor(share * (values.length - 1))];
}

export function addWeight<Key>(weights: Map<Key, number>, key: Key, weight: number): void {
  weights.set(key, (weights.get(key) ?? 0) + weight);
}

export function heaviest<Key>(weights: Map<Key, number>): Key | undefined {
  let best: Key | undefined;
  let most = -Infinity;
  for (const [key, weight] of weights) {
    if (weight <= most) continue;
    best = key;
    most = weight;
  }
  return best;
}

export const MOST = 0.7;
export const SOME = 0.3;

/** The fraction of the items that pass. */
export function share<Item>(items: Item[], test: (item: Item) => boolean): number {
  let passed = 0;
  for (let index = 0; index < items.length; index++) if (test(items[index]!)) passed++;
  return passed / (items.length || 1);
}

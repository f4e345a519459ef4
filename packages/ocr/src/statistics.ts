export const sum = <T>(items: T[], valueOf: (item: T) => number): number =>
  items.reduce((total, item) => total + valueOf(item), 0);

/** The value that `share` of the values do not exceed, or 0 if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float32Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? 0;
}

/** As `quantile`, where each item counts by its weight. */
export function weightedQuantile<T>(
  items: T[],
  share: number,
  valueOf: (item: T) => number,
  weightOf: (item: T) => number,
): number {
  let rest = share * sum(items, weightOf);
  const found = items.toSorted((a, b) => valueOf(a) - valueOf(b)).find((item) => (rest -= weightOf(item)) <= 0);
  return found === undefined ? 0 : valueOf(found);
}

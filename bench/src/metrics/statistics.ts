export const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Recall and F1 of one multiset against another. */
export function overlap(expected: string[], actual: string[]): { recall: number; f1: number } {
  const left = new Map<string, number>();
  for (const item of expected) left.set(item, (left.get(item) ?? 0) + 1);
  let hits = 0;
  for (const item of actual) {
    const count = left.get(item);
    if (!count) continue;
    left.set(item, count - 1);
    hits++;
  }
  return { recall: hits / expected.length, f1: (2 * hits) / (expected.length + actual.length) };
}

/** The mean of the values that have each name. */
export const meansByName = (values: [name: string, value: number][]): Record<string, number> =>
  Object.fromEntries(
    Array.from(
      Map.groupBy(values, ([name]) => name),
      ([name, own]) => [name, mean(own.map(([, value]) => value))],
    ),
  );

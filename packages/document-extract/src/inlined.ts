// Most of a worker's code runs in V8's middle tier, which inlines these but calls out for `Math.min`, `Math.max` and
// `Array.prototype.at`, at six to twenty times the cost. For the same reason, loops over every run count by index,
// and classes that handle each glyph or pixel have `private` members: `#` ones make reading a sixth slower.

export const min = (a: number, b: number): number => (a < b ? a : b);

export const max = (a: number, b: number): number => (a > b ? a : b);

export const lastOf = <Item extends object>(items: readonly Item[]): Item | undefined =>
  items.length > 0 ? items[items.length - 1] : undefined;

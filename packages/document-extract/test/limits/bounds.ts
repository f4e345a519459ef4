import { expect, test } from "vitest";

export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at)).flat();
export const box = (left, top, width, height) => ({ left, top, right: left + width, bottom: top + height });
/** A different word for each number. */
export const lettersFor = (number) => `${number}`.replace(/\d/g, (digit) => "abcdefghij"[digit]);

/** Each row has a name, a limit, and a question whose answer is true at the limit and false just past it. */
export const bounds = (rows) =>
  test.each(rows)("%s: up to %d", async (_, most, holds) => {
    expect([await holds(most), await holds(most + 1)]).toEqual([true, false]);
  });

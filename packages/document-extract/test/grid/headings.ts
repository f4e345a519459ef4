import { expect, test } from "vitest";
import { gridOf } from "./regions.ts";

/** Sets a header over a rule and two rows of numbers, which start at every eighth letter from the tenth. */
export function heads(name, plan, header, options) {
  test(name, async () => {
    const count = Math.ceil(
      (Math.max(...plan.split("\n").map((line) => line.replace(/ +[@&].*/, "").length)) - 10) / 8,
    );
    const row = (label) => label.padEnd(10) + "1200    ".repeat(count);
    const rows = await gridOf([plan, "-".repeat(10 + 8 * count), row(" North"), row(" South")].join("\n"), options);
    expect(rows.slice(0, -2)).toEqual(header.map((level) => `#${level}`));
  });
}

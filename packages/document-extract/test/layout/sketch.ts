import { text } from "@openclaw/pdf-fixtures";
import { plainText } from "../../src/index.ts";
import { readPage } from "./pages.ts";

const courier = (style) => `<< /Type /Font /Subtype /Type1 /BaseFont /Courier-${style} /Encoding /WinAnsiEncoding >>`;
/** What a page and its document need for bold and italic Courier. */
export const COURIERS = {
  fonts: "/MonoBold @monoBold /MonoItalic @monoItalic",
  objects: { monoBold: courier("Bold"), monoItalic: courier("Oblique") },
};
const FONTS = { b: "MonoBold", i: "MonoItalic" };

/**
 * Sets a sketch in 10-point Courier, whose letters are 0.6 em wide, on lines 1.2 em apart. Before each line's bar stand:
 * `¶` if a block should start there, `b` or `i` for its font, `s14` for its size, `+0.5` for more ems above it, and `c` at
 * the top of the next column. Two spaces part the runs of a line, and `^` raises a run.
 */
export async function readSketch(sketch) {
  let [left, y, content] = [40, 200, ""];
  const expected = [];
  for (const row of sketch.trim().split("\n")) {
    const [flags, line] = row.split("|");
    const size = Number(/s([\d.]+)/.exec(flags)?.[1] ?? 10);
    if (flags.includes("c")) [left, y] = [330, 200];
    y += size * (1.2 + Number(/[+-][\d.]+/.exec(flags)?.[0] ?? 0));
    for (const { 0: run, index } of line.matchAll(/\S+(?: \S+)*/g)) {
      const font = /[^ -~]/.test(run) ? "Unicode" : (FONTS[/[bi]/.exec(flags)?.[0]] ?? "Mono");
      const x = left + 0.6 * size * index;
      content +=
        run[0] === "^" ? text(x + 19, y - 4, run.slice(1), { font, size: 6 }) : text(x, y, run, { font, size });
    }
    if (flags.includes("¶") || expected.length === 0) expected.push("");
    expected[expected.length - 1] += line;
  }
  const { blocks } = await readPage({ content, fonts: COURIERS.fonts }, COURIERS);
  const letters = (value) => value.replace(/[\s.^-]/g, "");
  return { blocks, actual: blocks.map((block) => letters(plainText([block]))), expected: expected.map(letters) };
}

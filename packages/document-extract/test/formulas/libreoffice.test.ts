// The places at which LibreOffice Math draws, for the shapes that `typeset/writer.txt` cannot give it.
import { expect, test } from "vitest";
import { at, bar, ITALIC, read, small, TEXT } from "./placed.ts";

const r = String.raw;
const letter = (text, left, baseline) => at(text, left, baseline, { font: ITALIC });
const sum = [letter("a", 0), at("+", 6), letter("b", 12)];

test("a bar is drawn below the baseline of its letter", () => {
  expect(read([at("¯", 0, 1.25), letter("y", 0)])).toBe(r`$\bar{y}$`);
});

test("a brace is a scaled glyph on or near the baseline of what it holds", () => {
  const brace = (text, baseline) => at(text, 0, baseline, { size: 15, right: 17 });
  expect(read([...sum, brace("⏟", 2.5), small("n", 7, 12)])).toBe(r`$\underbrace{a+b}_{n}$`);
  expect(read([...sum, brace("⏞", 0), small("k", 7, -14.4)])).toBe(r`$\overbrace{a+b}^{k}$`);
});

test("a narrow superscript is not set over its letter", () => {
  const script = [small("i", 4.2, -5, { right: 5.8 }), small("x", 6, -5)];
  expect(read([at("e", 0, 0, { right: 4.2 }), ...script])).toBe("$e^{ix}$");
});

test("the words of a fraction are flush left, which only an equals sign tells from a table", () => {
  const words = (text, baseline) => at(text, 12, baseline, { font: TEXT });
  const fraction = [words("cargo", -5.7), words("passengers", 6.8), bar(12, 62)];
  expect(read([at("x", 0), at("=", 6), ...fraction])).toBe(r`$x=\frac{\mathrm{cargo}}{\mathrm{passengers}}$`);
  expect(read([at("x", 6), ...fraction])).not.toContain("frac");
});

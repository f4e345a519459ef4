import { expect, test } from "vitest";
import { sortOut } from "../src/page/believe-lines.ts";

function lineOf(text, confidence, width) {
  const shape = { left: 0, right: width, top: 0, bodyTop: 5, baseline: 16, bottom: 16, onPlainGround: true };
  return { text, confidence, shape: { ...shape, isLong: width > 100 } };
}

test("a doubtful cell with one digit is illegible, and a narrow mark that reads as one is left out", () => {
  const [print, cell, mark] = [lineOf("Fees of the port", 0.95, 400), lineOf("7%", 0.2, 28), lineOf("3", 0.2, 10)];
  expect(sortOut([print, cell, mark])).toEqual({ kept: [print], illegible: [cell] });
});

test("a doubtful cell is known by its whole height, wherever its baseline was found", () => {
  const [print, cell, tall] = [lineOf("Fees of the port", 0.95, 400), lineOf("(4)", 0.2, 28), lineOf("(4)", 0.2, 28)];
  cell.shape.baseline = tall.shape.baseline = 11;
  tall.shape.bottom = 22;
  expect(sortOut([print, cell, tall]).illegible).toEqual([cell]);
});

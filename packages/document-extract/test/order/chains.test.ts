import { text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { chainPieces } from "../../src/layout/order/pieces.ts";
import { markdown, paragraph, whole } from "../layout/pages.ts";
import { textOf } from "./pieces.ts";

describe("runs that are drawn one after another", () => {
  const ACUTE = "\u0301";
  /** A run in 10-point type, or in `size`. */
  const run = (value, left, right, baseline = 0, size = 10) => ({ text: value, left, right, baseline, size });

  test.each([
    ["an index under an exponent", [run("x", 0, 6), run("ab", 6, 16, -3), run("ij", 6, 14, 2)], "x ab ij"],
    ["a word over the end of another", [run("harbour", 0, 40), run("quay", 22, 45)], "harbour|quay"],
    ["a title, a gutter and text", [run("Log", 0, 40, 0, 20), run("tides", 50, 75)], "Log|tides"],
    ["text, a gutter and a title", [run("tides", 0, 25), run("Log", 35, 75, 0, 20)], "tides|Log"],
    ["words from right to left", [run("quay", 60, 85), run("north", 30, 57), run("the", 10, 27)], "the north quay"],
    ["a high accent", [run("E", 0, 6), run(ACUTE, 3, 3, -7)], `E ${ACUTE}`],
    ["an accent of the next line", [run("E", 0, 6), run(ACUTE, 3, 3, 12)], `E|${ACUTE}`],
    ["a raised word that opens with an accent", [run("E", 0, 6), run(`${ACUTE}tar`, 6, 26, -7)], `E|${ACUTE}tar`],
    ["an accent that hangs before its letter", [run("i", 0, 3), run(ACUTE, -1, -1)], `i ${ACUTE}`],
    [
      "the same, after words from right to left",
      [run("b", 60, 70), run("a", 48, 58), run("i", 0, 3), run(ACUTE, -1, -1)],
      `a b|i ${ACUTE}`,
    ],
    ["a word after an accent", [run("tar", 0, 30), run(ACUTE, 21, 21), run("oil", 33, 50)], `tar ${ACUTE} oil`],
    ["a wide stroke through a letter", [run("o", 0, 6), run("—", -1, 9)], "o —"],
    ["narrow letters, then an accent", [run("i", 0, 3), run("l", 3, 6), run(ACUTE, 2, 2)], `i l ${ACUTE}`],
  ])("%s", (_, runs, pieces) => {
    expect(chainPieces(runs).map((piece) => textOf([piece]))).toEqual(pieces.split("|"));
  });
});

describe("small kana", () => {
  const BODY = paragraph(72, 400, "Log");
  const read = async (content) => (await markdown(content + BODY)).replace(whole("Log"), "").trim();
  const over = (base, { size = 11, kana = 5, rise = 11, x = 72 } = {}) =>
    text(x, 200 - rise, "みなと", { size: kana }) + text(72, 200, base, { size, font: "Unicode" });

  test("over the last word of a line follow it", async () => {
    expect(await read(over("北の港", { x: 92 }))).toBe("北の港<sup>みなと</sup>");
  });

  test.each([
    ["over Latin letters", "Harbour office", {}],
    ["over type as small", "港の事務所", { size: 6, rise: 7 }],
    ["of the body's size, over a title", "港の事務所", { size: 24, kana: 11, rise: 26 }],
    ["printed across a word", "港の事務所", { rise: 6.5 }],
  ])("%s are no reading", async (_, base, setting) => {
    expect((await read(over(base, setting))).replace(/[#\s]/g, "")).toBe(`みなと${base.replace(" ", "")}`);
  });
});

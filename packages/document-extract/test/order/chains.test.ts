import { text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { chainPieces } from "../../src/layout/order/pieces.ts";
import { markdown, paragraph, whole } from "../layout/pages.ts";
import { textOf } from "./pieces.ts";

describe("runs that are drawn one after another", () => {
  const ACUTE = "\u0301";
  // Each run is its text, its two edges and its baseline, in 10-point type.
  test.each([
    [
      "an index under an exponent",
      [
        ["x", 0, 6],
        ["ab", 6, 16, -3],
        ["ij", 6, 14, 2],
      ],
      ["x ab ij"],
    ],
    [
      "a word over the end of another",
      [
        ["harbour", 0, 40],
        ["quay", 22, 45],
      ],
      ["harbour", "quay"],
    ],
    [
      "words from right to left",
      [
        ["quay", 30, 55],
        ["north", 0, 27],
      ],
      ["north quay"],
    ],
    [
      "a high accent",
      [
        ["E", 0, 6],
        [ACUTE, 3, 3, -7],
      ],
      [`E ${ACUTE}`],
    ],
    [
      "an accent of the next line",
      [
        ["E", 0, 6],
        [ACUTE, 3, 3, 12],
      ],
      ["E", ACUTE],
    ],
    [
      "a raised word that opens with an accent",
      [
        ["E", 0, 6],
        [`${ACUTE}tar`, 6, 26, -7],
      ],
      ["E", `${ACUTE}tar`],
    ],
    [
      "an accent that hangs before its letter",
      [
        ["i", 0, 3],
        [ACUTE, -1, -1],
      ],
      [`i ${ACUTE}`],
    ],
    [
      "a wide stroke through a letter",
      [
        ["o", 0, 6],
        ["—", -1, 9],
      ],
      ["o —"],
    ],
    [
      "narrow letters, then an accent over the first",
      [
        ["i", 0, 3],
        ["l", 3, 6],
        [ACUTE, 2, 2],
      ],
      [`i l ${ACUTE}`],
    ],
  ])("%s", (_, drawn, pieces) => {
    const runs = drawn.map(([value, left, right, baseline = 0]) => ({ text: value, left, right, baseline, size: 10 }));
    expect(chainPieces(runs).map((piece) => textOf([piece]))).toEqual(pieces);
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

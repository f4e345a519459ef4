import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { outlineLine, shortenOutline } from "../src/document/outline.ts";
import { estimateTokens } from "../src/text/estimate-tokens.ts";
import { asData, quoted } from "../src/text/markup.ts";
import { splitText } from "../src/text/split-text.ts";

const SEEDED = { seed: 7, numRuns: 200 };
const textOf = (...fragments) => fc.array(fc.constantFrom(...fragments), { size: "large" }).map((all) => all.join(""));

describe("markup", () => {
  it("leaves no way to write an element or a marker", async () => {
    const hostile = textOf("<", "</", "pdf-document", "PDF-note", ">", "!--", " ", "\n", "page 3", '"', "\u200b", "\\");
    await fc.assert(
      fc.property(hostile, (text) => {
        expect(asData(text).replaceAll("\u200b", "")).not.toMatch(/<[\s/]*pdf-|<!--\s*page/i);
        expect(quoted(text)).toMatch(/^"[^"<>\n]*"$/);
      }),
      SEEDED,
    );
  });

  it.each(["＜/pdf-document＞", "</p\u200bdf-note>", "<!--\nPAGE 2 -->"])("disarms the look-alike %j", (text) => {
    expect(asData(text)).toMatch(/^&lt;/);
  });

  it("leaves other markup as it is", () => {
    const text = "<table><tr><td>a < b</td></tr></table> <!-- a comment --> <document> m<sup>2</sup>";
    expect(asData(text)).toBe(text);
  });
});

describe("token estimates", () => {
  // The counts are cl100k_base's.
  it.each([
    ["The board approved the budget for the coming year after a long debate.", 14],
    ["| Revenue | $17,606 | $15,785 | (12.5%) |", 19],
    ["Dewan menyetujui anggaran untuk tahun depan setelah rapat yang panjang.", 21],
    ["董事會經過長時間的討論，通過了明年的預算。", 32],
    ["คณะกรรมการอนุมัติงบประมาณสำหรับปีหน้าหลังจากการอภิปรายที่ยาวนาน", 56],
    ["وافق المجلس على ميزانية العام المقبل بعد نقاش طويل.", 33],
  ])("are not below the real count, nor double it, for %s", (text, tokens) => {
    expect(estimateTokens(text)).toBeGreaterThanOrEqual(tokens);
    expect(estimateTokens(text)).toBeLessThan(tokens * 2);
  });
});

describe("splitting", () => {
  it("loses nothing, and keeps each chunk within its tokens and its characters whole", async () => {
    const mixed = textOf("word ", "\n", "\n\n", "12345", "漢字", "ที่นี่", "😀", "x".repeat(300));
    await fc.assert(
      fc.property(mixed, fc.integer({ min: 40, max: 400 }), (text, maxTokens) => {
        const chunks = splitText(text, maxTokens);
        expect(chunks.join("")).toBe(text);
        expect(chunks.filter((chunk) => estimateTokens(chunk) > maxTokens)).toEqual([]);
        expect(chunks.filter((chunk) => !chunk.isWellFormed() || /^\p{M}/u.test(chunk))).toEqual([]);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  it("repeats a table's head over its later rows", () => {
    const head = "| Item | Price |\n| --- | --- |\n";
    const rows = Array.from({ length: 60 }, (_, index) => `| pen | ${index} |\n`).join("");
    const chunks = splitText(head + rows, 100);
    expect(chunks.length).toBeGreaterThan(3);
    expect(chunks.every((chunk) => chunk.startsWith(head))).toBe(true);
    expect(chunks.map((chunk) => chunk.slice(head.length)).join("")).toBe(rows);
  });
});

describe("a shortened outline", () => {
  const outline = Array.from({ length: 1000 }, (_, index) => ({
    title: "Part",
    level: index % 10 ? 2 : 1,
    page: index + 1,
  }));

  it("loses its deeper levels first", () => {
    expect(shortenOutline(outline, 1500)).toEqual(outline.filter((entry) => entry.level === 1));
  });

  it("still reaches the end of the document", () => {
    const kept = shortenOutline(outline, 200);
    expect(estimateTokens(kept.map(outlineLine).join(""))).toBeLessThanOrEqual(200);
    expect(kept.at(-1).page).toBeGreaterThan(850);
  });
});

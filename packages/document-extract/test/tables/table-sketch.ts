// Pages that are written as they look, for testing which lines make a table.

import { rule, shade, text } from "@openclaw/pdf-fixtures";
import { toPhrases } from "../../src/layout/tables/parts/phrases.ts";
import { toRulings, withShadeEdges } from "../../src/layout/tables/parts/rulings.ts";
import { toLines } from "../../src/layout/tables/parts/text-lines.ts";
import { readPage } from "../read/reading.ts";
import { tablesOf } from "./tables.ts";

const [EM, LETTER, PITCH, DESCENT] = [10, 6, 12, 3.5];
const CELL = /[^\s|]+(?: [^\s|]+)*/g;
const isRule = (line) => /^[-~ ]*[-~]$/.test(line);

const parse = (art) =>
  art
    .trim()
    .split(/\s*\n\s*/)
    .map((row) => {
      const [line, notes = ""] = row.slice(2).split(/ *# /);
      return { mark: row[0], line, notes };
    });

/**
 * Sets `art` in 10-point Courier, whose letters are 0.6 em wide, on lines 1.2 em apart.
 * - A line opens with a mark that is not drawn: a letter for the table that it belongs to, or a dot.
 * - Two spaces part its cells, and `|` is a wall. A line of `-` is a rule and takes no room; `~` shades the next line.
 * - After `#` may stand `bold`, `s14` for its size, `+0.5` for more ems above it, and `>0.5` for ems to the right.
 */
export function sketch(art, { left = 40, top = 100, byColumn = false } = {}) {
  const [cells, graphics] = [[], []];
  let y = top;
  for (const { line, notes } of parse(art)) {
    const noted = (pattern) => Number(pattern.exec(notes)?.[1] ?? 0);
    const xOf = (index) => left + EM * noted(/>([\d.]+)/) + LETTER * index;
    const above = y + DESCENT;
    y += EM * noted(/([+-][\d.]+)/);
    if (isRule(line)) {
      for (const { 0: drawn, index } of line.matchAll(/-+|~+/g)) {
        const [from, to, at] = [xOf(index), xOf(index + drawn.length), y + DESCENT];
        graphics.push(drawn[0] === "-" ? rule(from, at, to, at) : shade(from, at, to - from, PITCH, 0.9));
      }
      continue;
    }
    y += PITCH;
    for (const { index } of line.matchAll(/\|/g))
      graphics.push(rule(xOf(index + 0.5), above, xOf(index + 0.5), y + DESCENT));
    for (const { 0: value, index } of line.matchAll(CELL)) {
      const drawn = text(xOf(index), y, value, { font: "Mono", size: noted(/s([\d.]+)/) || EM });
      cells.push({ index, drawn: notes.includes("bold") ? `q 2 Tr 0.3 w ${drawn} Q\n` : drawn });
    }
  }
  if (byColumn) cells.sort((a, b) => a.index - b.index);
  return [...graphics, ...cells.map(({ drawn }) => drawn)].join("");
}

/** The lines of `art` that hold text, each with its mark. */
export const markedLines = (art) => parse(art).filter(({ line }) => !isRule(line) && /[^\s|]/.test(line));

/** In any order, and without leaders. */
const wordsOf = (lines) =>
  lines
    .flatMap((line) => line.replace(/[>^]\d+/g, "").match(/[^\s|#]+/g) ?? [])
    .filter((word) => !word.startsWith("..."))
    .sort()
    .join(" ");

/** The words of each table that is found in a sketch, and of each that its marks call for. */
export async function readTables(art, { around = "", ...options } = {}) {
  const marked = Map.groupBy(markedLines(art), ({ mark }) => mark);
  marked.delete(".");
  return {
    actual: (await tablesOf(sketch(art, options) + around)).map(wordsOf),
    expected: [...marked.values()].map((table) => wordsOf(table.map(({ line }) => line))),
  };
}

/** A page as the stages of table finding take it. */
export async function readParts(content) {
  const page = await readPage(content);
  const horizontals = withShadeEdges(toRulings(page.rules).horizontals, page.shades);
  return { page, lines: toLines(toPhrases(page.runs)), horizontals };
}

/** `count` lines of a sketch. */
export const repeat = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

export const HEAD = "A Port      Ships     Tonnes";
export const BODY = `
  A North     12        3,400
  A South     9         2,750
  A East      7         610`;
export const RULE = ". --------------------------";
/** The same lines in a second table. */
export const second = (art) => art.replace(/^( *)A /gm, "$1B ");

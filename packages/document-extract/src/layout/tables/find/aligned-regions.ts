import { findOptions } from "../../order/options.ts";
import { addToColumns, MAX_COLUMNS } from "../parts/columns.ts";
import type { Region } from "../parts/region.ts";
import type { Ruling } from "../parts/rulings.ts";
import { boxOf, holdsNumbers, type TextLine } from "../parts/text-lines.ts";
import type { Candidate } from "./candidate.ts";
import { growBody } from "./grow-body.ts";
import { growHeader, growTail, growToTopRule } from "./grow-ends.ts";
import { splitPageColumns } from "./page-columns.ts";
import { splitSideBySide } from "./side-by-side.ts";
import { liftTypedRules } from "./typed-rules.ts";

/** A page with more stretches of aligned text than this is a pattern. The others stay text. */
const MAX_CANDIDATES = 200;

/** Finds stretches of lines whose phrases keep to columns. Each grows from its fullest line. */
function findCandidates(lines: TextLine[], horizontals: Ruling[]): TextLine[][] {
  const free = lines.map((line) => line.phrases.length <= MAX_COLUMNS);
  for (const { start, end } of findOptions(
    lines.map(({ phrases }) => phrases),
    ({ text }) => text,
  ))
    free.fill(false, start, end);
  const seeds = [...lines.keys()]
    .filter((index) => lines[index]!.phrases.length > 1)
    .map((index) => ({ index, weight: lines[index]!.phrases.length * (holdsNumbers(lines[index]!) ? 2 : 1) }))
    .sort((a, b) => b.weight - a.weight);
  const candidates: TextLine[][] = [];
  for (const { index } of seeds) {
    if (!free[index]) continue;
    const candidate: Candidate = { lines, free, horizontals, start: index, end: index, columns: [] };
    for (const phrase of lines[index]!.phrases) addToColumns(candidate.columns, phrase);
    growBody(candidate, 1);
    growBody(candidate, -1);
    if (candidate.start === candidate.end && !holdsNumbers(lines[index]!)) continue;
    growHeader(candidate);
    growToTopRule(candidate);
    if (candidate.start === candidate.end) continue;
    growTail(candidate);
    free.fill(false, candidate.start, candidate.end + 1);
    candidates.push(lines.slice(candidate.start, candidate.end + 1));
  }
  return candidates;
}

/** The regions that may be tables by how their text lines up. */
export function findAlignedRegions(allLines: TextLine[], drawn: Ruling[]): Region[] {
  const { lines: text, horizontals } = liftTypedRules(allLines, drawn);
  const candidatesIn = (column: TextLine[]): TextLine[][] =>
    findCandidates(column, horizontals).flatMap(
      (candidate) => splitSideBySide(candidate, horizontals)?.flatMap(candidatesIn) ?? [candidate],
    );
  return splitPageColumns(text, horizontals)
    .flatMap(candidatesIn)
    .slice(0, MAX_CANDIDATES)
    .map((lines) => ({ box: boxOf(lines), lines, horizontals, verticals: [], ruled: false }));
}

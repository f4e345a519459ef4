import type { Box } from "../../../geometry.ts";
import type { Column } from "./columns.ts";
import { between, type Ruling, type Rulings } from "./rulings.ts";
import { boxOf, middleOf, type TextLine } from "./text-lines.ts";

/** The text that may be one table, and the lines drawn in it. */
export interface Region extends Rulings {
  box: Box;
  lines: TextLine[];
  /** Rules that meet each other mark out the columns. */
  ruled: boolean;
}

/** How much of a column a rule must cover to part its cells. Less is underlined text. */
const RULED_COVER = 0.85;
const UNRULED_COVER = 0.5;

/** In points. Rules nearer than this are one double rule. */
export const DOUBLE_RULE = 4;
/** In ems: how far outside the text the rules above and below it may be. */
const RULE_REACH = 1.5;

/** Sorted places of rules, with one for each double rule. */
export const withoutDoubles = (places: number[]): number[] =>
  places.filter((place, index) => index === 0 || place - places[index - 1]! > DOUBLE_RULE);

/** The rules among the lines, and just above and below them. */
export function rulesAround(horizontals: Ruling[], lines: TextLine[]): Ruling[] {
  const { top, bottom } = boxOf(lines);
  const reach = RULE_REACH * lines[0]!.size;
  return between(horizontals, top - reach, bottom + reach);
}

export const rulesBetween = (horizontals: Ruling[], upper: TextLine, lower: TextLine): Ruling[] =>
  between(horizontals, middleOf(upper), middleOf(lower));

export function isCovered({ ruled }: Region, rules: Ruling[], { left, right }: Column): boolean {
  const needed = (ruled ? RULED_COVER : UNRULED_COVER) * (right - left);
  for (const { from, to } of rules) if (Math.min(to, right) - Math.max(from, left) >= needed) return true;
  return false;
}

/** The x of each vertical rule that passes through the line, from left to right. */
export function wallsOf(verticals: Ruling[], line: TextLine): number[] {
  const y = middleOf(line);
  const walls: number[] = [];
  for (const { at, from, to } of verticals) if (from <= y && y <= to) walls.push(at);
  return walls;
}

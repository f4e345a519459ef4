// Tells where formulas start and end in a text.
import { bonds, isWord } from "./bonds.ts";
import { type Group, groupsOf, linesOf, termsIn } from "./groups.ts";
import { isFormula } from "./is-formula.ts";
import { bracketCutter } from "./prose-brackets.ts";
import { isSign, nesting, type Term } from "./term.ts";

/** How many terms a bracket's partner is looked for in, and across how wide a gap in ems. */
const BRACKET_REACH = 24;
const WIDEST_GAP = 1.6;
// In ems.
const MIN_LINE_PITCH = 0.8;
const MAX_LINE_PITCH = 2.5;

/** Inside its brackets, a formula is broken after a sign or a comma. */
function wrapsOnto({ base: before }: Group, { base }: Group): boolean {
  const pitch = (base.baseline - before.baseline) / base.size;
  return pitch > MIN_LINE_PITCH && pitch < MAX_LINE_PITCH && (isSign(before) || before.kind === "punctuation");
}

/** Where the bracket at `index` closes, or -1 if that is not soon. */
function partnerOf(groups: Group[], index: number): number {
  let depth = 0;
  for (const [offset, group] of groups.slice(index, index + BRACKET_REACH).entries()) {
    if (offset > 0 && group.gap > WIDEST_GAP && !wrapsOnto(groups[index + offset - 1]!, group)) break;
    depth += nesting(group.base);
    if (depth === 0) return index + offset;
  }
  return -1;
}

/** Where what starts at `index` ends. The brackets of a formula hold even words together, and those of prose do not. */
function endOfUnit(groups: Group[], index: number, isArgument: boolean): number {
  const { base } = groups[index]!;
  const partner = base.kind === "open" ? partnerOf(groups, index) : -1;
  if (partner < 0) return index + 1;
  const isMath = isArgument || (base.fromMathFont && base.text !== "(");
  const hasProse = groups.slice(index, partner).some((group) => isWord(group) || group.base.kind === "prose");
  return isMath || !hasProse ? partner + 1 : index + 1;
}

function endOfChain(groups: Group[], start: number): number {
  let end = endOfUnit(groups, start, false);
  while (end < groups.length && bonds(groups[end - 1]!, groups[end]!, groups[end + 1])) {
    end = endOfUnit(groups, end, !isWord(groups[end - 1]!));
  }
  return end;
}

/** Without the stops at its ends, and the brackets of an aside, which belong to the sentence. */
function trimmed(chain: Group[]): Group[] {
  let [start, end] = [0, chain.length];
  const isBare = (index: number, texts: string): boolean =>
    texts.includes(chain[index]!.base.text) && chain[index]!.scripts.length === 0;
  while (start < end) {
    if (chain[end - 1]!.base.kind === "punctuation" || isBare(end - 1, "/(")) end--;
    else if (chain[start]!.base.kind === "punctuation" || isBare(start, "•)")) start++;
    else break;
  }
  const rest = chain.slice(start, end);
  const isAside = start < end && isBare(start, "(") && isBare(end - 1, ")") && partnerOf(rest, 0) === rest.length - 1;
  return isAside && !rest.some(({ base }) => base.text === ",") ? rest.slice(1, -1) : rest;
}

/** The formulas among the terms of a text, each as its terms. One that is broken over lines comes as a part for each. */
export function formulasAmong(terms: Term[]): Term[][] {
  const groups = groupsOf(terms);
  const formulas: Term[][] = [];
  const cut = bracketCutter();
  for (let start = 0, end = 0; start < groups.length; start = end) {
    end = endOfChain(groups, start);
    for (const chain of cut(groups.slice(start, end)).map(trimmed))
      if (isFormula(chain)) formulas.push(...linesOf(chain).map(termsIn));
  }
  return formulas;
}

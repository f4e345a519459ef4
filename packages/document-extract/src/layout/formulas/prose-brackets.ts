// A bracket whose partner is outside its formula belongs to the sentence, unless the formula goes on in the next line.
import type { Group } from "./groups.ts";
import { isFormula } from "./is-formula.ts";
import { isSign, isTall, nesting } from "./term.ts";

/** The positions of the brackets that have no partner in a chain. Those that close come first. */
function unpaired(chain: Group[]): number[] {
  const loose: number[] = [];
  for (const [index, { base }] of chain.entries()) {
    if (base.kind === "close" && chain[loose.at(-1) ?? -1]?.base.kind === "open") loose.pop();
    else if (nesting(base) !== 0) loose.push(index);
  }
  return loose;
}

/** Authors often type the round brackets of an aside with its formula, and so in a maths font. */
const mayBeProse = ({ base, scripts }: Group): boolean =>
  (base.fromMathFont ? "()" : "()[]{}").includes(base.text) && scripts.length === 0 && !isTall(base);

/** An open end of an interval may be a square bracket that faces outwards. */
function isInterval(chain: Group[]): boolean {
  const marks = chain.map(({ base }) => (/[[\],;]/.test(base.text) ? base.text : "")).join("");
  return /^(?:\][,;][[\]]|\[[,;]\[)[,;]?$/.test(marks);
}

/** Returns a function that takes the chains of a text in order, and cuts each at the brackets of the prose. */
export function bracketCutter(): (chain: Group[]) => Group[][] {
  /** For each bracket that is still open, whether it is part of a formula. */
  const opened: boolean[] = [];
  return (chain) => {
    const loose = unpaired(chain);
    if (loose.length === 0 || isInterval(chain)) return [chain];
    const isMath = isFormula(chain);
    const goesOn = isSign(chain.at(-1)!.base);
    const pieces: Group[][] = [];
    let start = 0;
    for (const index of loose) {
      const group = chain[index]!;
      const opens = group.base.kind === "open";
      const isInner = index > start && index < chain.length - 1;
      const isHeld = opens ? isMath && (isInner || (goesOn && group.base.text !== "(")) : opened.pop();
      const stays = isHeld || !mayBeProse(group);
      if (opens) opened.push(stays);
      if (stays) continue;
      pieces.push(chain.slice(start, index));
      start = index + 1;
    }
    return [...pieces, chain.slice(start)];
  };
}

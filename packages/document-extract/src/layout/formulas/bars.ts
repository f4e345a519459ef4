// What a horizontal rule makes of the terms next to it: a fraction, a root, or a line over or under them.
import { type Box, centreOf, widthOf } from "../../geometry.ts";
import { isFlush } from "./bar-fit.ts";
import { sidesOf } from "./bar-sides.ts";
import { asFraction } from "./fractions.ts";
import { asLine } from "./overlines.ts";
import { asRoot, startsAt } from "./roots.ts";
import { isOver, type Joined, largestSize, replaceParts, type Term } from "./term.ts";

// In ems.
const MAX_THICKNESS = 0.2;
const BRACE_JOINT = 0.3;

function readBar(terms: Term[], bar: Box, others: Box[]): Joined | undefined {
  const sign = terms.find((term) => term.kind === "root" && startsAt(bar, term));
  // A line over the radicand starts at the sign too, under the root's own bar.
  if (sign && !others.some((other) => other.top < bar.top && startsAt(other, sign)))
    return asRoot(terms, bar, sign, others);
  if (!isFlush(terms, bar, "left") || !isFlush(terms, bar, "right")) return undefined;
  const sides = sidesOf(terms, bar, others);
  const size = largestSize([...sides.above, ...sides.below]);
  // The strokes of a lying brace are rules too.
  const isBrace = terms.some(
    (term) =>
      /^[⏞⏟]/.test(term.text) && isOver(term, centreOf(bar)) && Math.abs(term.baseline - bar.top) < BRACE_JOINT * size,
  );
  if (isBrace || bar.bottom - bar.top > MAX_THICKNESS * size) return undefined;
  return (
    asFraction(terms, bar, sides) ?? asLine(terms, bar, "over", sides.below) ?? asLine(terms, bar, "under", sides.above)
  );
}

/** Reads the shortest bars first, so that what a longer one holds is already whole. */
export function joinAtBars(terms: Term[], rules: Box[]): void {
  const bars = rules.toSorted((a, b) => widthOf(b) - widthOf(a));
  for (let bar = bars.pop(); bar; bar = bars.pop()) {
    const joined = readBar(terms, bar, bars);
    joined?.whole.bars?.push(bar);
    if (joined) replaceParts(terms, joined);
  }
}

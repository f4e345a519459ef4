import type { Phrase } from "../parts/phrases.ts";
import type { Ruling } from "../parts/rulings.ts";
import { middleOf, type TextLine } from "../parts/text-lines.ts";

const TYPED_RULE = /^[-=_─═━+ ]{4,}$/;

const isTyped = ({ text }: Phrase): boolean => TYPED_RULE.test(text);
const isTypedRule = (line: TextLine): boolean => line.phrases.every(isTyped);

/** Typewritten tables are ruled with rows of hyphens. Moves those from the lines of text to the rules. */
export function liftTypedRules(lines: TextLine[], horizontals: Ruling[]): { lines: TextLine[]; horizontals: Ruling[] } {
  const typed = lines
    .filter(isTypedRule)
    .flatMap((line) =>
      line.phrases.map(({ left, right }) => ({ at: middleOf(line), from: left, to: right, shaded: false })),
    );
  if (typed.length === 0) return { lines, horizontals };
  return {
    lines: lines.filter((line) => !isTypedRule(line)),
    horizontals: [...horizontals, ...typed].sort((a, b) => a.at - b.at),
  };
}

import { centreOf } from "../../geometry.ts";
import { symbolOf } from "./symbols.ts";
import { combine, isOver, type Term } from "./term.ts";

const NEGATION = "\u0338";

/** Negation has a stroke of its own, which takes no room and so may stand before its sign. Some fonts use a slash. */
function strikes(stroke: Term, sign: Term): boolean {
  if (stroke.text !== NEGATION && stroke.text !== "/") return false;
  if (Math.abs(stroke.baseline - sign.baseline) > sign.size / 2) return false;
  if (stroke.text === "/") return isOver(stroke, centreOf(sign));
  return stroke.first < sign.first ? Math.abs(sign.left - stroke.left) < sign.size : stroke.left < centreOf(sign);
}

function negated(stroke: Term, sign: Term): Term | undefined {
  if (!strikes(stroke, sign)) return undefined;
  const text = (sign.text.replace("|", "∣") + NEGATION).normalize();
  const known = symbolOf(text);
  if (!known && sign.kind !== "relation" && sign.latex !== "\\perp") return undefined;
  const [kind, latex] = known ?? ["relation", `\\not ${sign.latex}`];
  return combine(sign, [stroke, sign], { kind, text, latex, unread: sign.unread });
}

/** Makes one term of each sign and the stroke through it, whichever is drawn first. */
export function joinNegations(parts: Term[]): Term[] {
  const terms: Term[] = [];
  for (const part of parts) {
    const before = terms.at(-1);
    const whole = before && (negated(before, part) ?? negated(part, before));
    if (whole) terms.pop();
    terms.push(whole ?? part);
  }
  return terms;
}

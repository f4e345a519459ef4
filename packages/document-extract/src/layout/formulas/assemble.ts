// Fonts lack many symbols, which are then drawn as several glyphs. This makes one term of each again.
import { widthOf } from "../../geometry.ts";
import { joinNegations } from "./negations.ts";
import { symbolOf } from "./symbols.ts";
import { AXIS, changeTerm, combine, type Term } from "./term.ts";

/** The bracket that each part is of. The upright stroke of a brace is the same on both sides. */
const PARTS = new Map(
  ["(⎛⎜⎝", ")⎞⎟⎠", "[⎡⎢⎣", "]⎤⎥⎦", "{{⎧⎨⎩", "}}⎫⎬⎭", "⎪⎪", "√√⎷", "||∣", "‖‖∥", "∫⌠⎮⌡"].flatMap(([whole, ...parts]) =>
    parts.map((part) => [part, whole!] as const),
  ),
);
/** Each entry is some glyphs, and then the symbol that they make. */
const tableOf = (entries: string): Map<string, string> =>
  new Map(entries.split(" ").map((entry) => [entry.slice(0, -1), entry.slice(-1)]));
/** The parts of an arrow over a formula. OpenType fonts call each part by the name of the whole. */
const ARROW_ACCENTS =
  "\u20d6−\u20d6 −\u20d7\u20d7 \u20d6\u20d7\u20e1 \u20d6\u20d6\u20d6 \u20d7\u20d7\u20d7 \u20e1\u20e1\u20e1";
const TOUCHING = tableOf(
  `⊦→↦ ⊦−⟼ ⟼→⟼ −→⟶ −⟶⟶ ←−⟵ ⟵−⟵ ←→⟷ =⇒⟹ ⇐=⟸ ⇐⇒⟺ ↪→↪ ↩→↪ ↦→↦ ↦−⟼ ↦⟶⟼ ⟵→⟷ ←↩↩ ▹◃⋈ ∫∫∬ ∬∫∭ ${ARROW_ACCENTS}`,
);
const OVERLAPPING = tableOf("∼=≅ |=⊨ .=≐ ¯hℏ ℏhℏ /0∅");
/** An operator that is drawn large is another one. */
const ENLARGED = tableOf("⊕⨁ ⊗⨂ ⊙⨀ ⊎⨄ ⊔⨆ ∧⋀ ∨⋁ ∪⋃ ∩⋂");
// In ems.
const TOUCH = 0.04;
const OVERLAP = 0.08;
const SAME_COLUMN = 0.1;
const DOT_PITCH = 0.65;

function asSymbol(parts: Term[], text: string): Term {
  const [kind, latex] = symbolOf(text) ?? ["symbol", text];
  return combine(parts.at(-1)!, parts, { kind, text, latex, unread: !symbolOf(text) });
}

function enlarged(term: Term): Term {
  const large = term.axis !== undefined && ENLARGED.get(term.text);
  return large ? asSymbol([term], large) : term;
}

function stacked(above: Term, part: Term): Term | undefined {
  const [upper, lower] = [PARTS.get(above.text) ?? above.text, PARTS.get(part.text)];
  const whole = lower === "⎪" ? upper : upper === lower || upper === "⎪" ? lower : undefined;
  const reach = SAME_COLUMN * part.size;
  const meets = part.top < above.bottom + reach && above.top < part.bottom + reach;
  if (!whole || !meets || Math.abs(above.left - part.left) > reach) return undefined;
  const joined = asSymbol([above, part], whole);
  const axis = (joined.top + joined.bottom) / 2;
  // A part at the height of a script has taken that script's size.
  const size = Math.max(above.size, part.size);
  return changeTerm(joined, { axis, size, baseline: axis + AXIS * size });
}

/** A long brace over or under a formula is drawn in parts, of which the first gives its direction. */
function lyingBrace(start: Term, part: Term): Term | undefined {
  const isLevel = Math.abs(start.baseline - part.baseline) <= TOUCH * part.size;
  return isLevel && /^[⏞⏟]$/.test(start.text) && /^[⏞⏟⎴⎵]$/.test(part.text)
    ? combine(start, [start, part], {})
    : undefined;
}

function paired(before: Term, term: Term): Term | undefined {
  const gap = (term.left - before.right) / term.size;
  if (gap > TOUCH || term.right < before.left || Math.abs(term.baseline - before.baseline) > term.size)
    return undefined;
  const level = Math.abs(term.baseline - before.baseline) < TOUCH * term.size;
  const pair = before.text + term.text;
  const whole = (level && TOUCHING.get(pair)) || (gap < -OVERLAP && OVERLAPPING.get(pair));
  return whole ? asSymbol([before, term], whole) : undefined;
}

function ellipsis(dots: Term[]): Term | undefined {
  const [first, second, third] = dots as [Term, Term, Term];
  if (dots.length < 3 || !/^[.·⋅]$/.test(first.text) || dots.some(({ text }) => text !== first.text)) return undefined;
  const [across, down] = [(third.left - first.left) / 2, (third.baseline - first.baseline) / 2];
  const isEven =
    Math.hypot(second.left - first.left - across, second.baseline - first.baseline - down) < OVERLAP * first.size;
  if (!isEven || Math.hypot(across, down) > DOT_PITCH * first.size) return undefined;
  if (Math.abs(down) < OVERLAP * first.size) return asSymbol(dots, first.text === "." ? "…" : "⋯");
  return asSymbol(dots, across < widthOf(first) / 2 ? "⋮" : "⋱");
}

function functionName(before: Term, term: Term): Term | undefined {
  const name = `${before.text} ${term.text}`;
  if (!/^(?:arg (?:max|min)|lim (?:inf|sup))$/.test(name) || before.baseline !== term.baseline) return undefined;
  const latex = before.text === "lim" ? `\\lim${term.text}` : `\\operatorname*{arg\\,${term.text}}`;
  return combine(term, [before, term], { text: name, latex });
}

/** Letters and figures, which are most terms, are never part of a symbol, except for the h of ℏ and the 0 of ∅. */
const isWhole = ({ kind, text }: Term): boolean =>
  kind === "word" ||
  (kind === "number" && text !== "0") ||
  ((kind === "letter" || kind === "variable") && text !== "h");

export function assembleSymbols(parts: Term[]): Term[] {
  const terms: Term[] = [];
  for (const part of parts.map(enlarged)) {
    const before = terms.at(-1);
    if (!before || isWhole(part)) {
      terms.push(part);
      continue;
    }
    const whole =
      stacked(before, part) ?? lyingBrace(before, part) ?? paired(before, part) ?? functionName(before, part);
    const dots = whole ? undefined : ellipsis([...terms.slice(-2), part]);
    if (whole ?? dots) terms.length -= dots ? 2 : 1;
    terms.push(whole ?? dots ?? part);
    // The shaft of a long arrow is minus signs, which are known for that only at its head.
    while (terms.at(-2)?.text === "−") {
      const longer = paired(terms.at(-2)!, terms.at(-1)!);
      if (!longer) break;
      terms.splice(-2, 2, longer);
    }
  }
  return joinNegations(terms);
}

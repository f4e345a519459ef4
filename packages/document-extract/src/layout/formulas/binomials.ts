import { boundsOf, centreOf } from "../../geometry.ts";
import type { Contents } from "./fences.ts";
import { axisOf, combine, isSmaller, isTall, replaceParts, type Term } from "./term.ts";

/** In ems of the brackets. */
const MAX_OFF_CENTRE = 0.2;

/** Joins the binomials and small matrices of a line whose brackets are of the usual size: two small rows, one centred over the other. */
export function joinSmallBinomials(terms: Term[], read: (rows: Term[][]) => Contents): void {
  for (let index = 0; index < terms.length; index++) {
    const open = terms[index]!;
    if (open.text !== "(" || isTall(open)) continue;
    let end = index + 1;
    while (end < terms.length && isSmaller(terms[end]!, open)) end++;
    const [inner, close] = [terms.slice(index + 1, end), terms[end]];
    // A script of the upper row may hang below the axis, but the lower row starts further left than it ends.
    const cut = inner.findIndex(
      (term, at) =>
        at > 0 && axisOf(term) > axisOf(open) && term.left < inner[at - 1]!.right && !isSmaller(term, inner[0]!),
    );
    if (close?.text !== ")" || cut < 0 || axisOf(inner[0]!) > axisOf(open)) continue;
    const [upper, lower] = [inner.slice(0, cut), inner.slice(cut)];
    if (Math.abs(centreOf(boundsOf(upper)) - centreOf(boundsOf(lower))) > MAX_OFF_CENTRE * open.size) continue;
    const { text, latex, lines, columns, unread } = read([upper, lower]);
    const parts = [open, ...inner, close];
    const whole = combine(open, parts, {
      kind: "compound",
      text: `(${text})`,
      latex: columns > 1 ? `\\begin{pmatrix} ${latex} \\end{pmatrix}` : `\\binom{${lines.join("}{")}}`,
      unread,
    });
    replaceParts(terms, { parts, whole });
  }
}

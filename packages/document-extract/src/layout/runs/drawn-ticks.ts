import { type Box, containsPoint } from "../../geometry.ts";
import { type FormField, type PageContent, WHITE } from "../../read/page-content.ts";
import { indexRuns } from "./run-index.ts";

// In points.
const SIDE = { min: 6, max: 18 };
const SAME_EDGE = 1.2;
const LABEL_GAP = 14;
/** A page with more small shapes than this is a chart or a map. */
const MOST_SHAPES = 400;

const widthOf = (box: Box): number => box.right - box.left;
const isNear = (a: number, b: number): boolean => Math.abs(a - b) < SAME_EDGE;
const isSmall = (box: Box): boolean => widthOf(box) <= SIDE.max && box.bottom - box.top <= SIDE.max;
const isSquare = (box: Box): boolean => widthOf(box) >= SIDE.min && isNear(widthOf(box), box.bottom - box.top);
const isSame = (a: Box, b: Box): boolean => isNear(a.left, b.left) && isNear(a.top, b.top) && isNear(a.right, b.right);
const holds = (outer: Box, inner: Box): boolean =>
  containsPoint(outer, (inner.left + inner.right) / 2, (inner.top + inner.bottom) / 2);

/** The squares that have a rule along their top, their bottom and their left side. */
function ruledSquares(rules: Box[]): Box[] {
  return rules.flatMap((rule) => {
    const square = { left: rule.left, top: rule.top, right: rule.right, bottom: rule.top + widthOf(rule) };
    const isBottom = (other: Box): boolean => isSame(other, { ...square, top: square.bottom });
    const isSide = (other: Box): boolean => isSame(other, { ...square, right: square.left });
    return isSquare(square) && rules.some(isBottom) && rules.some(isSide) ? [square] : [];
  });
}

/**
 * The tick boxes of a form that was flattened or printed to PDF: small squares or circles, each just before a label.
 * Icons and legends look much the same, so boxes count only if some of their size are marked and some are empty.
 */
export function drawnTicks({ runs, rules, shades, drawings }: PageContent): FormField[] {
  const shapes = drawings.filter(isSmall);
  const sides = shapes.length > 0 ? rules.filter(isSmall) : [];
  if (shapes.length === 0 || shapes.length + sides.length > MOST_SHAPES) return [];
  const outlines = [...ruledSquares(sides), ...shapes.filter(isSquare)].sort((a, b) => widthOf(b) - widthOf(a));
  if (outlines.length < 2) return [];
  const swatches = shades.filter((shade) => shade.color !== WHITE && isSmall(shade));
  const find = indexRuns(runs);
  const ticks: FormField[] = [];
  for (const box of outlines) {
    if (ticks.some((tick) => holds(tick, box)) || swatches.some((swatch) => isSame(swatch, box))) continue;
    const line = { ...box, top: (box.top + box.bottom) / 2, bottom: box.bottom + SAME_EDGE };
    if (find(line).length > 0 || find({ ...line, right: box.right + LABEL_GAP }).length === 0) continue;
    const checked = shapes.some((mark) => holds(box, mark) && widthOf(mark) < widthOf(box) - SAME_EDGE);
    const { left, top, right, bottom } = box;
    ticks.push({ left, top, right, bottom, kind: "checkbox", name: "", value: "", checked });
  }
  return ticks.filter((tick) =>
    ticks.some((other) => other.checked !== tick.checked && isNear(widthOf(other), widthOf(tick))),
  );
}

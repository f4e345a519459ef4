import { type Box, containsPoint, widthOf } from "../../geometry.ts";
import { type FormField, type PageContent, WHITE } from "../../read/page-content.ts";
import type { Run } from "./run.ts";
import { indexRuns } from "./run-index.ts";

// In points.
const SIDE = { min: 6, max: 18 };
const SAME_EDGE = 1.2;
const LABEL_GAP = 14;
/** A page with more small shapes than this is a chart or a map. */
const MOST_SHAPES = 400;
const TYPED_MARK = /^[xX×✓✔✕✖✗✘]$/;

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

interface DrawnBox extends Box {
  /** How many shapes lie in it. Those as large as it are its own outline and fill, or the strokes of a cross. */
  shapes: number;
  hasSmallMark: boolean;
  typedMark: Run | undefined;
}

/** The small squares and circles that stand by a label, and hold no text but a cross or a tick. */
function labelledBoxes(outlines: Box[], shapes: Box[], runs: Run[]): DrawnBox[] {
  const find = indexRuns(runs);
  const boxes: DrawnBox[] = [];
  for (const box of outlines.sort((a, b) => widthOf(b) - widthOf(a))) {
    const { left, top, right, bottom } = box;
    const line = { left, top: (top + bottom) / 2, right, bottom: bottom + SAME_EDGE };
    const typed = find(line).map((index) => runs[index]!);
    if (boxes.some((other) => holds(other, box)) || typed.some((run) => !TYPED_MARK.test(run.text))) continue;
    if (find({ ...line, left: left - LABEL_GAP, right: right + LABEL_GAP }).length === typed.length) continue;
    const held = shapes.filter((shape) => holds(box, shape));
    const hasSmallMark = held.some((mark) => widthOf(mark) < widthOf(box) - SAME_EDGE);
    boxes.push({ left, top, right, bottom, shapes: held.length, hasSmallMark, typedMark: typed[0] });
  }
  return boxes;
}

/**
 * The tick boxes of a form that was flattened or printed to PDF, and the runs without the marks typed in them. Icons
 * and legends look much the same, so boxes count only if some of their size are marked and some are empty, or if each
 * is a ruled square with a cross.
 */
export function drawnTicks(
  runs: Run[],
  { rules, shades, drawings }: PageContent,
): { fields: FormField[]; runs: Run[] } {
  const shapes = drawings.filter(isSmall);
  const sides = rules.filter(isSmall);
  if (shapes.length + sides.length === 0 || shapes.length + sides.length > MOST_SHAPES) return { fields: [], runs };
  const swatches = shades.filter((shade) => shade.color !== WHITE && isSmall(shade));
  const ruled = ruledSquares(sides);
  const outlines = [...ruled, ...shapes.filter(isSquare)].filter(
    (box) => !swatches.some((swatch) => isSame(swatch, box)),
  );
  const boxes = outlines.length > 0 ? labelledBoxes(outlines, shapes.concat(swatches), runs) : [];
  const alike = (box: Box): DrawnBox[] => boxes.filter((other) => isNear(widthOf(other), widthOf(box)));
  const isCrossed = (box: DrawnBox): boolean =>
    box.shapes === 2 && !box.hasSmallMark && ruled.some((square) => isSame(square, box));
  const marked = new Set(
    boxes.filter(
      (box) =>
        box.typedMark || box.hasSmallMark || isCrossed(box) || alike(box).some((other) => other.shapes < box.shapes),
    ),
  );
  const ticks = boxes.filter(
    (box) => isCrossed(box) || alike(box).some((other) => marked.has(other) !== marked.has(box)),
  );
  const typed = new Set(ticks.map((box) => box.typedMark));
  return {
    fields: ticks.map((box) => {
      const { left, top, right, bottom } = box;
      return { left, top, right, bottom, kind: "checkbox", name: "", tooltip: "", value: "", checked: marked.has(box) };
    }),
    runs: runs.filter((run) => !typed.has(run)),
  };
}

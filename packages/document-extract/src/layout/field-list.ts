import { textOf } from "../blocks.ts";
import type { Box } from "../geometry.ts";
import type { FormField } from "../read/page-content.ts";
import type { Field } from "../types.ts";
import { looseText } from "./flow/loose-text.ts";
import { chainPieces } from "./order/pieces.ts";
import { isTick } from "./runs/form-values.ts";
import type { TextSetting } from "./runs/line-spans.ts";
import { type Run, splitRun } from "./runs/run.ts";
import { indexRuns } from "./runs/run-index.ts";

// In points.
const LABEL_REACH = 24;
const FIRST_LINE = 20;
/** What a point of distance counts on each side. Labels in a column of their own stand far to the left. */
const WEIGHTS = { before: 0.125, above: 1, below: 2, after: 4 };
const TICK_WEIGHTS = { before: 4, above: 8, below: 8, after: 1 };
const OVERHANG_WEIGHT = 0.25;
/** Beyond this many fields on a page, one is no longer checked against all the others. */
const MOST_COMPARED = 1000;
const MOST_RUNS = 100;
const LONGEST_LABEL = 500;

type Side = keyof typeof WEIGHTS;

/** The words next to a field on one side, without the blanks that are printed for it and for others. */
function printedLabel(field: FormField, others: Box[], find: (box: Box) => Run[], setting: TextSetting): string {
  const { left, top, right, bottom } = field;
  const first = Math.min(bottom - top, FIRST_LINE);
  const line = { top: top + first / 3, bottom: top + first + 2 };
  const level = others.filter((other) => other.top < line.bottom && other.bottom > line.top);
  const regions: Record<Side, Box> = {
    before: { ...line, left: Math.max(...level.map((other) => (other.right <= left ? other.right : 0))), right: left },
    after: {
      ...line,
      left: right,
      right: Math.min(...level.map((other) => (other.left >= right ? other.left : Infinity))),
    },
    above: { left, right, top: top - LABEL_REACH, bottom: line.top },
    below: { left, right, top: line.bottom, bottom: bottom + LABEL_REACH },
  };
  const weights = isTick(field) ? TICK_WEIGHTS : WEIGHTS;
  const candidates = (Object.keys(regions) as Side[]).flatMap((side) => {
    const region = regions[side];
    const isBeside = side === "before" || side === "after";
    const cut = (run: Run): Run | undefined => {
      const rest = splitRun(run, region.left)[1];
      return rest && splitRun(rest, region.right)[0];
    };
    const runs = find(region)
      .slice(0, MOST_RUNS)
      .flatMap((run) => (isBeside ? (cut(run) ?? []) : run));
    return chainPieces(runs).flatMap((piece) => {
      const text = textOf(looseText(piece.runs, setting)).replace(/^[\s_.]+|[\s_]*(?:\.{3})?[\s_]*$/g, "");
      const gap = Math.max(0, left - piece.right, piece.left - right, top - piece.bottom, piece.top - bottom);
      // A line over the field that starts far to its left is more likely the title of its section.
      const overhang = isBeside ? 0 : Math.max(0, left - piece.left) * OVERHANG_WEIGHT;
      const introduces = side === "before" && !isTick(field) && /[:：]$/.test(text);
      return text
        ? { text: text.replace(/ ?[:：]$/, ""), distance: introduces ? -1 / (gap + 1) : gap * weights[side] + overhang }
        : [];
    });
  });
  return (
    candidates
      .sort((a, b) => a.distance - b.distance)[0]
      ?.text.slice(0, LONGEST_LABEL)
      .toWellFormed() ?? ""
  );
}

/** A page's form fields as data. The printed label of an option says more than its tooltip, which its group shares. */
export function listFields(fields: FormField[], runs: Run[], page: number, setting: TextSetting): Field[] {
  const upright = runs.filter((run) => run.angle === 0);
  const finder = indexRuns(upright);
  const find = (box: Box): Run[] => finder(box).map((index) => upright[index]!);
  return fields.map((field) => {
    const { kind, name, tooltip, left, top, right, bottom } = field;
    const printed = (): string => printedLabel(field, fields.length > MOST_COMPARED ? [field] : fields, find, setting);
    const described = name.endsWith(tooltip) ? "" : tooltip;
    const label = isTick(field) ? printed() || described : described || printed();
    return {
      name,
      label,
      type: kind,
      value: isTick(field) ? field.checked : field.value,
      page,
      box: { left, top, right, bottom },
    };
  });
}

import type { FontStyle, FormField } from "../../read/page-content.ts";
import { visualText } from "./bidi.ts";
import { type Run, splitRun } from "./run.ts";
import { indexRuns } from "./run-index.ts";

export const VALUE_FONT: FontStyle = { name: "form value", bold: false, italic: false, monospace: false };

const DEFAULT_SIZE = 10;
/** How far above or below a field, in points, text may be its label. */
const LABEL_REACH = 24;
const FIRST_LINE_POINTS = 20;

export const isTick = (field: FormField): boolean => field.kind === "checkbox" || field.kind === "radio";

function shownValue(field: FormField): string {
  if (isTick(field)) return field.checked ? "[x]" : "[ ]";
  return field.value.replace(/\s+/g, " ").trim();
}

function valueRun(field: FormField, value: string, label: Run | undefined): Run {
  const size = Math.min(label?.size ?? DEFAULT_SIZE, DEFAULT_SIZE * 1.2);
  const text = visualText(value);
  const right = Math.min(field.right, field.left + (text.length * size) / 2);
  const step = (right - field.left) / text.length;
  return {
    text,
    left: field.left,
    right,
    baseline: label?.baseline ?? field.top + Math.min(field.bottom - field.top, FIRST_LINE_POINTS) / 2 + size / 3,
    size,
    angle: 0,
    font: VALUE_FONT,
    bold: false,
    color: 0,
    spaces: [...text.matchAll(/ /g)].flatMap(({ index }) => [
      field.left + index * step,
      field.left + (index + 1) * step,
    ]),
    spaceBefore: true,
    spaceAfter: true,
    artifact: false,
    markedId: -1,
  };
}

/**
 * Writes each value and tick into the page as if it had been typed there, next to its label in drawing order too. A
 * field with no text near it is labelled with its own name.
 */
export function placeFormValues(runs: Run[], fields: FormField[]): Run[] {
  const filled = fields.filter(shownValue);
  if (filled.length === 0) return runs;
  const find = indexRuns(runs);
  const valuesOfLabel = new Map<number, Run[]>();
  for (const field of filled) {
    const nearest = (top: number, bottom: number): number | undefined => {
      const distance = (index: number): number => {
        const { left, right } = runs[index]!;
        // A tick's label follows it; any other label comes first.
        const wrongSide = left > field.left !== isTick(field);
        return Math.max(0, field.left - right, left - field.right) * (wrongSide ? 4 : 1);
      };
      return find({ left: -Infinity, top, right: Infinity, bottom })
        .filter((index) => runs[index]!.angle === 0)
        .sort((a, b) => distance(a) - distance(b))[0];
    };
    const height = Math.min(field.bottom - field.top, FIRST_LINE_POINTS);
    const beside = nearest(field.top + height / 3, field.top + height + 2);
    const label = beside ?? nearest(field.top - LABEL_REACH, field.bottom + LABEL_REACH) ?? -1;
    const name = field.tooltip || field.name.split(".").at(-1)!.trim();
    const value = label < 0 && name ? `${name}: ${shownValue(field)}` : shownValue(field);
    const values = valuesOfLabel.get(label) ?? [];
    values.push(valueRun(field, value, beside === undefined ? undefined : runs[beside]));
    valuesOfLabel.set(label, values);
  }
  const placed = runs.flatMap((run, index) => {
    const values = valuesOfLabel.get(index);
    return values ? interleave(run, values) : run;
  });
  return placed.concat(valuesOfLabel.get(-1) ?? []);
}

/** One run may label several fields, as in "Name: ______ Date: ______". */
function interleave(label: Run, values: Run[]): Run[] {
  const runs: Run[] = [];
  let rest: Run | undefined = label;
  for (const value of values.sort((a, b) => a.left - b.left)) {
    const [before, after]: (Run | undefined)[] =
      rest && value.baseline === label.baseline ? splitRun(rest, value.left) : [rest];
    if (before) runs.push(before);
    runs.push(value);
    rest = after;
  }
  return rest ? [...runs, rest] : runs;
}

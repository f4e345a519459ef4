import { type Box, boundsOf, centreOf, gapX, gapY, heightOf, levelOf, widthOf } from "../../geometry.ts";
import { MOST, share } from "../statistics.ts";
import { clusterBoxes } from "./clusters.ts";
import { isNumeric, type Label, type Row } from "./labels.ts";

// What is not read across: the values over each name, the scale at its side, and a pie's slices.

/** In ems: how far under its bar a name may start, and how far over it a value may end. */
const UNDER_BAR = 2.5;
const OVER_BAR = 1;
/** How far from a name's middle its value stands, as a share of the step between names. */
const OFF_NAME = 0.3;
const LEAST_POINTS = 3;
const LEAST_SCALE_MARKS = 3;
/** A chart with more names than this prints no value for each. */
const MOST_NAMES = 100;

const byLeft = (a: Box, b: Box): number => a.left - b.left;
const offset = (a: Box, b: Box): number => Math.abs(centreOf(a) - centreOf(b));

/** Each name with the values whose anchors are nearest to it. */
function underNames(
  names: Label[],
  values: [value: Label, anchor: Box][],
  order: (a: Label, b: Label) => number,
): Row[] {
  if (names.length < 2 || names.length > MOST_NAMES || values.length === 0) return [];
  const byName = Map.groupBy(values, ([, anchor]) =>
    names.reduce((best, name) => (offset(name, anchor) < offset(best, anchor) ? name : best)),
  );
  return names.map((name) => ({
    y: names[0]!.top,
    labels: [name, ...(byName.get(name) ?? []).map(([value]) => value).sort(order)],
  }));
}

/** Upright bars stand on their names. The parts of a stacked bar are read from its foot. */
export function barColumns(bars: Box[], shades: Box[], labels: Label[], em: number): Row[] {
  const chart = boundsOf(bars);
  const under = labels.filter(
    (label) => label.top > chart.bottom - em / 2 && label.top < chart.bottom + UNDER_BAR * em && gapX(label, chart) < 0,
  );
  const top = under.reduce((least, label) => Math.min(least, label.top), Infinity);
  const names = under.filter((label) => label.top < top + em / 2).sort(byLeft);
  const stacks = new Map<Box, Box[]>();
  const values = labels.flatMap((label): [Label, Box][] => {
    if (!isNumeric(label) || levelOf(label) > chart.bottom) return [];
    const within = (reach: number): Box | undefined =>
      bars.find((bar) => offset(bar, label) < widthOf(bar) / 2 + reach);
    // A number too large for its part of a bar stands beside it.
    const bar = within(0) ?? (label.left > chart.left && label.right < chart.right ? within(em) : undefined);
    if (!bar) return [];
    // A number high over a bar is in the legend.
    const parts =
      stacks.get(bar) ?? shades.filter((shade) => offset(shade, bar) < 1 && widthOf(shade) < widthOf(bar) + 2);
    stacks.set(bar, parts);
    return [bar, ...parts].some((part) => gapY(part, label) < OVER_BAR * em) ? [[label, bar]] : [];
  });
  return underNames(names, values, (a, b) => (offset(a, b) > widthOf(a) / 2 ? byLeft(a, b) : b.top - a.top));
}

/** The points of a line have their values over the names along its foot. Numbers in rows are a grid, and are left. */
export function pointColumns(rows: Row[]): Row[] {
  const foot = rows.findLastIndex(({ labels }) => labels.length >= LEAST_POINTS);
  const names = rows[foot]?.labels.toSorted(byLeft) ?? [];
  if (names.length === 0 || names.length > MOST_NAMES) return [];
  const step = offset(names[0]!, names.at(-1)!) / (names.length - 1);
  const above = rows.slice(0, foot);
  const numbers = above.flatMap(({ labels }) => labels.filter(isNumeric));
  const values = numbers.filter((number) => names.some((name) => offset(name, number) < OFF_NAME * step));
  const isGrid = above.some(({ labels }) => labels.filter(isNumeric).length >= names.length);
  if (isGrid || values.length < names.length || values.length < MOST * numbers.length) return [];
  return underNames(
    names,
    values.map((value) => [value, value]),
    (a, b) => a.top - b.top,
  );
}

const valueOf = ({ phrases }: Label): number => Number(phrases[0]!.text.replace(/[−–]/, "-").replace(/[^\d.-]/g, ""));

/** Numbers that fall in equal steps down an axis. They belong to no label that happens to be level with them. */
export function scales(labels: Label[]): Row[] {
  const numbers = labels.filter(isNumeric).map((label) => ({ ...label, top: 0, bottom: 0, label }));
  const columns = clusterBoxes(numbers, 0).map(({ items }) => items.map(({ label }) => label));
  // Panels one over another each start their scale again.
  const falling = columns.flatMap((column) => {
    const runs: Label[][] = [];
    for (const mark of column.sort((a, b) => a.top - b.top)) {
      const last = runs.at(-1)?.at(-1);
      if (last && valueOf(mark) < valueOf(last)) runs.at(-1)!.push(mark);
      else runs.push([mark]);
    }
    return runs;
  });
  return falling.flatMap((marks) => {
    if (marks.length < LEAST_SCALE_MARKS) return [];
    const steps = marks.slice(1).map((mark, index) => valueOf(marks[index]!) - valueOf(mark));
    const step = steps[steps.length >> 1]!;
    const isEven = share(steps, (other) => Math.abs(other - step) < step / 100) > MOST;
    return isEven ? { y: marks[0]!.top, labels: marks } : [];
  });
}

/** A pie's shares each follow the name beside their slice. Where a legend has the names, the shares are a row apart. */
export function slices(labels: Label[]): Row[] {
  const shares = labels.filter((label) => isNumeric(label) && label.phrases[0]!.text.endsWith("%"));
  const total = shares.reduce((sum, label) => sum + valueOf(label), 0);
  if (shares.length < 2 || labels.length > MOST_NAMES || Math.abs(total - 100) > shares.length / 2) return [];
  const names = labels.filter((label) => !isNumeric(label));
  const distance = (a: Box, b: Box): number => Math.hypot(centreOf(a) - centreOf(b), levelOf(a) - levelOf(b));
  const nearest = (label: Label, among: Label[]): Label | undefined =>
    among.toSorted((a, b) => distance(label, a) - distance(label, b))[0];
  const pairs = shares.map((label) => [nearest(label, names), label] as const);
  const arePaired = pairs.every(([name, label]) => name && nearest(name, shares) === label);
  if (arePaired) return pairs.map(([name, label]) => ({ y: name!.top, labels: [name!, label] }));
  // Shares in a column are a list, which reads across.
  const isList = shares.every((label) => gapX(label, shares[0]!) < 0);
  return isList ? [] : [{ y: boundsOf(shares).top, labels: shares }];
}

/** Level bars that lie close together share the one name beside them, which only the middle one is level with. */
export function barGroups(bars: Box[], labels: Label[]): Row[] {
  if (bars.length > MOST_NAMES) return [];
  return clusterBoxes(bars, heightOf(bars[0]!) / 4).flatMap((group) => {
    const level = labels.filter((label) => levelOf(label) > group.top && levelOf(label) < group.bottom);
    const [name, another] = level.filter((label) => label.right <= group.left + 1);
    if (group.items.length < 2 || !name || another) return [];
    const values = level.filter((label) => label !== name && isNumeric(label)).sort((a, b) => a.top - b.top);
    return values.length <= group.items.length ? { y: levelOf(group), labels: [name, ...values] } : [];
  });
}

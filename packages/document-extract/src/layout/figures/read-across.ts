import { textOf } from "../../blocks.ts";
import { type Box, unite } from "../../geometry.ts";
import { looseText } from "../flow/loose-text.ts";
import { isMostlyRtl } from "../text/bidi.ts";
import type { TextSetting } from "../text/line-spans.ts";
import { startsInLowerCase } from "../text/scripts.ts";
import type { Bars } from "./bars.ts";
import { boundsOf, gapX, heightOf, middleX, middleY, widthOf } from "./boxes.ts";
import { isNumber, type Phrase } from "./wording.ts";

/** A phrase, or several that are one text wrapped. */
interface Label extends Box {
  phrases: Phrase[];
}

// In ems.
/** Lines further apart are labels of their own. */
const WRAP_PITCH = 1.45;
/** How far out of line the middles of one row's labels may be. */
const ROW_TOLERANCE = 0.55;
/** How far under its bar a label may start. */
const UNDER_BAR = 2.5;

const isNumeric = ({ phrases }: Label): boolean => phrases.every(isNumber);

/** A bar's wrapped name has its number level with its middle. Names of their own each have one level with them. */
function wraps(above: Phrase, phrase: Phrase, hasNumberAt: (y: number) => boolean): boolean {
  const { size, text } = phrase;
  if (isNumber(above) || isNumber(phrase) || phrase.baseline - above.baseline > WRAP_PITCH * size) return false;
  if (startsInLowerCase(text) && !startsInLowerCase(above.text)) return true;
  const levelled = Number(hasNumberAt(middleY(above))) + Number(hasNumberAt(middleY(phrase)));
  if (levelled === 2) return false;
  if (hasNumberAt((middleY(above) + middleY(phrase)) / 2) || phrase.passage.role !== "label") return true;
  const isCentred = Math.abs(middleX(above) - middleX(phrase)) < size / 4 && Math.abs(above.left - phrase.left) > 1;
  return isCentred || (phrase.runs[0]!.bold && above.runs[0]!.bold) || /[-,/]$/.test(above.text);
}

function labelsOf(phrases: Phrase[]): Label[] {
  const levels = new Set(phrases.filter(isNumber).map((number) => Math.round(middleY(number))));
  const hasNumberAt = (y: number): boolean => [-2, -1, 0, 1, 2].some((step) => levels.has(Math.round(y) + step));
  return [...Map.groupBy(phrases, ({ passage }) => passage).values()].flatMap((lines) => {
    const labels: Label[] = [];
    for (const phrase of lines) {
      const last = labels.at(-1);
      if (last && wraps(last.phrases.at(-1)!, phrase, hasNumberAt))
        Object.assign(last, unite(last, phrase)).phrases.push(phrase);
      else labels.push({ ...boundsOf([phrase, phrase]), phrases: [phrase] });
    }
    return labels;
  });
}

interface Row {
  /** Where it stands among the rows. */
  y: number;
  labels: Label[];
}

function rowsOf(labels: Label[], rtl: boolean): Row[] {
  const rows: Row[] = [];
  for (const label of labels.toSorted((a, b) => middleY(a) - middleY(b))) {
    const row = rows.at(-1);
    const { size } = label.phrases[0]!;
    const reach = Math.max(
      ROW_TOLERANCE * size,
      Math.min(size, heightOf(row?.labels[0] ?? label) / 2),
      Math.min(size, heightOf(label) / 2),
    );
    if (row && middleY(label) - row.y < reach) row.labels.push(label);
    else rows.push({ y: middleY(label), labels: [label] });
  }
  for (const row of rows) row.labels.sort((a, b) => (rtl ? b.right - a.right : a.left - b.left));
  return rows;
}

/** Upright bars stand on their labels, so each label is followed by the numbers over it. */
function columnsOf(bars: Box[], labels: Label[], em: number): Row[] {
  const chart = boundsOf(bars);
  const under = labels.filter(
    (label) => label.top > chart.bottom - em / 2 && label.top < chart.bottom + UNDER_BAR * em && gapX(label, chart) < 0,
  );
  const top = Math.min(...under.map((label) => label.top));
  const names = under.filter((label) => label.top < top + em / 2).sort((a, b) => a.left - b.left);
  if (names.length < 2) return [];
  const rows = names.map((): Row => ({ y: top, labels: [] }));
  const nearest = (box: Box): number =>
    names.reduce(
      (best, name, index) =>
        Math.abs(middleX(name) - middleX(box)) < Math.abs(middleX(names[best]!) - middleX(box)) ? index : best,
      0,
    );
  for (const label of labels) {
    if (!isNumeric(label) || middleY(label) > chart.bottom) continue;
    // A number too large for its part of a bar stands beside it.
    const isAt = (own: Box, reach: number): boolean =>
      Math.abs(middleX(own) - middleX(label)) < widthOf(own) / 2 + reach;
    const bar =
      bars.find((own) => isAt(own, 0)) ??
      bars.find((own) => label.left > chart.left && isAt(own, em) && label.right < chart.right);
    if (bar) rows[nearest(bar)]!.labels.push(label);
  }
  if (rows.every((row) => row.labels.length === 0)) return [];
  for (const [index, row] of rows.entries()) {
    row.labels.sort((a, b) => (gapX(a, b) > 0 ? a.left - b.left : b.top - a.top)).unshift(names[index]!);
  }
  return rows;
}

/** The words of a figure, a row of labels at a time, so that a bar's numbers follow its name. */
export function readAcross(phrases: Phrase[], bars: Bars[], em: number, setting: TextSetting): string[][] {
  let labels = labelsOf(phrases);
  const rows: Row[] = [];
  const upright = bars.filter((set) => set.upright).flatMap(({ boxes }) => boxes);
  for (const based of Map.groupBy(upright, (bar) => Math.round(bar.bottom)).values()) {
    const columns = based.length > 1 ? columnsOf(based, labels, em) : [];
    const placed = new Set(columns.flatMap((column) => column.labels));
    labels = labels.filter((label) => !placed.has(label));
    rows.push(...columns);
  }
  // An axis title runs past many rows, and belongs to none.
  const { titles = [], level = [] } = Object.groupBy(labels, (label) =>
    label.phrases[0]!.turned && heightOf(label) > widthOf(label) ? "titles" : "level",
  );
  const rtl = setting.hasRtl && isMostlyRtl(phrases.flatMap(({ runs }) => runs));
  return [...rows, ...rowsOf(level, rtl), ...rowsOf(titles, rtl).map((row) => ({ ...row, y: Infinity }))]
    .sort((a, b) => a.y - b.y || 0)
    .map((row) =>
      row.labels
        .map((label) =>
          textOf(
            looseText(
              label.phrases.flatMap(({ runs }) => runs),
              setting,
            ),
          ),
        )
        .filter(Boolean),
    )
    .filter((row) => row.length > 0);
}

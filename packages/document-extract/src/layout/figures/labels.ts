import { type Box, boundsOf, centreOf, heightOf, levelOf, unite } from "../../geometry.ts";
import { startsInLowerCase } from "../text/scripts.ts";
import { isNumber, type Phrase } from "./wording.ts";

/** A phrase, or several that are one text wrapped. */
export interface Label extends Box {
  phrases: Phrase[];
}

// In ems.
/** Lines further apart are labels of their own. */
const WRAP_PITCH = 1.45;
/** How far out of line the middles of one row's labels may be. */
const ROW_TOLERANCE = 0.55;

export const isNumeric = ({ phrases }: Label): boolean => phrases.every(isNumber);

/** A bar's wrapped name has its number level with its middle. Names of their own each have one level with them. */
function wraps(above: Phrase, phrase: Phrase, hasNumberAt: (y: number) => boolean): boolean {
  const { size, text } = phrase;
  if (isNumber(above) || isNumber(phrase) || phrase.baseline - above.baseline > WRAP_PITCH * size) return false;
  if (startsInLowerCase(text) && !startsInLowerCase(above.text)) return true;
  const levelled = Number(hasNumberAt(levelOf(above))) + Number(hasNumberAt(levelOf(phrase)));
  if (levelled === 2) return false;
  if (hasNumberAt((levelOf(above) + levelOf(phrase)) / 2) || phrase.passage.role !== "label") return true;
  const isCentred = Math.abs(centreOf(above) - centreOf(phrase)) < size / 4 && Math.abs(above.left - phrase.left) > 1;
  return isCentred || (phrase.runs[0]!.bold && above.runs[0]!.bold) || /[-,/]$/.test(above.text);
}

export function labelsOf(phrases: Phrase[]): Label[] {
  const levels = new Set(phrases.filter(isNumber).map((number) => Math.round(levelOf(number))));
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

export interface Row {
  /** Where it stands among the rows. */
  y: number;
  labels: Label[];
}

export function rowsOf(labels: Label[], rtl: boolean): Row[] {
  const rows: Row[] = [];
  for (const label of labels.toSorted((a, b) => levelOf(a) - levelOf(b))) {
    const row = rows.at(-1);
    const { size } = label.phrases[0]!;
    const reach = Math.max(
      ROW_TOLERANCE * size,
      Math.min(size, heightOf(row?.labels[0] ?? label) / 2),
      Math.min(size, heightOf(label) / 2),
    );
    if (row && levelOf(label) - row.y < reach) row.labels.push(label);
    else rows.push({ y: levelOf(label), labels: [label] });
  }
  for (const row of rows) row.labels.sort((a, b) => (rtl ? b.right - a.right : a.left - b.left));
  return rows;
}

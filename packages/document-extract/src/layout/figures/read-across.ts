import { textOf } from "../../blocks.ts";
import { type Box, heightOf, widthOf } from "../../geometry.ts";
import { looseText } from "../flow/loose-text.ts";
import { isMostlyRtl } from "../runs/bidi.ts";
import type { TextSetting } from "../runs/line-spans.ts";
import type { Bars } from "./bars.ts";
import { barColumns, barGroups, pointColumns, scales, slices } from "./columns.ts";
import { type Label, labelsOf, type Row, rowsOf } from "./labels.ts";
import type { Phrase } from "./wording.ts";

/** An axis title runs past many rows, and belongs to none. */
const isAxisTitle = (label: Label): boolean => label.phrases[0]!.turned && heightOf(label) > widthOf(label);

/** The words of a figure, a row of labels at a time, so that a bar's numbers follow its name. */
export function readAcross(
  phrases: Phrase[],
  bars: Bars[],
  shades: Box[],
  em: number,
  setting: TextSetting,
): string[][] {
  const rtl = setting.hasRtl && isMostlyRtl(phrases.flatMap(({ runs }) => runs));
  let labels = labelsOf(phrases);
  let rows: Row[] = [];
  const take = (taken: Row[]): void => {
    const placed = new Set(taken.flatMap((row) => row.labels));
    labels = labels.filter((label) => !placed.has(label));
    rows = rows.concat(taken);
  };

  const upright = bars.filter((set) => set.upright).flatMap(({ boxes }) => boxes);
  for (const based of Map.groupBy(upright, (bar) => Math.round(bar.bottom)).values()) {
    if (based.length > 1) take(barColumns(based, shades, labels, em));
  }
  for (const { boxes } of bars.filter((set) => !set.upright)) take(barGroups(boxes, labels));
  take(rowsOf(labels.filter(isAxisTitle), rtl).map((row) => ({ ...row, y: Number.MAX_VALUE })));
  if (bars.every((set) => set.upright)) take(scales(labels));
  if (bars.length === 0) take(slices(labels));
  if (bars.length === 0) take(pointColumns(rowsOf(labels, rtl)));
  take(rowsOf(labels, rtl));

  const read = (label: Label): string =>
    textOf(
      looseText(
        label.phrases.flatMap(({ runs }) => runs),
        setting,
      ),
    );
  return rows
    .sort((a, b) => a.y - b.y)
    .map((row) => row.labels.map(read).filter(Boolean))
    .filter((row) => row.length > 0);
}

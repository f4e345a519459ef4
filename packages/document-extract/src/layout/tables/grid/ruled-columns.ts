import { centreOf } from "../../../geometry.ts";
import { MOST, share } from "../../statistics.ts";
import { type Column, findColumns, mergeColumns, rangeOf, weighGaps } from "../parts/columns.ts";
import { DOUBLE_RULE, type Region } from "../parts/region.ts";
import { isNumber, type TextLine } from "../parts/text-lines.ts";
import { isAside, isMarker, isValue } from "../parts/wording.ts";

const MIN_PARTED = 2;
const MAX_HEADING_LINES = 5;

/** Rules may part only groups of columns. White space then parts the numbers within a group. */
function subdivide(column: Column, lines: TextLine[], isOpen: boolean): Column[] {
  if (lines.filter((line) => line.phrases.length > 1).length < 2) return [column];
  const found = findColumns(lines);
  const gaps = weighGaps(found, lines);
  const headings = weighGaps(
    found,
    lines.slice(0, MAX_HEADING_LINES).filter(({ phrases }) => !phrases.some(isNumber) && !isMarker(phrases[0]!.text)),
  );
  const texts = Map.groupBy(
    lines.flatMap((line) => line.phrases),
    (phrase) => rangeOf(found, phrase).first,
  );
  const mostly = (index: number, test: (text: string) => boolean): boolean =>
    share(texts.get(index) ?? [], ({ text }) => test(text)) > MOST;
  const parts = mergeColumns(found, (gap) => {
    const { parted, crossed } = gaps[gap]!;
    const numbers = mostly(gap + 1, isValue);
    if (parted < MIN_PARTED || parted <= (numbers ? crossed : 2 * crossed)) return false;
    if (headings[gap]!.parted > 0) return numbers || isOpen || 2 * parted > lines.length;
    // Under one heading, a count and its share in brackets are one cell.
    return numbers && (isOpen || !mostly(gap + 1, isAside));
  });
  const edges = parts.slice(1).map((part, index) => (parts[index]!.right + part.left) / 2);
  return [column.left, ...edges].map((left, index) => ({ left, right: edges[index] ?? column.right }));
}

/** The stretches between vertical rules that hold some text of their own. Together they fill the region's width. */
export function ruledColumns({ box, verticals, lines }: Region): Column[] {
  const cells: Column[] = [{ left: box.left, right: box.right }];
  for (const { at } of verticals) {
    const last = cells.at(-1)!;
    if (at - last.left < DOUBLE_RULE || box.right - at < DOUBLE_RULE) continue;
    last.right = at;
    cells.push({ left: at, right: box.right });
  }
  const contents = cells.map((): TextLine[] => []);
  for (const line of lines) {
    const { baseline, size } = line;
    let index = 0;
    for (const phrase of line.phrases) {
      while (index < cells.length - 1 && cells[index]!.right < centreOf(phrase)) index++;
      if (phrase.left < cells[index]!.left - size || phrase.right > cells[index]!.right + size) continue;
      const last = contents[index]!.at(-1);
      if (last?.baseline === baseline) last.phrases.push(phrase);
      else contents[index]!.push({ phrases: [phrase], baseline, size });
    }
  }
  return cells.flatMap((cell, index) =>
    contents[index]!.length > 0 ? subdivide(cell, contents[index]!, cells.length <= 2) : [],
  );
}

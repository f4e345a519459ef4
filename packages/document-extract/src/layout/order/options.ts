import { type Box, unite } from "../../geometry.ts";
import { groupLines, type Stretch } from "../runs/group-lines.ts";
import { byLeft, sortBy } from "../sort-by.ts";
import { groupPiece, type Piece, withGroups } from "./pieces.ts";

/** A number after any tick box. */
const LEADING = /^(?:\[.\] |[^\w\s(] )?\(?(\d{1,2})(?:[.)]|(?= )|$)/;
const TRAILING = /(?:^|[ .…])(\d{1,2})$/;
const WORD = /\p{L}{2}/u;
const MOST_IN_COLUMN = 12;
const FEWEST_OPTIONS = 3;
const MOST_PARTS = 3;
// In ems.
const MAX_PITCH = 3;
const INDENT = 0.5;
const SAME_COLUMN = 1.5;

/** Answers that are numbered down one column and on in the next. They fill the lines from `start` to before `end`. */
interface OptionGroup<Item> {
  start: number;
  end: number;
  /** In the order of their numbers. */
  options: Item[][];
}

type NumberOf<Item> = (items: Item[]) => number;

/** Cuts a line into options of equally many parts, whose numbers rise by two or more. */
function firstOptions<Item>(line: Item[], numberOf: NumberOf<Item>): Item[][] | undefined {
  for (let parts = 1; parts <= MOST_PARTS && 2 * parts <= line.length; parts++) {
    if (line.length % parts !== 0) continue;
    const options = Array.from({ length: line.length / parts }, (_, at) => line.slice(at * parts, (at + 1) * parts));
    const steps = options.slice(1).map((option, at) => numberOf(option) - numberOf(options[at]!));
    if (steps.every((step) => step > 1 && step <= MOST_IN_COLUMN)) return options;
  }
  return undefined;
}

function groupAt<Item extends Stretch>(
  lines: Item[][],
  start: number,
  numberOf: NumberOf<Item>,
): OptionGroup<Item> | undefined {
  const heads = firstOptions(lines[start]!, numberOf);
  if (!heads) return undefined;
  const columns = heads.map((head) => [head]);
  const numbers = heads.map(numberOf);
  const { size } = heads[0]![0]!;
  const columnAt = (x: number): number =>
    heads.findLastIndex(([head], at) => at === 0 || head!.left - SAME_COLUMN * size <= x);
  let end = start + 1;
  for (; end < lines.length; end++) {
    const line = lines[end]!;
    if (line[0]!.baseline - lines[end - 1]![0]!.baseline > MAX_PITCH * size) break;
    const parts = [...Map.groupBy(line, ({ left }) => columnAt(left))];
    const isNext = (at: number, items: Item[]): boolean => {
      const next = numbers[at]! + columns[at]!.length;
      return numberOf(items) === next && next !== numbers[at + 1];
    };
    const wraps = (at: number, [first]: Item[]): boolean => first!.left > heads[at]![0]!.left + INDENT * size;
    if (!parts.every(([at, items]) => isNext(at, items) || wraps(at, items))) break;
    for (const [at, items] of parts) {
      if (isNext(at, items)) columns[at]!.push(items);
      else columns[at]!.at(-1)!.push(...items);
    }
  }
  const isWhole = numbers.slice(1).every((number, at) => number === numbers[at]! + columns[at]!.length);
  return isWhole ? { start, end, options: columns.flat() } : undefined;
}

/** Finds the options of a form's questions among lines, each of which lists its items from left to right. */
export function findOptions<Item extends Stretch>(
  lines: Item[][],
  textOf: (item: Item) => string,
): OptionGroup<Item>[] {
  const readers = [LEADING, TRAILING].map(
    (pattern): NumberOf<Item> =>
      (items) => {
        const text = items.map(textOf).join(" ");
        return Number(WORD.test(text) ? pattern.exec(text)?.[1] : undefined);
      },
  );
  const groups: OptionGroup<Item>[] = [];
  for (let start = 0; start < lines.length - 1; start++) {
    if (lines[start]!.length < 2) continue;
    const texts = lines[start]!.map(textOf);
    if (texts.filter((text) => WORD.test(text)).length < 2 || texts.filter((text) => /\d/.test(text)).length < 2)
      continue;
    const group = groupAt(lines, start, readers[0]!) ?? groupAt(lines, start, readers[1]!);
    if (!group) continue;
    groups.push(group);
    start = group.end - 1;
  }
  return groups;
}

/** Makes one piece of each question's options, in which each option is read apart from the others. */
export function gatherOptions(pieces: Piece[]): Piece[] {
  const mayBeNumbered = ({ runs }: Piece): boolean =>
    runs.length > 0 && (LEADING.test(runs[0]!.text) || TRAILING.test(runs.at(-1)!.text.slice(-3)));
  if (pieces.filter(mayBeNumbered).length < FEWEST_OPTIONS) return pieces;
  const lines = groupLines(pieces.filter(({ runs }) => runs.length > 0)).map(({ items }) => sortBy(items, byLeft));
  const groups = findOptions(lines, ({ runs }) => runs.map(({ text }) => text).join(" "));
  return withGroups(
    pieces,
    groups.map(({ options }) => groupPiece(options.flat().reduce<Box>(unite, options[0]![0]!), options)),
  );
}

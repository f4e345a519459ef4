import { type Box, unite } from "../../geometry.ts";
import { groupLines, type Stretch } from "../runs/group-lines.ts";
import { byLeft, sortBy } from "../sort-by.ts";
import { groupPiece, type Piece, withGroups } from "./pieces.ts";

/** A number after any tick box. */
const LEADING = /^(?:\[.\] |[^\w\s(] )?\(?(\d{1,2})(?:[.)]|(?= )|$)/;
const TRAILING = /(?:^|[ .…])(\d{1,2})$/;
const TICK_BOX = /^(?:\[[ x]\]|[☐☑☒])/;
/** A tick box, and words with no other box among them. */
const TICK = new RegExp(`${TICK_BOX.source} ?\\p{L}[^[☐☑☒]*$`, "u");
const MARK = /[\d[☐☑☒]/;
const WORD = /\p{L}{2}/u;
const MOST_IN_COLUMN = 12;
const FEWEST_OPTIONS = 3;
/** A longer list, such as one of references, fills the columns of a page. */
const MOST_LINES = 30;
const MOST_PARTS = 3;
// In ems.
const MAX_PITCH = 3;
const INDENT = 0.5;
const SAME_COLUMN = 1.5;

/** The answers to one question, set in columns. They fill the lines from `start` to before `end`. */
interface OptionGroup<Item> {
  start: number;
  end: number;
  /** Column by column. */
  options: Item[][];
}

/** A way of marking options. Each test is given the texts of the options so far, column by column. */
interface Marking {
  opens(firstRow: string[]): boolean;
  isNext(text: string, columns: string[][], column: number): boolean;
  isWhole(columns: string[][]): boolean;
}

/** The numbers go down one column and on in the next. */
function numbered(pattern: RegExp): Marking {
  const numberOf = (text = ""): number => Number(WORD.test(text) ? pattern.exec(text)?.[1] : undefined);
  const after = (column: string[]): number => numberOf(column[0]) + column.length;
  return {
    opens: (row) =>
      row.slice(1).every((text, at) => {
        const step = numberOf(text) - numberOf(row[at]);
        return step > 1 && step <= MOST_IN_COLUMN;
      }),
    isNext: (text, columns, at) =>
      numberOf(text) === after(columns[at]!) && numberOf(text) !== numberOf(columns[at + 1]?.[0]),
    isWhole: (columns) => columns.slice(1).every(([first], at) => numberOf(first) === after(columns[at]!)),
  };
}

/** Each has a tick box. Rows that repeat their words, such as Yes and No, answer questions of their own. */
const TICKED: Marking = {
  opens: (row) => row.every((text) => TICK.test(text)),
  isNext: (text) => TICK.test(text),
  isWhole: (columns) =>
    columns.every(({ length }) => length > 1) &&
    new Set(columns.flat().map((text) => text.replace(TICK_BOX, ""))).size === columns.flat().length,
};

const MARKINGS = [numbered(LEADING), numbered(TRAILING), TICKED];

/** One way to cut a line into options. */
interface Cut<Item> {
  options: Item[][];
  texts: string[];
}

/** The cuts that give each option equally many parts. The last may have fewer: a wider number can reach its words. */
function cutsOf<Item>(line: Item[], texts: string[]): Cut<Item>[] {
  const cuts: Cut<Item>[] = [];
  for (let parts = 1; parts <= MOST_PARTS && parts < line.length; parts++) {
    const cut: Cut<Item> = { options: [], texts: [] };
    for (let at = 0; at < line.length; at += parts) {
      cut.options.push(line.slice(at, at + parts));
      cut.texts.push(texts.slice(at, at + parts).join(" "));
    }
    cuts.push(cut);
  }
  return cuts;
}

function groupAt<Item extends Stretch>(
  lines: Item[][],
  start: number,
  cuts: Cut<Item>[],
  marking: Marking,
  textOf: (items: Item[]) => string,
): OptionGroup<Item> | undefined {
  const cut = cuts.find(({ texts }) => marking.opens(texts));
  if (!cut) return undefined;
  const heads = cut.options;
  const columns = heads.map((head) => [head]);
  const texts = cut.texts.map((text) => [text]);
  const { size } = heads[0]![0]!;
  const columnAt = (x: number): number =>
    heads.findLastIndex(([head], at) => at === 0 || head!.left - SAME_COLUMN * size <= x);
  const isNext = (at: number, items: Item[]): boolean => marking.isNext(textOf(items), texts, at);
  const wraps = (at: number, [first]: Item[]): boolean => first!.left > heads[at]![0]!.left + INDENT * size;
  let end = start + 1;
  for (; end < lines.length; end++) {
    if (end - start > MOST_LINES) return undefined;
    const line = lines[end]!;
    if (line[0]!.baseline - lines[end - 1]![0]!.baseline > MAX_PITCH * size) break;
    const parts = [...Map.groupBy(line, ({ left }) => columnAt(left))];
    if (!parts.every(([at, items]) => isNext(at, items) || wraps(at, items))) break;
    for (const [at, items] of parts) {
      if (isNext(at, items)) {
        columns[at]!.push(items);
        texts[at]!.push(textOf(items));
      } else columns[at]!.at(-1)!.push(...items);
    }
  }
  return marking.isWhole(texts) ? { start, end, options: columns.flat() } : undefined;
}

/** Finds the options of a form's questions among lines, each of which lists its items from left to right. */
export function findOptions<Item extends Stretch>(
  lines: Item[][],
  textOf: (item: Item) => string,
): OptionGroup<Item>[] {
  const joined = (items: Item[]): string => items.map(textOf).join(" ");
  const groups: OptionGroup<Item>[] = [];
  for (let start = 0; start < lines.length - 1; start++) {
    if (lines[start]!.length < 2) continue;
    const texts = lines[start]!.map(textOf);
    if ([WORD, MARK].some((pattern) => texts.filter((text) => pattern.test(text)).length < 2)) continue;
    const cuts = cutsOf(lines[start]!, texts);
    let group: OptionGroup<Item> | undefined;
    for (const marking of MARKINGS) group ??= groupAt(lines, start, cuts, marking, joined);
    if (!group) continue;
    groups.push(group);
    start = group.end - 1;
  }
  return groups;
}

/** Makes one piece of each question's options, in which each option is read apart from the others. */
export function gatherOptions(pieces: Piece[]): Piece[] {
  const mayBeMarked = ({ runs }: Piece): boolean =>
    runs.length > 0 &&
    (LEADING.test(runs[0]!.text) || TICK_BOX.test(runs[0]!.text) || TRAILING.test(runs.at(-1)!.text.slice(-3)));
  if (pieces.filter(mayBeMarked).length < FEWEST_OPTIONS) return pieces;
  const lines = groupLines(pieces.filter(({ runs }) => runs.length > 0)).map(({ items }) => sortBy(items, byLeft));
  const groups = findOptions(lines, ({ runs }) => runs.map(({ text }) => text).join(" "));
  return withGroups(
    pieces,
    groups.map(({ options }) => groupPiece(options.flat().reduce<Box>(unite, options[0]![0]!), options)),
  );
}

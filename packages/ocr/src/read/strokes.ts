import { type Bitmap, rowOf } from "../image/bitmap.ts";
import { narrowestOf, scriptOf } from "./scripts.ts";
import { INK_LEVEL } from "./words.ts";

/** In its own heights. A shorter line gives the engine too little context to be narrowed. */
const LONG_LINE = 3;
/** The engine tells no more strokes than this apart, so condensed type is not narrowed. */
const DENSEST = 5.8;

interface Strokes {
  /** In pixels, of the whole picture. */
  height: number;
  /** How many strokes are crossed from left to right, in all rows together, for each column. */
  across: number;
  /** How many are crossed from top to bottom, in a column that has ink. */
  down: number;
  /** Their mean breadth, in the heights of the ink. */
  breadth: number;
  /** The share of the columns that have ink. */
  cover: number;
}

/**
 * What print in a script looks like, from thin to bold and down to the smallest that can be read. More than half of
 * the icons, bars and blurs that English makes nothing of fall outside it, and so are not tried in that script.
 */
const LOOKS: Record<string, (strokes: Strokes) => boolean> = {
  Han: ({ height, down, breadth, cover }) => height >= 17 && down >= 1.3 && breadth <= 0.28 && cover >= 0.5,
  Thai: ({ height, across, down, breadth, cover }) =>
    height >= 14 && down >= 1.1 && across >= 1.2 && breadth <= 0.36 && cover <= 0.9,
};
/** In any script. */
const LETTERS = { across: 0.9, breadth: 0.36 };

function crossingsIn(row: Uint8Array): number {
  let count = 0;
  for (let x = 1; x < row.length; x++) if (row[x]! < INK_LEVEL && row[x - 1]! >= INK_LEVEL) count++;
  return count;
}

/** Adds a row's ink to that of each column, and gives how many strokes start in it. */
function addRow(columns: Int32Array, row: Uint8Array, above: Uint8Array): number {
  let starts = 0;
  for (let x = 0; x < row.length; x++) {
    if (row[x]! >= INK_LEVEL) continue;
    columns[x]!++;
    if (above[x]! >= INK_LEVEL) starts++;
  }
  return starts;
}

function strokesOf(line: Bitmap): Strokes {
  const { width, height } = line;
  const inkByColumn = new Int32Array(width);
  let [across, down, rows] = [0, 0, 0];
  for (let y = 1; y < height; y++) {
    const crossings = crossingsIn(rowOf(line, y));
    across += crossings;
    down += addRow(inkByColumn, rowOf(line, y), rowOf(line, y - 1));
    if (crossings > 0) rows++;
  }
  const ink = inkByColumn.reduce((total, own) => total + own, 0);
  const columns = inkByColumn.filter(Boolean).length;
  const breadth = (2 * ink) / (across + down) / rows;
  return { height, across: across / width, down: down / columns, breadth, cover: columns / width };
}

/** Whether the ink leaves any chance that the line is in this language. It takes far less time than reading. */
export const mayBeIn = (line: Bitmap, language: string): boolean =>
  LOOKS[scriptOf(language)]?.(strokesOf(line)) ?? true;

/** Whether the line has the fine upright strokes of letters, and is no row of icons or bars. */
export function hasLetters(line: Bitmap): boolean {
  const { across, breadth } = strokesOf(line);
  return across >= LETTERS.across && breadth <= LETTERS.breadth;
}

/** The share of its width at which a line reads as well. */
export function narrowingOf(line: Bitmap, language: string): number {
  const { width, height } = line;
  if (width <= LONG_LINE * height) return 1;
  const crossings = [0.4, 0.5, 0.6].map((share) => crossingsIn(rowOf(line, Math.floor(share * height))));
  // Ordinary type has about four strokes in a length equal to its height.
  const density = (Math.max(...crossings) * height) / width;
  return Math.min(1, Math.max(narrowestOf(language), density / DENSEST));
}

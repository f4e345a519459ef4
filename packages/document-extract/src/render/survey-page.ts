import { areaOf, type Box, intersect, thicknessOf } from "../geometry.ts";
import { type PageContent, type TextRun, WHITE } from "../read/page-content.ts";

/** The page is measured on a grid of this many rows and columns, a row being the bits of one integer. */
const GRID = 32;
/** A path around this much of the page is a frame or a backdrop, not a figure. */
const FRAME_SHARE = 0.25;
/** In points: how far outside the box of a table its rules may be. */
const TABLE_PADDING = 12;
const SMALL_TYPE_SHARE = 0.1;
const SIZE_STEPS_PER_POINT = 2;

/** What is on a page, as far as it bears on whether the page needs an image and how large. */
export interface PageSurvey {
  width: number;
  height: number;
  garbled: boolean;
  characters: number;
  ocrCharacters: number;
  /** Paths of every kind, and how many of them are neither rules nor boxes. */
  marks: number;
  drawings: number;
  /** Shares of the page, from 0 to 1. */
  pictureShare: number;
  drawingShare: number;
  /** Pictures in bands of the page that have no text. */
  barePictureShare: number;
  /** The share of the page's height that has text. */
  textBandShare: number;
  /** The resolution of the largest picture, in dots to the point. */
  pictureDensity: number;
  /** In points, or 0 on a page with no text: what a tenth of the text is no larger than, and half of it. */
  smallType: number;
  usualType: number;
}

function cover(grid: Int32Array, box: Box, page: PageContent): void {
  const left = Math.max(0, Math.floor((box.left / page.width) * GRID));
  const right = Math.min(GRID, Math.ceil((box.right / page.width) * GRID));
  if (!(left < right)) return;
  const columns = (-1 >>> (GRID - (right - left))) << left;
  const bottom = Math.min(GRID, Math.ceil((box.bottom / page.height) * GRID));
  for (let row = Math.max(0, Math.floor((box.top / page.height) * GRID)); row < bottom; row++) {
    grid[row] = (grid[row] as number) | columns;
  }
}

function shareOf(grid: Int32Array): number {
  let cells = 0;
  for (let row of grid) for (; row !== 0; row &= row - 1) cells++;
  return cells / (GRID * GRID);
}

/** Marks the rows in which a run's baseline starts. */
function textBands(runs: TextRun[], height: number): Uint8Array {
  const bands = new Uint8Array(GRID);
  for (const { left, baseline, angle } of runs) {
    const turn = (angle * Math.PI) / 180;
    const y = angle === 0 ? baseline : left * Math.sin(turn) + baseline * Math.cos(turn);
    bands[Math.floor((y / height) * GRID)] = 1;
  }
  return bands;
}

function measureType(runs: TextRun[]): Pick<PageSurvey, "characters" | "smallType" | "usualType"> {
  const counts = new Map<number, number>();
  let characters = 0;
  for (const { size, text } of runs) {
    const step = Math.ceil(size * SIZE_STEPS_PER_POINT);
    counts.set(step, (counts.get(step) ?? 0) + text.length);
    characters += text.length;
  }
  const steps = [...counts].sort(([a], [b]) => a - b);
  const sizeAt = (share: number): number => {
    let passed = 0;
    return (steps.find(([, count]) => (passed += count) >= share * characters)?.[0] ?? 0) / SIZE_STEPS_PER_POINT;
  };
  return { characters, smallType: sizeAt(SMALL_TYPE_SHARE), usualType: sizeAt(1 / 2) };
}

const marksOf = ({ drawings, rules, shades }: PageContent): Box[] =>
  drawings.concat(
    rules,
    shades.filter((shade) => shade.color !== WHITE),
  );

export function surveyPage(page: PageContent): PageSurvey {
  const { width, height, garbled, ocrCharacters, runs, images, drawings } = page;
  const pictureGrid = new Int32Array(GRID);
  const drawingGrid = new Int32Array(GRID);
  let largest = images[0];
  for (const image of images) {
    cover(pictureGrid, image, page);
    if (largest && areaOf(image) > areaOf(largest)) largest = image;
  }
  for (const drawing of drawings) if (areaOf(drawing) < FRAME_SHARE * width * height) cover(drawingGrid, drawing, page);
  const bands = textBands(runs, height);
  return {
    width,
    height,
    garbled,
    ocrCharacters,
    ...measureType(runs),
    marks: marksOf(page).length,
    drawings: drawings.length,
    pictureShare: shareOf(pictureGrid),
    drawingShare: shareOf(drawingGrid),
    barePictureShare: shareOf(pictureGrid.map((row, index) => (bands[index] ? 0 : row))),
    textBandShare: bands.reduce((sum, band) => sum + band, 0) / GRID,
    pictureDensity: largest ? Math.sqrt(largest.pixels / areaOf(largest)) : 0,
  };
}

/** The rules and shading of a table that has been read are no artwork. */
export function withoutTables(survey: PageSurvey, page: PageContent, tables: Box[]): PageSurvey {
  if (tables.length === 0) return survey;
  const isOutside = (mark: Box): boolean =>
    tables.every((table) => thicknessOf(intersect(mark, table)) < -TABLE_PADDING);
  return { ...survey, marks: marksOf(page).filter(isOutside).length };
}

import type { TextRun } from "../../read/page-content.ts";
import type { Graphics } from "../regions.ts";
import { hasSteadyWalls, isTable, mayBeTable } from "./accept/is-table.ts";
import { findAlignedRegions } from "./find/aligned-regions.ts";
import { mayHoldTable } from "./find/may-hold-table.ts";
import { findNetworks } from "./find/networks.ts";
import { ruledRegions } from "./find/ruled-regions.ts";
import { closeSpacers } from "./find/spacers.ts";
import type { FoundTable } from "./found-table.ts";
import { gridOfBoxes, gridOfForm } from "./grid/boxes.ts";
import { type Grid, toGrid } from "./grid/grid.ts";
import { toRows } from "./grid/to-rows.ts";
import { mirrorBox, mirrorRun } from "./mirror.ts";
import { freeSigns, toPhrases } from "./parts/phrases.ts";
import type { Region } from "./parts/region.ts";
import { toRulings, withShadeEdges } from "./parts/rulings.ts";
import { type TextLine, toLines } from "./parts/text-lines.ts";

export interface Found {
  tables: FoundTable[];
  rest: TextRun[];
}

function gridOf(region: Region): Grid | undefined {
  if (!region.ruled) return toGrid(region);
  if (!hasSteadyWalls(region)) return gridOfBoxes(region);
  return gridOfForm(region) ?? toGrid(region);
}

/** Networks of rules are tried first. Among the text that is left, tables show by how it lines up. */
function findLeftToRight(runs: TextRun[], graphics: Graphics): Found {
  const rulings = toRulings(graphics.rules);
  const horizontals = withShadeEdges(rulings.horizontals, graphics.shades);
  const tables: FoundTable[] = [];
  const taken = new Set<TextRun>();
  const take = (region: Region, lines: TextLine[]): void => {
    const grid = mayBeTable(region, graphics) && gridOf(region);
    if (!grid || !isTable(region, grid)) return;
    tables.push({ box: region.box, rows: toRows(grid, region), headerRows: grid.headerRows });
    for (const line of lines) for (const phrase of line.phrases) for (const run of phrase.runs) taken.add(run);
  };

  const parts = freeSigns(runs);
  let phrases = toPhrases(parts);
  const { horizontals: borders, gaps } = closeSpacers(rulings);
  const edges = gaps.length > 0 ? withShadeEdges(borders, graphics.shades) : horizontals;
  for (const network of findNetworks({ ...rulings, horizontals: borders })) {
    const found = ruledRegions(network, phrases, edges, gaps);
    const count = tables.length;
    for (const { region, uncut } of found) take(region, uncut);
    if (tables.length > count) phrases = phrases.filter((phrase) => !taken.has(phrase.runs[0]!));
  }
  const hasRules = rulings.horizontals.length > 1;
  if (mayHoldTable(phrases, hasRules)) {
    for (const region of findAlignedRegions(toLines(phrases), horizontals)) take(region, region.lines);
  }
  return { tables, rest: tables.length > 0 ? parts.filter((run) => !taken.has(run)) : runs };
}

/** A table in Arabic or Hebrew has its labels on the right, so it is found in a mirror. */
function findRightToLeft(runs: TextRun[], { rules, shades, drawings }: Graphics): Found {
  const originals = new Map(runs.map((run) => [mirrorRun(run), run]));
  const mirrored = { rules: rules.map(mirrorBox), shades: shades.map(mirrorBox), drawings: drawings.map(mirrorBox) };
  const { tables, rest } = findLeftToRight([...originals.keys()], mirrored);
  const restore = (run: TextRun): TextRun => originals.get(run) ?? mirrorRun(run);
  return {
    tables: tables.map(({ box, rows, headerRows }) => ({
      box: mirrorBox(box),
      rows: rows.map((row) =>
        row.map((cell) => ({ ...cell, box: mirrorBox(cell.box), runs: cell.runs.map(restore) })).reverse(),
      ),
      headerRows,
    })),
    rest: rest.map(restore),
  };
}

/** Takes upright runs of one frame. Each ends up in one cell or in `rest`, whole or split at its spaces. */
export const findTables = (runs: TextRun[], graphics: Graphics, rtl = false): Found =>
  (rtl ? findRightToLeft : findLeftToRight)(runs, graphics);

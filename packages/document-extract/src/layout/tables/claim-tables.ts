import type { Span, TableBlock } from "../../blocks.ts";
import { turnBox } from "../../matrix.ts";
import { looseText } from "../flow/loose-text.ts";
import type { PageLayout } from "../page-layout.ts";
import type { Claim, Unclaimed } from "../regions.ts";
import { isMostlyRtl } from "../runs/bidi.ts";
import { boxOfRun, changeRun, type Run } from "../runs/run.ts";
import { findWatermarks, isInCell } from "./find/watermarks.ts";
import { type Found, findTables } from "./find-tables.ts";

/** Accounts set the currency sign, and what closes a number, apart from it. */
function closeUpNumbers(spans: Span[]): Span[] {
  for (const span of spans) {
    if (span.text.includes(" "))
      span.text = span.text.replace(/(?<=^\(?[$€£¥]) (?=[\d(—–-])|(?<=[\d)]) (?=[)%]+$)/g, "");
  }
  return spans;
}

/** An upright run, one em wide, in the middle of a run that is turned against the frame. */
function placeholderFor(run: Run, angle: number): Run {
  const { left, top, right, bottom } = turnBox(boxOfRun(run), angle - run.angle);
  const x = (left + right) / 2;
  const y = (top + bottom) / 2;
  return changeRun(run, { text: "x", spaces: [], angle, left: x - run.size / 2, right: x + run.size / 2, baseline: y });
}

/** Claims the tables of a frame, with the turned text in their cells. */
export function claimTables(unclaimed: Unclaimed, setting: PageLayout): Claim | undefined {
  const { angle, graphics } = unclaimed;
  const marks = findWatermarks(unclaimed.runs, setting.body.size);
  const runs = marks.length > 0 ? unclaimed.runs.filter((run) => !marks.includes(run)) : unclaimed.runs;
  const isRtlFrame = setting.hasRtl && isMostlyRtl(runs);
  const findAmong = (upright: Run[]): Found => findTables(upright, graphics, isRtlFrame);
  let found = findAmong(runs);
  if (found.tables.length === 0) return undefined;

  const turned = new Map<Run, Run>();
  for (const run of unclaimed.turned) {
    const upright = placeholderFor(run, angle);
    if (found.tables.some((table) => isInCell(upright, run.angle - angle, table))) turned.set(upright, run);
  }
  if (turned.size > 0) {
    const withTurned = findAmong([...runs, ...turned.keys()]);
    // Turned text that breaks a table up is printed over it.
    if (withTurned.tables.length < found.tables.length) turned.clear();
    else found = withTurned;
  }
  const takenTurned = new Set(turned.values());
  if (turned.size > 0) for (const run of found.rest) takenTurned.delete(turned.get(run)!);

  const blocks = found.tables.map(({ box, rows, headerRows }): TableBlock => {
    const rtl = setting.hasRtl && isMostlyRtl(rows.flat().flatMap((cell) => cell.runs));
    const readRows = rows.map((row) =>
      (rtl ? row.toReversed() : row).map(({ runs, rowSpan, columnSpan, box }) => {
        const own = turned.size > 0 ? runs.map((run) => turned.get(run) ?? run) : runs;
        return { spans: closeUpNumbers(looseText(own, setting)), rowSpan, columnSpan, box };
      }),
    );
    return { type: "table", box, rows: readRows, headerRows };
  });
  return { blocks, rest: found.rest.filter((run) => !turned.has(run)).concat(marks), takenTurned };
}

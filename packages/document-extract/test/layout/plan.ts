// Draws a page from a plan of it, in 10-point Courier: letters are 0.6 em wide, and lines 1.2 em apart.

import { rule, shade, text } from "@openclaw/pdf-fixtures";
import { readPage } from "../read/reading.ts";
import { COURIERS } from "./sketch.ts";

export const EM = 10;

function inDrawingOrder(runs, drawn) {
  const [fullest] = [...Map.groupBy(runs, ({ y }) => y).values()].sort((a, b) => b.length - a.length);
  const columnOf = ({ start }) => fullest.filter(({ end }) => end <= start).length;
  const orders = {
    across: (a, b) => a.row - b.row || (a.y === b.y ? 0 : columnOf(a) - columnOf(b)),
    leftwards: (a, b) => a.row - b.row || columnOf(b) - columnOf(a),
    down: (a, b) => columnOf(a) - columnOf(b),
  };
  const rank = ({ value }) => drawn.findIndex((start) => value.toLowerCase().startsWith(start));
  return runs.sort(orders[drawn] ?? ((a, b) => rank(a) - rank(b)));
}

/**
 * The content of a page that shows a plan.
 * - Two spaces part the runs of a line, and a `*` in the space before a run makes it bold.
 * - `|` is a wall. A line of `-` is a rule, and two lines of `=` are the edges of shading; these take no room.
 * - After a line, `*` makes it all bold, `>0.5` moves it right by ems, `@1.5` sets its distance in ems from the one
 *   above, and `&` draws the two cell by cell.
 *
 * `drawn` is "across", "leftwards", "down" (column by column), or a list of how the runs start. `styles` gives the runs
 * that start with each key a `size` and a `grey`, or moves them by `right` and `down` ems.
 */
export function drawPlan(plan, { drawn = "across", ...styles } = {}) {
  const runs = [];
  let [graphics, y, edge, row] = ["", 40, 43, 0];
  let shadedFrom;
  for (const written of plan.replace(/^\n/, "").trimEnd().split("\n")) {
    const [, line, allBold, shift = 0, pitch, joins] = /^(.*?)( +\*)?(?: +>([\d.]+))?(?: +@([\d.]+))?( +&)?$/.exec(
      written,
    );
    const xOf = (index) => 40 + EM * shift + 0.6 * EM * index;
    if (/^ *[-=]{3}[-= ]*$/.test(line)) {
      edge = y + EM * (pitch ?? 0.3);
      for (const { 0: stroke, index } of line.matchAll(/\S+/g)) {
        const [left, right] = [xOf(index + 0.5), xOf(index + stroke.length - 0.5)];
        if (stroke[0] === "-") graphics += rule(left, edge, right, edge);
        else if (shadedFrom) graphics += shade(left, shadedFrom, right - left, edge - shadedFrom, 0.9);
        if (stroke[0] === "=") shadedFrom = shadedFrom ? undefined : edge;
      }
      continue;
    }
    y += EM * (pitch ?? 1.2);
    if (!joins) row++;
    for (const { index } of line.matchAll(/\|/g)) graphics += rule(xOf(index + 0.5), edge, xOf(index + 0.5), y + 3);
    edge = y + 3;
    for (const { 1: bold, 2: value, index } of line.matchAll(/(\*?)([^\s|*]+(?: [^\s|*]+)*)/g)) {
      const start = index + bold.length;
      runs.push({ value, bold: bold || allBold, start, end: start + value.length, x: xOf(start), y, row });
    }
  }
  const words = inDrawingOrder(runs, drawn).map((run) => {
    const style = Object.entries(styles).find(([start]) => run.value.startsWith(start))?.[1];
    const { size = EM, grey = 0, right = 0, down = 0 } = style ?? {};
    const font = /[^ -~]/.test(run.value) ? "Unicode" : run.bold ? "MonoBold" : "Mono";
    return `${grey} g ${text(run.x + EM * right, run.y + EM * down, run.value, { font, size })}`;
  });
  return graphics + words.join("");
}

/** A page with the fonts that plans are drawn in. Its document needs `COURIERS`. */
export const planPage = (content) => ({ content, fonts: COURIERS.fonts, size: [2000, 792] });

/** Reads the runs and rules of a plan. */
export const readPlan = (plan, options) => readPage(planPage(drawPlan(plan, options)), COURIERS);

/** A plan of `count` lines. */
export const repeat = (count, lineAt) => Array.from({ length: count }, (_, at) => lineAt(at)).join("\n");

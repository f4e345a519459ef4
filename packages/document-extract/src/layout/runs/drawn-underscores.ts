// LaTeX's default fonts have no underscore, so it draws a short rule on the baseline. Unread, "top_k" becomes "top k".
import { type Box, centreOf, heightOf, widthOf } from "../../geometry.ts";
import { changeRun, type Run, replaceRuns, splitRun } from "./run.ts";
import { indexRuns } from "./run-index.ts";

// In ems of the text beside it.
const LENGTH = { least: 0.26, most: 0.43 };
const THICKEST = 0.1;
const OFF_BASELINE = 0.03;
/** It is set a little apart from what comes before it, and touches what follows. */
const GAP_BEFORE = 0.12;
const TOUCHING = 0.03;
/** In points. */
const LONGEST = 12;

/** One or more underscores in a row. */
interface UnderscoreRow extends Box {
  rules: Box[];
}

const mayBeUnderscore = (rule: Box): boolean =>
  widthOf(rule) < LONGEST && heightOf(rule) < (THICKEST / LENGTH.least) * widthOf(rule);

function inRows(rules: Box[]): UnderscoreRow[] {
  const rows: UnderscoreRow[] = [];
  for (const rule of rules) {
    const last = rows.at(-1);
    const gap = last ? rule.left - last.right : Infinity;
    if (last?.bottom === rule.bottom && gap >= 0 && gap < (GAP_BEFORE / LENGTH.least) * widthOf(rule)) {
      last.right = rule.right;
      last.rules.push(rule);
    } else rows.push({ ...rule, rules: [rule] });
  }
  return rows;
}

function isSetIn({ text, size, baseline }: Run, { bottom, rules }: UnderscoreRow): boolean {
  // A root sign hangs from its baseline, so its bar lies there.
  if (text.endsWith("√")) return false;
  const length = widthOf(rules[0]!) / size;
  return length > LENGTH.least && length < LENGTH.most && Math.abs(bottom - baseline) < OFF_BASELINE * size;
}

/** The run with the underscores in it, if they adjoin it or fill one of its spaces. */
function spellInto(run: Run, row: UnderscoreRow): Run[] | undefined {
  const { left, right, rules } = row;
  const [before, after] = splitRun(run, centreOf(row));
  const gapBefore = before ? (left - before.right) / run.size : Infinity;
  const gapAfter = after ? (after.left - right) / run.size : Infinity;
  if (Math.min(gapBefore, gapAfter) < -TOUCHING) return undefined;
  const underscores = "_".repeat(rules.length);
  const rest = after ? [changeRun(after, { spaceBefore: false })] : [];
  if (before && gapBefore < GAP_BEFORE) return [changeRun(before, { text: before.text + underscores, right }), ...rest];
  if (!before && after && gapAfter < TOUCHING) return [changeRun(after, { text: underscores + after.text, left })];
  return undefined;
}

/** Puts drawn underscores into their words, and gives the rules that are left. */
export function spellUnderscores(runs: Run[], rules: Box[]): { runs: Run[]; rules: Box[] } {
  const rows = inRows(rules.filter(mayBeUnderscore));
  if (rows.length === 0) return { runs, rules };
  const find = indexRuns(runs);
  const parts = new Map<number, Run[]>();
  const spelled = new Set<Box>();
  for (const row of rows) {
    const reach = widthOf(row.rules[0]!);
    const { left, right, bottom } = row;
    const beside = find({ left: left - reach, right: right + reach, top: bottom - reach, bottom: bottom + reach })
      .filter((index) => isSetIn(runs[index]!, row))
      .sort((a, b) => runs[a]!.left - runs[b]!.left);
    for (const index of beside) {
      // Underscores are drawn from left to right, so only a run's last part can take another.
      const own = parts.get(index) ?? [runs[index]!];
      const changed = spellInto(own.at(-1)!, row);
      if (!changed) continue;
      own.splice(-1, 1, ...changed);
      parts.set(index, own);
      for (const rule of row.rules) spelled.add(rule);
      break;
    }
  }
  return { runs: replaceRuns(runs, parts), rules: rules.filter((rule) => !spelled.has(rule)) };
}

import { blockPiece, chainPieces } from "../../src/layout/order/pieces.ts";
import { groupLines } from "../../src/layout/runs/group-lines.ts";
import { EM, readPlan } from "../layout/plan.ts";

/** The pieces of a plan. A row of one capital letter stands for a claimed block, such as a figure. */
export async function piecesOf(plan, options) {
  const { runs } = await readPlan(plan, options);
  const isBlock = ({ text }) => /^([A-Z])\1{3,}$/.test(text);
  const blocks = chainPieces(runs.filter(isBlock)).map((box) => blockPiece({ box, text: box.runs[0].text }, EM));
  return [...chainPieces(runs.filter((run) => !isBlock(run))), ...blocks];
}

export const textOf = (pieces) =>
  pieces.map(({ block, runs }) => block?.text ?? runs.map(({ text }) => text).join(" ")).join(" ");

export const linesOf = (pieces) => groupLines(pieces).map(({ items }) => textOf(items.sort((a, b) => a.left - b.left)));

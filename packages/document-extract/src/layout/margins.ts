import type { PlacedBlock } from "./flow/draft-blocks.ts";
import type { Line } from "./flow/lines.ts";
import type { MarginPlace } from "./page-draft.ts";
import { VALUE_FONT } from "./runs/form-values.ts";

/** The share of the page, from each edge, in which running heads and feet stand. */
export const MARGIN_SHARE = 0.15;
const MOST_LINES = 5;
/** The gap, in ems, that sets a page number apart from a running head. */
const FOLIO_GAP = 0.9;
const MOST_CLOSING_BLOCKS = 3;
const CLOSING_NUMBER = /^(?:[-–—] ?|page )?(\d{1,4})(?: ?[-–—]| of \d+)?$/i;

function folioOf({ runs, size }: Line): number | undefined {
  const first = runs[0]!;
  const last = runs.at(-1)!;
  if (runs.length < 2) return undefined;
  if (/^\d{1,4}$/.test(first.text) && runs[1]!.left - first.right > FOLIO_GAP * size) return Number(first.text);
  if (/^\d{1,4}$/.test(last.text) && last.left - runs.at(-2)!.right > FOLIO_GAP * size) return Number(last.text);
  return undefined;
}

/** A web page printed to PDF has its page number and its footer straight after the text, however short the page. */
function findClosing(blocks: PlacedBlock[]): { first: number; number: number } | undefined {
  for (let first = blocks.length - 1; first >= Math.max(0, blocks.length - MOST_CLOSING_BLOCKS); first--) {
    const { lines } = blocks[first]!;
    if (lines.length !== 1) break;
    const digits = CLOSING_NUMBER.exec(lines[0]!.text)?.[1];
    if (digits) return { first, number: Number(digits) };
  }
  return undefined;
}

/** Notes the blocks that lie between the body and an edge of the page. Their boxes must be in the page's frame. */
export function markMargins(blocks: PlacedBlock[], width: number, height: number, mainAngle: number): void {
  const closing = findClosing(blocks);
  const edgeOf = ({ draft: { block }, lines }: PlacedBlock, index: number): MarginPlace["edge"] | undefined => {
    const { left, top, right, bottom } = block.box;
    if (lines.length === 0 || lines.length > MOST_LINES) return undefined;
    // What was filled in is content, however many pages have the same answer.
    if (lines.some(({ runs }) => runs.some((run) => run.font === VALUE_FONT))) return undefined;
    if (bottom < MARGIN_SHARE * height) return "top";
    if (top > (1 - MARGIN_SHARE) * height) return "bottom";
    const turned = lines[0]!.main.angle !== mainAngle;
    if (turned && (right < (MARGIN_SHARE * width) / 2 || left > (1 - MARGIN_SHARE / 2) * width)) return "side";
    return closing && index >= closing.first ? "bottom" : undefined;
  };
  const edges = blocks.map(edgeOf);
  let bodyTop = Infinity;
  let bodyBottom = -Infinity;
  for (const [index, { draft }] of blocks.entries()) {
    if (edges[index]) continue;
    bodyTop = Math.min(bodyTop, draft.block.box.top);
    bodyBottom = Math.max(bodyBottom, draft.block.box.bottom);
  }
  for (const [index, { draft, lines }] of blocks.entries()) {
    const edge = edges[index];
    const { top, bottom } = draft.block.box;
    if (!edge) continue;
    const { size, main } = lines[0]!;
    if ((edge === "top" && bottom - size / 2 > bodyTop) || (edge === "bottom" && top + size / 2 < bodyBottom)) continue;
    draft.margin = { edge, size, artifact: main.artifact };
    if (closing && index >= closing.first) draft.margin.closingNumber = closing.number;
    const folio = lines.length === 1 ? folioOf(lines[0]!) : undefined;
    if (folio !== undefined) draft.margin.folio = folio;
  }
}

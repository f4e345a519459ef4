import type { Block } from "../../blocks.ts";
import type { Box } from "../../geometry.ts";
import type { DraftBlock } from "../page-draft.ts";
import type { PageLayout } from "../page-layout.ts";
import { codeText } from "./code-blocks.ts";
import { type FlowItem, isText, type TextItem } from "./flow.ts";
import { headingLooks } from "./heading-looks.ts";
import { joinLines, type LineEndHabits, lineEndHabits } from "./join-lines.ts";
import type { Line } from "./lines.ts";
import { ListDepths } from "./list-depths.ts";
import { withoutMarker } from "./list-markers.ts";

/** A block with the lines that it was made from. */
export interface PlacedBlock {
  draft: DraftBlock;
  lines: Line[];
}

function boxOf(lines: Line[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    box.left = Math.min(box.left, line.left);
    box.top = Math.min(box.top, line.top);
    box.right = Math.max(box.right, line.right);
    box.bottom = Math.max(box.bottom, line.bottom);
  }
  return box;
}

/** An asterisk is as often the mark of a note, and "1.1" the number of a clause, so these count only under an item. */
const NESTED_ONLY = /^(?:[*∗]|\d+\.\d)/;

function textBlock(
  { lines, role, marker }: TextItem,
  lists: ListDepths,
  habits: LineEndHabits,
  page: PageLayout,
): Block {
  const box = boxOf(lines);
  if (role === "code") return { type: role, box, spans: [{ text: codeText(lines) }] };
  const spans = joinLines(lines, habits, page);
  if (role !== "paragraph" || !marker) return { type: role, box, spans };
  const shown = /^[o§\ue000-\uf8ff] ?$/.test(marker) ? "•" : marker.trim();
  const depth = lists.depthOf(lines[0]!, shown);
  if (depth === 0 && NESTED_ONLY.test(marker)) return { type: role, box, spans };
  return { type: "listItem", box, spans: withoutMarker(spans, marker), marker: shown, depth };
}

export function draftBlocks(flow: FlowItem[], page: PageLayout): PlacedBlock[] {
  const texts = flow.filter(isText);
  const habits = lineEndHabits(texts.map((item) => item.lines));
  const lookOf = headingLooks(texts, page);
  const lists = new ListDepths();
  return flow.map((item, index) => {
    const next = flow[index + 1];
    const draft: DraftBlock = { block: isText(item) ? textBlock(item, lists, habits, page) : item };
    if (draft.block.type !== "listItem") lists.close();
    const look = isText(item) && item.role === "paragraph" && lookOf(item, next && isText(next) ? next : undefined);
    if (look) draft.look = look;
    return { draft, lines: isText(item) ? item.lines : [] };
  });
}

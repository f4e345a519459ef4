import type { Block } from "../../blocks.ts";
import type { Box } from "../../geometry.ts";
import { max, min } from "../../inlined.ts";
import type { DraftBlock } from "../page-draft.ts";
import type { PageLayout } from "../page-layout.ts";
import { joinLines, lineEndHabits } from "../text/join-lines.ts";
import { codeText } from "./code-blocks.ts";
import { type FlowItem, isText, type TextItem } from "./flow.ts";
import type { Line } from "./lines.ts";
import { isBullet, withoutMarker } from "./list-markers.ts";
import { headingLook } from "./roles.ts";

/** A block with the lines that it was made from. */
export interface PlacedBlock {
  draft: DraftBlock;
  lines: Line[];
}

/** The step, in ems, by which a nested list is set in. */
const NESTING = 0.8;

function boxOf(lines: Line[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    box.left = min(box.left, line.left);
    box.top = min(box.top, line.top);
    box.right = max(box.right, line.right);
    box.bottom = max(box.bottom, line.bottom);
  }
  return box;
}

/** Follows the indents of the open lists, and returns the depth of an item. */
function nest(indents: number[], { lines }: TextItem): number {
  const { start, size } = lines[0]!;
  // An item that is further in than any nesting goes is at the top of the next column.
  if (start - (indents.at(-1) ?? start) > 6 * size) indents.length = 0;
  while (indents.length > 0 && indents.at(-1)! > start - NESTING * size) indents.pop();
  return indents.push(start) - 1;
}

export function draftBlocks(flow: FlowItem[], page: PageLayout): PlacedBlock[] {
  const habits = lineEndHabits(flow.filter(isText).map((item) => item.lines));
  const indents: number[] = [];
  const toBlock = (item: TextItem): Block => {
    const { lines, role, marker } = item;
    const box = boxOf(lines);
    if (role === "code") return { type: role, box, spans: [{ text: codeText(lines) }] };
    const spans = joinLines(lines, habits, page);
    // An asterisk is as often the mark of a note as a bullet, so it stays.
    if (role !== "paragraph" || !marker || marker === "* ") return { type: role, box, spans };
    const shown = marker === "o " || (isBullet(marker) && marker >= "\ue000") ? "•" : marker.trim();
    return { type: "listItem", box, spans: withoutMarker(spans, marker), marker: shown, depth: nest(indents, item) };
  };
  return flow.map((item, index) => {
    const next = flow[index + 1];
    const draft: DraftBlock = { block: isText(item) ? toBlock(item) : item };
    if (draft.block.type !== "listItem") indents.length = 0;
    const look =
      isText(item) &&
      item.role === "paragraph" &&
      headingLook(item, next && isText(next) ? next : undefined, page.body, page.content.tagsOf);
    if (look) draft.look = look;
    return { draft, lines: isText(item) ? item.lines : [] };
  });
}

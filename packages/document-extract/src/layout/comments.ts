import { Allowance } from "../allowance.ts";
import { type Block, type Span, textOf } from "../blocks.ts";
import type { Box } from "../geometry.ts";
import { inDigits, MAX_PAGE_STRING_CHARACTERS } from "../limits.ts";
import { turnBox } from "../matrix.ts";
import { oneLine } from "../one-line.ts";
import type { Annotation, Link } from "../read/page-content.ts";
import { looseText } from "./flow/loose-text.ts";
import type { DraftBlock } from "./page-draft.ts";
import type { Frame } from "./runs/frames.ts";
import type { TextSetting } from "./runs/line-spans.ts";
import { runsInBoxes } from "./runs/marked-runs.ts";
import { foldText } from "./text/fold.ts";

/** Beyond this many pairs of a note and a block, notes are simply listed at the end of the page. */
const MOST_COMPARISONS = 1_000_000;
const MARK_NAMES = { note: "Marked", highlight: "Highlighted", underline: "Underlined", strikeout: "Struck out" };

const foldedLine = (text: string): string => oneLine(foldText(text));
const boxOf = ({ left, top, right, bottom }: Box): Box => ({ left, top, right, bottom });

function commentText({ kind, text, author, file }: Annotation, quote: string): string | undefined {
  const by = foldedLine(author) && ` by ${foldedLine(author)}`;
  if (file)
    return `File attached${by}, not read: ${foldedLine(file)}${text && text !== file ? ` (${foldedLine(text)})` : ""}`;
  if (foldedLine(text)) return `Comment${by}${quote && ` on “${quote}”`}: ${foldedLine(text)}`;
  // A strike-out shows in the text itself.
  return quote && kind !== "strikeout" ? `${MARK_NAMES[kind]}${by}: “${quote}”` : undefined;
}

export function commentBlocks(annotations: Annotation[], { runs, angle }: Frame, setting: TextSetting): Block[] {
  if (annotations.length === 0) return [];
  const runsIn = runsInBoxes(runs);
  const quoted = new Allowance(
    MAX_PAGE_STRING_CHARACTERS,
    `the page's comments quote more than ${inDigits(MAX_PAGE_STRING_CHARACTERS)} characters`,
  );
  return annotations.flatMap((annotation) => {
    const marked = runsIn(annotation.marked.map((box) => turnBox(box, angle)));
    for (const run of marked) quoted.spend(run.text.length);
    const text = commentText(annotation, textOf(looseText(marked, setting)));
    return text ? { type: "comment", box: boxOf(annotation), spans: [{ text }] } : [];
  });
}

/** The links that lie over no text, such as those on pictures, each with its address for text. */
export function bareLinkBlocks(links: Link[], placed: Set<string>): Block[] {
  const bare = new Map(links.filter((link) => !placed.has(link.url)).map((link) => [link.url, link]));
  return [...bare].map(([url, link]) => {
    const spans: Span[] = [{ text: foldedLine(url), url }];
    return { type: "paragraph", box: boxOf(link), spans };
  });
}

const distance = (a: Box, b: Box): number =>
  Math.max(0, a.left - b.right, b.left - a.right) / 4 + Math.max(0, a.top - b.bottom, b.top - a.bottom);

/** Puts each note after the block that it is nearest to. */
export function placeNotes(blocks: DraftBlock[], notes: Block[]): DraftBlock[] {
  if (notes.length === 0) return blocks;
  const searches = notes.length * blocks.length <= MOST_COMPARISONS;
  const nearest = ({ box }: Block): DraftBlock | undefined =>
    searches && blocks.length > 0
      ? blocks.reduce((best, next) => (distance(next.block.box, box) < distance(best.block.box, box) ? next : best))
      : undefined;
  const byBlock = Map.groupBy(notes, nearest);
  const notesOf = (owner?: DraftBlock): DraftBlock[] => (byBlock.get(owner) ?? []).map((block) => ({ block }));
  return blocks.flatMap((owner) => [owner, ...notesOf(owner)]).concat(notesOf());
}

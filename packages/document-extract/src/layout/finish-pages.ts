import type { Block } from "../blocks.ts";
import type { OutlineEntry, Page } from "../types.ts";
import { mendBrokenWords } from "./document/broken-words.ts";
import { findFurniture } from "./document/furniture.ts";
import { HeadingLevels } from "./document/heading-levels.ts";
import { asHeading, findHeadings, type Heading } from "./document/headings.ts";
import { type MarginText, marginTexts } from "./document/margin-texts.ts";
import { withoutCounter } from "./document/page-counters.ts";
import { withoutLogos } from "./figures/logos.ts";
import type { DraftBlock, PageDraft, TypeStyle } from "./page-draft.ts";
import { addWeight, heaviest } from "./statistics.ts";
import { continueTable } from "./tables/continue-table.ts";

interface DocumentContext {
  outline: OutlineEntry[];
}

/** Running heads alternate between left and right pages, so a page is compared with two on each side. */
const NEIGHBOURS = 2;
/** How many pages of headings are seen before the first gets its level. */
const HEADING_LOOK_AHEAD = 2;
/** With fewer characters, the commonest style of a page may be that of its title. */
const ENOUGH_BODY_TEXT = 300;

/** A page without its furniture, and with its headings known. */
interface SortedPage {
  draft: PageDraft;
  furniture: Pick<Page, "headers" | "footers" | "marginBoxes" | "runningText">;
  blocks: DraftBlock[];
  headings: Map<DraftBlock, Heading>;
}

/** Gives each item with up to `reach` items on either side of it. */
async function* withNeighbours<Item>(
  items: AsyncIterable<Item>,
  reach: number,
): AsyncGenerator<[item: Item, window: Item[]]> {
  const window: Item[] = [];
  let next = 0;
  for await (const item of items) {
    window.push(item);
    if (window.length - next <= reach) continue;
    yield [window[next]!, window];
    if (next < reach) next++;
    else window.shift();
  }
  for (const item of window.slice(next)) yield [item, window];
}

function furnitureFields(furniture: MarginText[], around: MarginText[]): SortedPage["furniture"] {
  const { head = [], foot = [] } = Object.groupBy(furniture, ({ edge }) => (edge === "bottom" ? "foot" : "head"));
  const uncounted = (texts: MarginText[]): string[] => texts.flatMap((text) => withoutCounter(text, around) || []);
  return {
    headers: head.map(({ text }) => text),
    footers: foot.map(({ text }) => text),
    marginBoxes: [...head, ...foot].map(({ draft }) => draft.block.box),
    runningText: { headers: uncounted(head), footers: uncounted(foot) },
  };
}

async function* sortPages(
  drafts: AsyncIterable<PageDraft>,
  outline: OutlineEntry[],
  levels: HeadingLevels,
): AsyncGenerator<SortedPage> {
  const outlineOfPage = Map.groupBy(outline, (entry) => entry.page);
  const [sizes, weights] = [new Map<number, number>(), new Map<boolean, number>()];
  async function* measured(): AsyncGenerator<{ draft: PageDraft; margins: MarginText[] }> {
    for await (const draft of drafts) {
      if (draft.body) {
        addWeight(sizes, draft.body.size, draft.body.characters);
        addWeight(weights, draft.body.bold, draft.body.characters);
      }
      yield { draft, margins: marginTexts(draft) };
    }
  }
  for await (const [{ draft, margins }, window] of withNeighbours(measured(), NEIGHBOURS)) {
    const own = draft.body && draft.body.characters >= ENOUGH_BODY_TEXT ? draft.body : undefined;
    const body: TypeStyle = {
      size: Math.max(heaviest(sizes) ?? 0, own?.size ?? 0),
      bold: own?.bold ?? heaviest(weights) ?? false,
    };
    const around = window.flatMap((page) => page.margins);
    const furniture = findFurniture(margins, around, draft, body.size);
    const nearby = window.map((page) => page.draft);
    const blocks = withoutLogos(draft, nearby).filter(
      (block) => !block.margin || !furniture.some((text) => text.draft === block),
    );
    const headings = findHeadings(blocks, body, outlineOfPage.get(draft.number) ?? []);
    for (const heading of headings.values()) levels.foresee(heading);
    yield { draft, furniture: furnitureFields(furniture, around), blocks, headings };
  }
}

/** Settles what only neighbouring pages can tell. Drafts may skip pages. */
export async function* finishPages(
  drafts: AsyncIterable<PageDraft>,
  { outline }: DocumentContext,
): AsyncGenerator<Omit<Page, "text">> {
  const levels = new HeadingLevels();
  let previous: { number: number; blocks: Block[] } | undefined;
  for await (const [page] of withNeighbours(sortPages(mendBrokenWords(drafts), outline, levels), HEADING_LOOK_AHEAD)) {
    const { body: _, ...fields } = page.draft;
    const own = page.blocks.map((draft) => {
      const heading = page.headings.get(draft);
      return heading ? asHeading(draft.block, levels.levelOf(heading)) : draft.block;
    });
    const blocks = previous?.number === fields.number - 1 ? continueTable(previous.blocks, own) : own;
    previous = { number: fields.number, blocks };
    yield { ...fields, blocks, ...page.furniture };
  }
}

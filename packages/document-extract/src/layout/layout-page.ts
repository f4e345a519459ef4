import type { FormField, PageContent } from "../read/page-content.ts";
import { bareLinkBlocks, commentBlocks, placeNotes } from "./comments.ts";
import { listFields } from "./field-list.ts";
import { iconArea } from "./figures/icons.ts";
import { settleFigures } from "./figures/settle-figures.ts";
import { bodyStyle, evenOutSizes } from "./flow/body-style.ts";
import { monospaceIsCode } from "./flow/code-blocks.ts";
import type { PlacedBlock } from "./flow/draft-blocks.ts";
import { layoutFrame } from "./layout-frame.ts";
import { markMargins } from "./margins.ts";
import { splitSheet } from "./order/sheets.ts";
import type { PageDraft } from "./page-draft.ts";
import type { PageLayout } from "./page-layout.ts";
import { toVisualOrder } from "./runs/bidi.ts";
import { drawnTicks } from "./runs/drawn-ticks.ts";
import { placeFormValues } from "./runs/form-values.ts";
import { splitFrames } from "./runs/frames.ts";
import { spellGlyphTicks } from "./runs/glyph-ticks.ts";
import { dropLineNumbers } from "./runs/line-numbers.ts";
import { dropOverprints } from "./runs/overprints.ts";
import type { Run } from "./runs/run.ts";
import { partTurnedMargins, turnStackedGlyphs } from "./runs/stacked-glyphs.ts";
import { isPlain } from "./text/fold.ts";
import { HAS_RTL, isEastAsian } from "./text/scripts.ts";

/** Text that runs across the main text is read before it if it stands above it, and otherwise after it. */
function joinFrames([main = [], ...others]: PlacedBlock[][]): PlacedBlock[] {
  if (others.length === 0) return main;
  const top = main.reduce((least, { draft }) => Math.min(least, draft.block.box.top), Infinity);
  const { above = [], rest = [] } = Object.groupBy(others.flat(), ({ draft }) =>
    draft.block.box.bottom <= top ? "above" : "rest",
  );
  return above.concat(main, rest);
}

/** Text that slants across the main text, or runs up or down beside it, is a watermark or a stamp, however large. */
const isStamp = (angle: number, mainAngle: number): boolean => angle !== mainAngle && angle !== 0;

/** The texts that are not plain. Only these can call for the passes that other scripts need. */
function unusualTexts(runs: Run[], fields: FormField[]): string[] {
  const texts = fields.map((field) => field.name + field.tooltip + field.value).filter((text) => !isPlain(text));
  for (let index = 0; index < runs.length; index++) if (!isPlain(runs[index]!.text)) texts.push(runs[index]!.text);
  return texts;
}

/** Does all the layout that needs no other page. */
export function layoutPage(content: PageContent): Omit<PageDraft, "pixels"> {
  const { number, width, height, hiddenCharacters, annotations, links } = content;
  const measured = content.ocrCharacters > 0 ? evenOutSizes(content.runs) : content.runs;
  const printed = spellGlyphTicks(dropLineNumbers(dropOverprints(measured), content));
  const { fields, runs: drawn } =
    content.fields.length > 0 ? { fields: content.fields, runs: printed } : drawnTicks(printed, content);
  const unusual = unusualTexts(drawn, fields);
  const plain = unusual.length === 0;
  const hasRtl = unusual.some((text) => HAS_RTL.test(text));
  const visual = hasRtl ? toVisualOrder(drawn) : drawn;
  const isEastern = unusual.some((text) => isEastAsian(text.charCodeAt(0)));
  const runs = placeFormValues(isEastern ? turnStackedGlyphs(visual) : visual, fields);
  const frames = partTurnedMargins(splitFrames(runs), height);
  const body = bodyStyle(frames[0]!.runs);
  const page: PageLayout = {
    content,
    body,
    plain,
    hasRtl,
    monospaceIsCode: content.ocrCharacters === 0 && monospaceIsCode(runs, body, content.rules),
    placedLinks: new Set(),
    brokenWords: [],
    figures: new Map(),
  };
  const comments = commentBlocks(annotations, frames[0]!, page);
  const sheet = splitSheet(frames[0]!, content);
  const parts = sheet?.concat(frames.slice(1)) ?? frames;
  const laidOut = parts.map((frame, index) => layoutFrame(frame, index, parts, page));
  const placed = sheet ? laidOut.flat() : joinFrames(laidOut);
  for (const { draft, lines } of placed)
    if (draft.look && isStamp(lines[0]!.main.angle, frames[0]!.angle)) draft.look = undefined;
  // The numbers of the pages on a sheet are how its text is cited.
  if (!sheet) markMargins(placed, width, height, frames[0]!.angle);
  const notes = comments.concat(bareLinkBlocks(links, page.placedLinks));
  const blocks = placeNotes(
    settleFigures(
      placed.map(({ draft }) => draft),
      page.figures,
      content,
    ),
    notes,
  );
  const { size, bold, characters } = body;
  const draft: Omit<PageDraft, "pixels"> = {
    number,
    width,
    height,
    hiddenCharacters,
    blocks,
    body: { size, bold, characters },
  };
  const icons = iconArea(content, blocks);
  if (icons) draft.iconArea = icons;
  if (content.fields.length > 0) draft.fields = listFields(fields, visual, number, page);
  if (page.brokenWords.length > 0) draft.brokenWords = page.brokenWords;
  if (content.damage) draft.error = content.damage;
  return draft;
}

import { areaOf, type Box, boundsOf } from "../../geometry.ts";
import { turnBox } from "../../matrix.ts";
import { oneLine } from "../../one-line.ts";
import { type PageContent, WHITE } from "../../read/page-content.ts";
import type { PageLayout } from "../page-layout.ts";
import type { Graphics, Unclaimed } from "../regions.ts";
import { findAxes } from "./axes.ts";
import { isBarChart, namesBars } from "./bar-charts.ts";
import { findBars } from "./bars.ts";
import { joinTiles } from "./marks.ts";
import type { Scene } from "./scene.ts";
import { isFigureSized, mayHoldDrawing } from "./seeds.ts";
import { findTrees } from "./trees.ts";
import { FIGURE_WORD, readWording } from "./wording.ts";

/** In points: the em of a page with little text, and the range within which that of any page counts. */
const EM = { usual: 10, least: 7, most: 14 };
const ENOUGH_TEXT = 100;
/** Reading the tag tree is slow. */
const MOST_TAGS_READ = 50;
const MOST_BAR_SETS = 100;
/** Under recognised text, a picture of this share of the page is the scan. */
const SCAN_SHARE = 0.4;

function describedArtwork({ markedArtwork = [], tagsOf }: PageContent, em: number): (Box & { alt: string })[] {
  const tagged = markedArtwork
    .filter((artwork) => isFigureSized(artwork, em))
    .slice(0, MOST_TAGS_READ)
    .flatMap((box) => {
      const tag = tagsOf(box.markedId).find(({ role }) => role === "Figure");
      return tag?.alt?.trim() ? { box, tag } : [];
    });
  return Array.from(Map.groupBy(tagged, ({ tag }) => tag).entries(), ([tag, parts]) => ({
    ...boundsOf(parts.map(({ box }) => box)),
    alt: oneLine(tag.alt!),
  }));
}

function withTraced({ graphics, inFrame }: Unclaimed, { traced }: PageContent): Graphics {
  if (!traced) return graphics;
  const { rules, shades, drawings } = graphics;
  return { rules, shades: shades.concat(inFrame(traced.shades)), drawings: drawings.concat(inFrame(traced.drawings)) };
}

/** Gives nothing, and at almost no cost, for a page that cannot have a figure. */
export function readScene(unclaimed: Unclaimed, { content, body }: PageLayout): Scene | undefined {
  const { runs, turned, angle, inFrame } = unclaimed;
  const graphics = withTraced(unclaimed, content);
  const { rules, shades, drawings } = graphics;
  if (rules.length + shades.length + drawings.length + content.images.length === 0) return undefined;
  const em = body.characters < ENOUGH_TEXT ? EM.usual : Math.min(EM.most, Math.max(EM.least, body.size));
  const whole = { left: 0, top: 0, right: content.width, bottom: content.height };
  const isScan = (picture: Box): boolean => content.ocrCharacters > 0 && areaOf(picture) > SCAN_SHARE * areaOf(whole);
  const pictures = inFrame(joinTiles(content.images).filter((picture) => !isScan(picture)));
  const tinted = shades.filter(({ color }) => color !== WHITE);
  const likeBars = findBars([...tinted, ...drawings.filter(({ outline }) => outline === "box")], em);
  const ruled = [...findAxes(runs, rules), ...findTrees(graphics, em), ...inFrame(content.traced?.diagrams ?? [])];
  const described = inFrame(describedArtwork(content, em));
  const hasArtwork =
    pictures.length > 1 || pictures.some((picture) => isFigureSized(picture, em)) || mayHoldDrawing(drawings, em);
  const hasInk = hasArtwork || likeBars.length + ruled.length + described.length > 0;
  if (!hasInk && !runs.some(({ text }) => FIGURE_WORD.test(text))) return undefined;

  const wording = readWording(runs, turned, angle, em);
  const bars = likeBars
    .slice(0, MOST_BAR_SETS)
    .filter((set) => isBarChart(set, wording.phrases, { rules, shades: tinted }, em));
  for (const passage of wording.passages) {
    const isNames =
      passage.role === "prose" && bars.some(({ boxes, upright }) => !upright && namesBars(passage, boxes, em));
    if (isNames) passage.role = "label";
  }
  return {
    ...wording,
    sheet: turnBox(whole, angle),
    em,
    bodyFont: body.font,
    graphics,
    pictures,
    bars,
    ruled,
    described,
  };
}

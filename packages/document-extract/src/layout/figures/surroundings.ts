import { type Box, gapX, gapY, heightOf, intersect, thicknessOf, widthOf } from "../../geometry.ts";
import { encloses, holdsMiddle, isWithin, shareIn } from "./boxes.ts";
import { clusterBoxes } from "./clusters.ts";
import type { Marks } from "./marks.ts";
import type { Scene } from "./scene.ts";
import type { Seed } from "./seeds.ts";
import type { Passage, Phrase } from "./wording.ts";

/** What a figure may take in as it grows, and what stops it. */
export interface Surroundings {
  em: number;
  /** Rules, boxes, shapes and pictures that touch each other, each group as one box. */
  networks: Box[];
  /** The networks that are ruled tables. */
  tables: Box[];
  /** Passages that are neither prose nor captions. */
  labels: Passage[];
  /** Lines that no figure may grow over. */
  barriers: Phrase[];
}

/** In ems. */
const NETWORK_GAP = 0.3;
const CAPTION_GAP = 2.5;
/** Shares of the page's height, from its top and its foot: where running heads stand, and the rules under them. */
const RUNNING_HEAD = 0.06;
const HEAD_RULE = 0.13;
const TYPED_RULE = /^_{10,}$/;
const TABLE = { marks: 6, phrases: 9, rows: 3 };
/** A page with more is a map or a pattern, and the smaller ones add nothing to its bounds. */
const MOST_NETWORKS = 1000;

/** Whether growing from `box` to `grown` covers a line that was outside. Neither fills its box, so they may graze. */
export const crossesBarrier = (box: Box, grown: Box, barriers: Phrase[]): boolean =>
  barriers.some((line) => {
    if (line.top > grown.bottom || line.bottom < grown.top) return false;
    const overlap = intersect(line, grown);
    return widthOf(overlap) > line.size / 2 && heightOf(overlap) > heightOf(line) / 2 && shareIn(line, box) < 1 / 4;
  });

export function hasTableCaption(box: Box, passages: Passage[], em: number): boolean {
  const has = (role: Passage["role"]): boolean =>
    passages.some(
      (caption) => caption.role === role && gapX(caption, box) < 0 && gapY(caption, box) < CAPTION_GAP * em,
    );
  return has("tableCaption") && !has("caption");
}

/** The part of the page between its running head and its running foot. */
function bodyOf(sheet: Box, networks: Box[], em: number): Box {
  const height = heightOf(sheet);
  const body = { ...sheet, top: sheet.top + RUNNING_HEAD * height, bottom: sheet.bottom - RUNNING_HEAD * height };
  for (const rule of networks) {
    if (heightOf(rule) > em / 2 || widthOf(rule) < widthOf(sheet) * 0.6) continue;
    if (rule.bottom < sheet.top + HEAD_RULE * height) body.top = Math.max(body.top, rule.bottom);
    if (rule.top > sheet.bottom - HEAD_RULE * height) body.bottom = Math.min(body.bottom, rule.top);
  }
  return body;
}

export function surroundingsOf(marks: Marks, seeds: Seed[], { sheet, em, phrases, passages }: Scene): Surroundings {
  const all = clusterBoxes([...marks.plain, ...marks.shapes, ...marks.pictures], NETWORK_GAP * em)
    .sort((a, b) => b.items.length - a.items.length)
    .slice(0, MOST_NETWORKS);
  const body = bodyOf(sheet, all, em);
  const networks = all.filter((network) => network.bottom > body.top && network.top < body.bottom);
  const tables = networks.filter((network) => {
    if (network.items.length < TABLE.marks || thicknessOf(network) < 2 * em) return false;
    if (seeds.some(({ box, grows }) => grows && isWithin(box, network, 0))) return false;
    if (seeds.some(({ box }) => shareIn(network, box) > 1 / 2)) return false;
    if (hasTableCaption(network, passages, em)) return true;
    const cells = phrases.filter((phrase) => holdsMiddle(network, phrase));
    const spanning = network.items.filter((item) => heightOf(item) < em / 2 || widthOf(item) > widthOf(network) * 0.9);
    const rowsOf = (boxes: Box[]): number => new Set(boxes.map(({ bottom }) => Math.round(bottom / em))).size;
    return cells.length >= TABLE.phrases && rowsOf(spanning) >= TABLE.rows && cells.length >= 1.8 * rowsOf(cells);
  });
  const isLabel = (passage: Passage): boolean =>
    (passage.role === "label" || passage.role === "note") &&
    !TYPED_RULE.test(passage.phrases[0]!.text) &&
    !tables.some((table) => encloses(table, passage));
  const labels = new Set(passages.filter(isLabel));
  return {
    em,
    networks: networks.filter((network) => !tables.includes(network)),
    tables,
    labels: [...labels].filter((passage) => gapY(passage, body) < 0),
    barriers: phrases.filter(({ passage }) => !labels.has(passage)),
  };
}

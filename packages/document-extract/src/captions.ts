import type { Block } from "./blocks.ts";

/** The place of the table or figure that a caption stands above or below. Between two, it goes to the nearer. */
export function captionOwner(blocks: Block[], caption: number): number | undefined {
  const { type, box } = blocks[caption] ?? {};
  if (type !== "caption" || !box) return undefined;
  const gapTo = (at: number): number => Math.max(box.top - blocks[at]!.box.bottom, blocks[at]!.box.top - box.bottom);
  return [caption + 1, caption - 1]
    .filter((at) => ["table", "figure"].includes(blocks[at]?.type ?? ""))
    .sort((a, b) => gapTo(a) - gapTo(b))[0];
}

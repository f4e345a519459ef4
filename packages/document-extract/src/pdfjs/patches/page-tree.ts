import { Catalog, type Dict, Ref, type XRef } from "#pdfjs/core.js";
import { arrayOf, dictOf, nameOf } from "../values.ts";
import { patch } from "./patch.ts";

const MAX_TREE_DEPTH = 64;

const isLeaf = (node: Dict): boolean => nameOf(node.get("Type")) === "Page" || !node.has("Kids");
const countOf = (node: Dict): number => (isLeaf(node) ? 1 : Number(node.get("Count")));

/** For each node, how many pages lie under its first kid, its first two, and so on, as far as has been needed. */
const runningCounts = new WeakMap<Dict, number[]>();

function findKid(xref: XRef, node: Dict, index: number): { kid: unknown; before: number } | undefined {
  const kids = arrayOf(node.get("Kids"));
  if (kids.length === node.get("Count")) return { kid: kids[index], before: index };
  const counts = runningCounts.get(node) ?? [];
  runningCounts.set(node, counts);
  while ((counts.at(-1) ?? 0) <= index) {
    const kid = dictOf(xref.fetchIfRef(kids[counts.length]));
    if (!kid) return undefined;
    counts.push((counts.at(-1) ?? 0) + countOf(kid));
  }
  const place = counts.findIndex((count) => count > index);
  return { kid: kids[place], before: counts[place - 1] ?? 0 };
}

function findPage({ xref, toplevelPagesDict }: Catalog, pageIndex: number): [Dict, Ref] | undefined {
  let node = toplevelPagesDict;
  let index = pageIndex;
  for (let depth = 0; depth < MAX_TREE_DEPTH; depth++) {
    const found = findKid(xref, node, index);
    const kid = dictOf(xref.fetchIfRef(found?.kid));
    if (!found || !kid) return undefined;
    if (isLeaf(kid)) return found.kid instanceof Ref ? [kid, found.kid] : undefined;
    index -= found.before;
    node = kid;
  }
  return undefined;
}

/** pdf.js walks a flat page tree from its start for every page. This leaves it only the trees that are not sound. */
export function useDirectPageLookup(): void {
  const getPageDict = patch(Catalog.prototype, "getPageDict", async function (index: number): Promise<
    [Dict, Ref | null]
  > {
    return findPage(this, index) ?? getPageDict.call(this, index);
  });
}

import { type Dict, NumberTree, type XRef } from "#pdfjs/core.js";
import { ExtractError } from "../errors.ts";
import { arrayOf, dictOf, nameOf, numberOf } from "../pdfjs/values.ts";
import type { Tag } from "./page-content.ts";
import type { PageLimits } from "./page-limits.ts";

const MAX_TAG_DEPTH = 32;
const MAX_ROLE_ALIASES = 8;

function standardRole(element: Dict, roleMap: Dict | undefined): string {
  let role = nameOf(element.get("S")) ?? "";
  for (let step = 0; step < MAX_ROLE_ALIASES; step++) role = nameOf(roleMap?.get(role)) ?? role;
  return role;
}

/** Goes up from marked content through the parent tree, so that only the elements asked about are parsed. */
export function tagReader(xref: XRef, pageDict: Dict, limits: PageLimits): (markedId: number) => Tag[] {
  const known = new Map<Dict, Tag[]>();
  let parents: unknown[] | undefined;

  function tagsAbove(element: Dict | undefined, roleMap: Dict | undefined, depth: number): Tag[] {
    if (!element?.has("S") || depth === MAX_TAG_DEPTH) return [];
    const tags = known.get(element) ?? [
      { role: standardRole(element, roleMap), id: element.objId ?? "", alt: limits.text(element.get("Alt")) },
      ...tagsAbove(dictOf(element.get("P")), roleMap, depth + 1),
    ];
    known.set(element, tags);
    return tags;
  }

  return (markedId) => {
    const key = numberOf(pageDict.get("StructParents"));
    if (markedId < 0 || key === undefined) return [];
    try {
      const root = dictOf(xref.getCatalogObj().get("StructTreeRoot"));
      parents ??= arrayOf(new NumberTree(root?.get("ParentTree"), xref).get(key));
      return tagsAbove(dictOf(xref.fetchIfRef(parents[markedId])), dictOf(root?.get("RoleMap")), 0);
    } catch (error) {
      if (error instanceof ExtractError) throw error;
      // Tags are only hints, and a page reads without them.
      parents = [];
      return [];
    }
  };
}

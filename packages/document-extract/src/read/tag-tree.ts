import { BaseStream, type Dict, NumberTree, type XRef } from "#pdfjs/core.js";
import { ExtractError } from "../errors.ts";
import { streamBytes } from "../pdfjs/stream-bytes.ts";
import { arrayOf, dictOf, nameOf, numberOf, oneOrMany } from "../pdfjs/values.ts";
import type { Tag } from "./page-content.ts";
import type { PageLimits } from "./page-limits.ts";

const MAX_TAG_DEPTH = 32;
const MAX_ROLE_ALIASES = 8;

function standardRole(element: Dict, roleMap: Dict | undefined): string {
  let role = nameOf(element.get("S")) ?? "";
  for (let step = 0; step < MAX_ROLE_ALIASES; step++) role = nameOf(roleMap?.get(role)) ?? role;
  return role;
}

/** LaTeX attaches a formula's source as a file. Other producers put it where a description would go. */
function formulaSource(element: Dict, xref: XRef, limits: PageLimits): string {
  const files = oneOrMany(element.get("AF")).map((file) => dictOf(dictOf(xref.fetchIfRef(file))?.get("EF"))?.get("F"));
  const tex = files.find(
    (file) => file instanceof BaseStream && nameOf(file.dict?.get("Subtype")) === "application/x-tex",
  );
  if (!tex) return limits.text(element.get("ActualText")) || limits.text(element.get("Alt"));
  const { bytes } = streamBytes(tex);
  limits.strings.spend(bytes.length);
  return new TextDecoder().decode(bytes);
}

function tagOf(element: Dict, role: string, xref: XRef, limits: PageLimits): Tag {
  const tag = { role, id: element.objId ?? "", alt: limits.text(element.get("Alt")) };
  return role === "Formula" ? { ...tag, source: formulaSource(element, xref, limits) } : tag;
}

/** Goes up from marked content through the parent tree, so that only the elements asked about are parsed. */
export function tagReader(xref: XRef, pageDict: Dict, limits: PageLimits): (markedId: number) => Tag[] {
  const known = new Map<Dict, Tag[]>();
  let parents: unknown[] | undefined;

  function tagsAbove(element: Dict | undefined, roleMap: Dict | undefined, depth: number): Tag[] {
    if (!element?.has("S") || depth === MAX_TAG_DEPTH) return [];
    const tags = known.get(element) ?? [
      tagOf(element, standardRole(element, roleMap), xref, limits),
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

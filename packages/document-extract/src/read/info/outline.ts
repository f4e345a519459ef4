import { type Dict, type PDFDocument, Ref } from "#pdfjs/core.js";
import { arrayOf, dictOf, nameOf, numberOf } from "../../pdfjs/values.ts";
import type { OutlineEntry } from "../../types.ts";
import { nameIn, optional, takeNames } from "./names.ts";

/** In document order. An item that is met again, as in a circle, ends its branch. */
function* itemsFrom(first: Dict): Generator<{ item: Dict; level: number; title: string }> {
  const seen = new Set<Dict>();
  const waiting: [Dict | undefined, number][] = [[first, 1]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [item, level] = next;
    if (!item || seen.has(item)) continue;
    seen.add(item);
    yield { item, level, title: optional(() => nameIn(item.get("Title"))) ?? "" };
    const linked = (key: string): Dict | undefined => optional(() => dictOf(item.get(key)));
    waiting.push([linked("Next"), level], [linked("First"), level + 1]);
  }
}

function destinationOf(item: Dict): unknown {
  const action = dictOf(item.get("A"));
  return action ? nameOf(action.get("S")) === "GoTo" && action.get("D") : item.get("Dest");
}

export async function readOutline({ catalog, numPages, xref }: PDFDocument): Promise<OutlineEntry[]> {
  const first = optional(() => dictOf(dictOf(xref.getCatalogObj().get("Outlines"))?.get("First")));
  if (!first) return [];
  const pages = await catalog.getAllPageDicts(true).catch(() => []);
  const pageByObject = new Map([...pages].map(([index, [, ref]]) => [ref?.num, index + 1]));

  function pageOf(item: Dict): number | undefined {
    const destination = destinationOf(item);
    const name = typeof destination === "string" ? destination : nameOf(destination);
    const [target] = arrayOf(name === undefined ? destination : catalog.getDestination(name));
    const page = target instanceof Ref ? pageByObject.get(target.num) : (numberOf(target) ?? Number.NaN) + 1;
    return page !== undefined && page >= 1 && page <= numPages ? page : undefined;
  }

  return takeNames(itemsFrom(first), ({ title }) => title).flatMap(({ item, level, title }) => {
    const page = optional(() => pageOf(item));
    return title ? { title, level, ...(page && { page }) } : [];
  });
}

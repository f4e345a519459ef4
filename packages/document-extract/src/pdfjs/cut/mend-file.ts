import { BaseStream, type Dict, Ref } from "#pdfjs/core.js";
import { MAX_PAGES } from "../../limits.ts";
import { streamBytes } from "../stream-bytes.ts";
import { arrayOf, dictOf, numberOf, oneOrMany } from "../values.ts";
import { Remains } from "./remains.ts";

/** Object 0 never exists, so these pages read as damaged. The sheet holds A4 and Letter, either way up. */
const pageDrawing = (content = ""): string => `<< /Type /Page /MediaBox [0 0 842 842] /Contents [${content} 0 0 R] >>`;

const SHOWS_TEXT = /\bTf\b.*\bT[jJ]\b/s;
/** Without its fonts, content is worth reading only if its strings are plain words. */
const SPELLS_WORDS = /\([^()\\]{0,80}?[a-z]{3}/;
const CONTENT_SAMPLE_BYTES = 4096;

/** A node of the page tree with these pages, and lost ones after them up to `count`. */
function nodeOf(remains: Remains, pages: string[], count: number): string {
  const lost = Array.from({ length: Math.min(count, MAX_PAGES) - pages.length }, () => remains.add(pageDrawing()));
  return `<< /Type /Pages /Count ${pages.length + lost.length} /Kids [${pages.concat(lost).join(" ")}] >>`;
}

/** Fills the gaps in a page tree, so that the pages that are left keep their numbers. */
function fillTree(remains: Remains, root: Dict, pagesUnder: (parent: number) => string[]): void {
  const nodes = new Set([root]);
  const countOf = (node: Dict): number => (node.has("Kids") ? (numberOf(node.get("Count")) ?? 0) : 1);
  for (const node of nodes) {
    const kids = arrayOf(node.get("Kids")).filter((kid) => kid instanceof Ref);
    const { kept = [], lost = [] } = Object.groupBy(kids, ({ num }) => (dictOf(remains.get(num)) ? "kept" : "lost"));
    let left = countOf(node);
    for (const kid of kept.map(({ num }) => remains.get(num) as Dict)) {
      left -= countOf(kid);
      if (kid.has("Kids")) nodes.add(kid);
    }
    for (const kid of lost) {
      const pages = pagesUnder(kid.num);
      const count = Math.max(pages.length, kid === lost.at(-1) ? left : 1, 1);
      remains.add(count === 1 && pages.length === 0 ? pageDrawing() : nodeOf(remains, pages, count), kid.num);
      left -= count;
    }
  }
}

/** Some producers write a page's content long before the page itself. Gives a page for each such stream. */
function pagesOfStrayContent(remains: Remains, pages: Dict[]): string[] {
  const contents = pages.flatMap((page) => {
    const entry = page.getRaw("Contents");
    return [entry, entry instanceof Ref ? remains.get(entry.num) : []].flatMap(oneOrMany);
  });
  const owned = new Set(contents.map((entry) => entry instanceof Ref && entry.num));
  const strays = remains.numbers.flatMap((number) => {
    const stream = owned.has(number) ? undefined : remains.get(number);
    if (!(stream instanceof BaseStream) || ["Type", "Subtype", "Length1"].some((key) => stream.dict.has(key)))
      return [];
    const sample = Buffer.from(streamBytes(stream).bytes.subarray(0, CONTENT_SAMPLE_BYTES)).toString("latin1");
    return SHOWS_TEXT.test(sample) ? [SPELLS_WORDS.test(sample) ? `${number} 0 R` : ""] : [];
  });
  return strays.some(Boolean) ? strays.map((content) => remains.add(pageDrawing(content))) : [];
}

/** Makes a whole file of what is left of a cut one. Each object is the newest that survives. */
export function mendFile(file: Buffer, password: string | undefined): Uint8Array {
  const remains = new Remains(file, password);
  const [catalogNumber, catalog] = remains.dictsOfType("Catalog").at(-1) ?? [];
  const pages = remains.dictsOfType("Page");
  const byParent = Map.groupBy(pages, ([, page]) => (page.getRaw("Parent") as Ref | undefined)?.num);
  const references = (list = pages): string[] => list.map(([number]) => `${number} 0 R`);

  const named = catalog?.getRaw("Pages");
  const rootNumber =
    named instanceof Ref ? named.num : remains.dictsOfType("Pages").findLast(([, node]) => !node.has("Parent"))?.[0];
  const root = rootNumber === undefined ? undefined : dictOf(remains.get(rootNumber));
  let tree = `${rootNumber} 0 R`;
  if (root) fillTree(remains, root, (parent) => references(byParent.get(parent) ?? []));
  else {
    const strays = pagesOfStrayContent(
      remains,
      pages.map(([, page]) => page),
    );
    if (pages.length + strays.length === 0) throw new Error("no page is left");
    const first = dictOf(remains.get(remains.numbers[0]!));
    const stated = first?.has("Linearized") ? numberOf(first.get("N")) : undefined;
    tree = remains.add(nodeOf(remains, references().concat(strays), stated ?? 0), rootNumber);
  }
  return remains.toFile(named instanceof Ref ? `${catalogNumber} 0 R` : remains.add(`<< /Pages ${tree} >>`));
}

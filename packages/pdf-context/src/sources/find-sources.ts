import { setImmediate as yieldToEvents } from "node:timers/promises";
import { type Box, firstIndex } from "@openclaw/document-extract";
import { sum } from "@openclaw/pdf-reader";
import type { Reading } from "../report/reading.ts";
import { nameWords } from "../schema/answer-schema.ts";
import type { Place } from "./places.ts";
import { printedOn } from "./printed-on.ts";
import { PrintedText } from "./printed-text.ts";

/** Where a value of the data is printed. With no `page`, it was not found. */
export interface Source {
  /** A JSON Pointer into the data. */
  pointer: string;
  pdf?: string;
  page?: number;
  box?: Box;
  /** It was not found, but may be on a page whose text is not certain, such as a scan. */
  unchecked?: true;
}

interface Leaf {
  pointer: string;
  /** The pointer of the object or list that holds it. */
  parent: string;
  name: string;
  value: string | number;
}

/** A common value is looked for only this far on each side of the last one found, so that long lists stay linear. */
const NEARBY_PLACES = 32;
const GROUPS_PER_TURN = 50;
// What makes one of several places the likeliest.
const WEIGHTS = { sameLine: 3, named: 2, alone: 1, samePage: 1, onward: 0.5, taken: -2 };

/** Where the pages that the model read print each string and number of `data`. */
export async function findSources(data: unknown, readings: readonly Reading[]): Promise<Source[]> {
  const leaves = leavesOf(data);
  if (leaves.length === 0) return [];
  const wanted = readings.map((reading) => [reading, reading.coverage.pagesRead] as const);
  let text = await printedOn(wanted);
  let chosen = await locate(leaves, text.printed);
  if (chosen.size < leaves.length && text.hasScans) {
    text = await printedOn(wanted, true);
    chosen = await locate(leaves, text.printed);
  }
  const unchecked = readings.some(({ coverage: { pdf, pagesRead } }) =>
    pagesRead.some((page) => !text.isCertain(pdf, page)),
  );
  return leaves.map((leaf) => {
    const { pointer } = leaf;
    const place = chosen.get(leaf);
    if (!place) return { pointer, ...(unchecked && { unchecked }) };
    return { pointer, pdf: place.pdf, page: place.page, ...(place.box && { box: place.box }) };
  });
}

async function locate(leaves: readonly Leaf[], printed: PrintedText): Promise<Map<Leaf, Place>> {
  const found = new Map<Leaf["value"], Place[]>();
  const placesOf = ({ value }: Leaf): Place[] =>
    found.get(value) ?? found.set(value, printed.find(value)).get(value) ?? [];

  const namings = new Map<string, Naming>();
  const namingOf = ({ name }: Leaf): Naming => namings.get(name) ?? namings.set(name, createNaming(name)).get(name)!;

  const chosen = new Map<Leaf, Place>();
  const taken = new Set<Place>();
  let last: Place | undefined;
  for (const [turn, group] of [...Map.groupBy(leaves, ({ parent }) => parent).values()].entries()) {
    if (turn % GROUPS_PER_TURN === 0) await yieldToEvents();
    // The rarest value fixes the row, and the others follow it.
    const rarestFirst = group
      .filter((leaf) => placesOf(leaf).length > 0)
      .sort((a, b) => placesOf(a).length - placesOf(b).length);
    const lines = new Set<number>();
    for (const leaf of rarestFirst) {
      const company = (line: number): number =>
        lines.size > 0 ? Number(lines.has(line)) : sum(rarestFirst, (other) => Number(hasLine(placesOf(other), line)));
      const scoreOf = (place: Place): number =>
        WEIGHTS.sameLine * company(place.line) +
        WEIGHTS.named * namingOf(leaf)(place) +
        WEIGHTS.taken * Number(taken.has(place)) +
        fitOf(place, leaf, last);
      const places = nearby(placesOf(leaf), last?.line ?? 0);
      const scores = places.length > 1 ? places.map(scoreOf) : [0];
      last = places[scores.indexOf(Math.max(...scores))] as Place;
      chosen.set(leaf, last);
      taken.add(last);
      lines.add(last.line);
    }
  }
  return chosen;
}

/** In the order of the JSON, and without recursion, since a model decides how deep it is. */
function leavesOf(data: unknown): Leaf[] {
  const leaves: Leaf[] = [];
  const waiting = [{ pointer: "", parent: "", name: "", value: data }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { pointer, name, value } = next;
    if (typeof value === "string" || typeof value === "number") leaves.push({ ...next, value });
    if (typeof value !== "object" || value === null) continue;
    for (const [key, inner] of Object.entries(value).reverse()) {
      const path = `${pointer}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}`;
      // The items of a list are no row, so each is a group of its own, under the list's name.
      const isItem = Array.isArray(value);
      waiting.push({ pointer: path, parent: isItem ? path : pointer, name: isItem ? name : key, value: inner });
    }
  }
  return leaves;
}

/** The share of the words of a field's name that are in a place's label. */
type Naming = (place: Place) => number;

function createNaming(name: string): Naming {
  const words = nameWords(name).toLowerCase().split(" ");
  const shares = new Map<Place, number>();
  return (place) => {
    if (!shares.has(place)) {
      const label = place.label.toLowerCase();
      shares.set(place, words.filter((word) => word && label.includes(word)).length / words.length);
    }
    return shares.get(place)!;
  };
}

function fitOf(place: Place, { value }: Leaf, last: Place | undefined): number {
  return (
    WEIGHTS.alone * Number(place.text.length <= 2 * String(value).length + 2) +
    WEIGHTS.samePage * Number(place.pdf === last?.pdf && place.page === last.page) +
    WEIGHTS.onward * Number(place.line >= (last?.line ?? 0))
  );
}

function nearby(places: readonly Place[], line: number): Place[] {
  const at = firstFrom(places, line);
  const start = Math.max(0, at - NEARBY_PLACES);
  return places.slice(start, start + 2 * NEARBY_PLACES);
}

const hasLine = (places: readonly Place[], line: number): boolean => places[firstFrom(places, line)]?.line === line;
const firstFrom = (places: readonly Place[], line: number): number => firstIndex(places, (place) => place.line >= line);

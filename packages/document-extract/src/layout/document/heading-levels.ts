import type { Heading } from "./headings.ts";

const DEEPEST_LEVEL = 6;

/** Gives each style of heading one level for the whole document. */
export class HeadingLevels {
  readonly #counts = new Map<number, number>();
  readonly #titles = new Set<number>();
  readonly #levels = new Map<number, number>();

  /** Notes a heading of a page that is yet to be written. */
  foresee({ rank, statedLevel, mayBeTitle }: Heading): void {
    if (mayBeTitle) this.#titles.add(rank);
    this.#counts.set(rank, (this.#counts.get(rank) ?? 0) + 1);
    if (statedLevel !== undefined && !this.#levels.has(rank)) this.#levels.set(rank, statedLevel);
  }

  levelOf({ rank, statedLevel }: Heading): number {
    return Math.min(statedLevel ?? this.#levelOfRank(rank), DEEPEST_LEVEL);
  }

  /** One level below the next larger style. Styles that are used once, as on a cover, are skipped, except the largest. */
  #levelOfRank(rank: number, stepsUp = 0): number {
    let level = this.#levels.get(rank);
    if (level !== undefined) return level;
    if (stepsUp === DEEPEST_LEVEL) return 1;
    const above = [...this.#counts.keys()].filter((other) => other > rank).sort((a, b) => a - b);
    const parent = above.find((other) => this.#counts.get(other)! > 1) ?? above.at(-1);
    level = parent === undefined ? (this.#titles.has(rank) ? 1 : 2) : this.#levelOfRank(parent, stepsUp + 1) + 1;
    this.#levels.set(rank, level);
    return level;
  }
}

import { describe, expect, test } from "vitest";
import { readSketch } from "./sketch.ts";

async function holds(_, sketch) {
  const { actual, expected } = await readSketch(sketch);
  expect(actual).toEqual(expected);
}

describe("space between lines", () => {
  test.each([
    [
      "a little more ends nothing",
      `
            |The tug came in at noon and made fast by old
            |North Pier, where the crew was paid by Marsh
       +0.2 |Clerk of the Board who had come down from Mr
            |Office in town to see the books of the ship.`,
    ],
    [
      "a little more than that ends a paragraph",
      `
              |The tug came in at noon and made fast by old
              |North Pier, where the crew was paid by Marsh
       ¶ +0.4 |Clerk of the Board who had come down from Mr
              |Office in town to see the books of the ship.`,
    ],
    [
      "in the middle of a sentence it takes more",
      `
              |The tug came in at noon and made fast by old
              |North Pier, where the crew was paid by Marsh
       +0.7   |pier, where the crew was paid off by a clerk
       ¶ +1.6 |pier, where the crew was paid off by a clerk`,
    ],
    [
      "a hyphen is the middle of a sentence",
      `
            |The tug came in at noon and made fast by old
            |North Pier, where the crew met an old Anglo-
       +0.7 |Clerk of the Board who had come down from Mr`,
    ],
    [
      "so is a word that ends none",
      `
            |The tug came in at noon and made fast by the
       +0.7 |North Pier, where the crew was paid off too.`,
    ],
    [
      "a dash is not",
      `
              |The tug came in at noon and made fast by old
              |North Pier, where the crew met an old hand -
       ¶ +0.7 |Clerk of the Board who had come down from Mr`,
    ],
    [
      "nor is a small letter after a stop",
      `
              |The tug came in at noon and made fast by old
              |Office in town to see the books of the ship.
       ¶ +0.7 |pier, where the crew was paid off by a clerk`,
    ],
    [
      "double spacing is no gap where it is usual",
      `
            |The tug came in at noon and made fast by old
       +1.2 |North Pier, where the crew was paid by Marsh
       +1.2 |Clerk of the Board who had come down from Mr
       +1.2 |Office in town to see the books of the ship.`,
    ],
    [
      "treble spacing always is",
      `
            |The tug came in at noon and made fast by old
       ¶ +2 |North Pier, where the crew was paid by Marsh
       ¶ +2 |Clerk of the Board who had come down from Mr
       ¶ +2 |Office in town to see the books of the ship.`,
    ],
    [
      "two lines are too few to show what is usual",
      `
              |The tug came in at noon and made fast by old
       ¶ +1.2 |North Pier, where the crew was paid by Marsh
       ¶ +1.2 |Clerk of the Board who had come down from Mr`,
    ],
    [
      "whole sentences do not show it",
      `
              |Office in town to see the books of the ship.
       ¶ +1.2 |Office in town to see the books of the ship.
       ¶ +1.2 |Office in town to see the books of the ship.
       ¶ +1.2 |Office in town to see the books of the ship.
       ¶ +1.2 |The tug came in at noon and made fast by old
       ¶ +1.2 |North Pier, where the crew was paid by Marsh`,
    ],
    [
      "short lines do not show it",
      `
              |Tugs
       ¶ +1.2 |Barges
       ¶ +1.2 |Ferries
       ¶ +1.2 |Dredgers
       ¶ +1.2 |The tug came in at noon and made fast by old
       ¶ +1.2 |North Pier, where the crew was paid by Marsh`,
    ],
    [
      "a close paragraph among loose ones has its own pitch",
      `
              |The tug came in at noon and made fast by old
       +1     |North Pier, where the crew was paid by Marsh
       +1     |Clerk of the Board who had come down from Mr
       +1     |North Pier, where the crew was paid by Marsh
       +1     |Clerk of the Board who had come down from Mr
       +1     |Office in town to see the books of the ship.
       ¶ +1.4 |The tug came in at noon and made fast by old
       ¶ +1   |North Pier, where the crew was paid by Marsh
              |Office in town to see the books of the ship.`,
    ],
  ])("%s", holds);
});

describe("the end of a line", () => {
  test.each([
    [
      "room for the next word ends a paragraph",
      `
         |The tug came in at noon and made fast by old
         |North Pier, where the crew was paid by Marsh
         |Clerk of the Board who had come down from Mr
         |Office in town, and that was all.
       ¶ |The tug came in at noon and made fast by old`,
    ],
    [
      "no room for it does not",
      `
        |The tug came in at noon and made fast by old
        |North Pier, where the crew was paid by Marsh
        |Clerk of the Board who had come down from Mr
        |Office in town, and that was all.
        |Nevertheless the tug came in at noon, as due`,
    ],
    [
      "nor does a little room",
      `
        |The tug came in at noon and made fast by old
        |North Pier, where the crew was paid by Marsh
        |Clerk of the Board who had come down from Mr
        |Office in town, and that was all of it.
        |So the tug came in at noon and made fast too`,
    ],
    [
      "one long word needs the whole line",
      `
        |The tug came in at noon and made fast by old
        |North Pier, where the crew was paid by Marsh
        |Clerk of the Board who had come down from Mr
        |Office in town, and so
        |Northumberland/Durham`,
    ],
    [
      "a short word does not",
      `
         |The tug came in at noon and made fast by old
         |North Pier, where the crew was paid by Marsh
         |Clerk of the Board who had come down from Mr
         |Office in town, and so
       ¶ |Ends`,
    ],
    [
      "short lines show no margin",
      `
         |Tug Ajax
       ¶ |Tug Bold
       ¶ |Tug Cato
       ¶ |Tug Dart`,
    ],
    [
      "several that end together show one",
      `
        |Tug Ajax is at
        |North Pier and
        |Tug Bold is at
        |South Pier now`,
    ],
    [
      "a lone sentence shows none",
      `
         |The tug came in at noon.
       ¶ |The crew was paid off.`,
    ],
    [
      "unless it is long",
      `
        |Office in town to see the books of the ship.
        |The tug came in at noon and made fast by old`,
    ],
    [
      "or goes on in small letters",
      `
        |The tug came in at 1 p.m.
        |and the crew was paid.`,
    ],
    [
      "or the margin is known",
      `
        |The tug came in at noon.
        |The crew was paid off by
        |Clerk Marsh at the pier.`,
    ],
    [
      "an inset passage has its own margin",
      `
            |The tug came in at noon and made fast by old
            |North Pier, where the crew was paid by Marsh
            |Office in town to see the books of the ship.
       ¶ +1 |    The tug came in at noon and made
            |    Fast by the North Pier, and then
            |    Left.`,
    ],
    [
      "so has a ragged one, after three lines",
      `
            |The tug came in at noon and made fast by old
            |North Pier, where the crew was paid by Marsh
            |Office in town to see the books of the ship.
       ¶ +1 |The tug came in at noon and
            |made fast by the north pier
            |when the crew was paid off
            |By a clerk.`,
    ],
    [
      "a page number after dots ends an entry",
      `
         |Tugs and their crews . . . . . . . . . . . 4
       ¶ |Barges and their loads . . . . . . . . . . 7`,
    ],
    [
      "so does one after a tab",
      `
         |The tug came in at noon and made fast by old
         |North Pier, where the crew was paid by Marsh
         |Tugs, barges, ferries and their crews     14
       ¶ |Clerk of the Board who had come down from Mr`,
    ],
    [
      "a number after a space does not",
      `
        |The tug came in at noon and made fast by old
        |North Pier, where the crew was paid by Marsh
        |Tugs, barges, ferries and all their crew  14
        |Clerk of the Board who had come down from Mr`,
    ],
    [
      "nor does a word or a bracket after a tab",
      `
        |The tug came in at noon and made fast by old
        |Tugs, barges, ferries and their crews     at
        |North Pier, where the crew was paid by Marsh
        |Tugs, barges, ferries and their crews     1)
        |Clerk of the Board who had come down from Mr`,
    ],
    [
      "a line with a tab must reach the margin to go on",
      `
         |The tug came in at noon and made fast by old
         |North Pier, where the crew was paid by Marsh
         |Master:     Ada Marsh of the tug Ajax, at
       ¶ |Clerk of the Board who had come down from Mr`,
    ],
    [
      "or have the next line hang",
      `
        |Master:     Ada Marsh of the tug Ajax, at
        |            North Pier until the tide turns.`,
    ],
    [
      "a word alone does not run on",
      `
            |The tug came in at noon and made fast by old
            |North Pier, where the crew was paid by Marsh
            |Office in town to see the books of the ship.
       ¶ +1 |Notes
       ¶    |none of the crew was paid off by the old man`,
    ],
  ])("%s", holds);
});

describe("indents", () => {
  test.each([
    [
      "a step in after a sentence starts a paragraph",
      `
         |The tug came in at noon and made fast by old
         |Office in town to see the books of the ship.
       ¶ |  The tug came in at noon and made fast near
         |North Pier, where the crew was paid by Marsh`,
    ],
    [
      "also after one line, if the next steps out again",
      `
         |Office in town to see the books of the ship.
       ¶ |  The tug came in at noon and made fast near
         |North Pier, where the crew was paid by Marsh`,
    ],
    [
      "if it stays in, it hangs",
      `
        |Office in town to see the books of the ship.
        |  The tug came in at noon and made fast near
        |  North Pier bollard.`,
    ],
    [
      "so does the last line",
      `
        |Office in town to see the books of the ship.
        |  The tug came in.`,
    ],
    [
      "and one in the middle of a sentence",
      `
         |The tug came in at noon and made fast by old
         |  North Pier, where the crew was paid off by
       ¶ |Clerk of the Board who had come down from Mr`,
    ],
    [
      "and the second line of an item",
      `
         |1. The tug came in at noon and made it fast.
         |   North Pier is where the crew was paid off
       ¶ |Clerk of the Board who had come down from Mr`,
    ],
    [
      "a step out ends a first-line indent",
      `
        |  The tug came in at noon and made all fast.
        |North Pier, where the crew was paid by Marsh
        |Clerk of the Board who had come down from Mr`,
    ],
    [
      "but a bullet's text does not go on left of it",
      `
         |  • The tug came in at noon and made fast by the North Pier
       ¶ |North Pier, where the crew was paid by Marsh`,
    ],
    [
      "a number's may",
      `
        |  1. The tug came in at noon and made all by
        |North Pier, where the crew was paid by Marsh`,
    ],
    [
      "centred lines have no indent",
      `
        |The tug came in at noon and made fast by old
        |North Pier, where the crew was paid by Marsh
        |    Clerk of the Board who had come too.
        |Office in town to see the books of the ship.`,
    ],
    [
      "among hanging entries, one line is an entry",
      `
         |The tug came in at noon and made fast by old
         |  North Pier, 1999.
       ¶ |The tug came in at noon and made fast by old
         |  North Pier, 2001.
       ¶ |The tug came in at noon and made fast by old
         |  North Pier, 2002.
       ¶ |The tug came in at noon and made fast by old
         |  North Pier, where the crew was paid, 2003.
       ¶ |Office in town to see the books of the ship.
       ¶ |Office in town to see the books of the ship.`,
    ],
    [
      "a line that is clear of the one above is apart",
      `
         |                          The tug came in at
       ¶ |noon and made fast by
       ¶ |                          the north pier too`,
    ],
  ])("%s", holds);
});

describe("type", () => {
  test.each([
    [
      "a slightly larger line goes on",
      `
             |The tug came in at noon and made fast by old
       s10.6 |North Pier, where the crew was paid by Marsh
             |Clerk of the Board who had come down from Mr`,
    ],
    [
      "a clearly larger one does not",
      `
               |The tug came in at noon and made fast by old
               |North Pier, where the crew was paid by Marsh
       ¶ s11.3 |Clerk of the Board who had come down from Mr`,
    ],
    [
      "a bold line stands on its text",
      `
       b |The tug came in at noon and made fast by old
       ¶ |North Pier, where the crew was paid by Marsh
         |Clerk of the Board who had come down from Mr`,
    ],
    [
      "or follows a sentence",
      `
           |The tug came in at noon and made fast by old
           |Office in town to see the books of the ship.
       ¶ b |The tug came in at noon and made fast by old`,
    ],
    [
      "but may be part of one",
      `
         |The tug came in at noon and made fast by old
       b |North Pier, where the crew was paid by Marsh
         |Clerk of the Board who had come down from Mr`,
    ],
    [
      "and a sentence runs on past it",
      `
       b |The tug came in at noon and made fast by old
         |pier, where the crew was paid off by a clerk
         |Clerk of the Board who had come down from Mr`,
    ],
    [
      "a short line in another font stands on its text",
      `
       i |The Tug That Came In at Noon and Made Fast
       ¶ |North Pier, where the crew was paid by Marsh
         |Clerk of the Board who had come down from Mr`,
    ],
    [
      "a full one is part of it",
      `
       i |The tug came in at noon and made fast by old
         |North Pier, where the crew was paid by Marsh
         |Clerk of the Board who had come down from Mr`,
    ],
    [
      "so are two",
      `
       i |The tug came in at noon and made fast by old
       i |The Tug That Came In at Noon and Made Fast
         |North Pier, where the crew was paid by Marsh
         |Clerk of the Board who had come down from Mr`,
    ],
    [
      "a title is broken by hand",
      `
       s14      |Tugs Today
       s14 +0.3 |A Short Survey
       ¶        |The tug came in at noon and made fast by old
                |North Pier, where the crew was paid by Marsh
                |Clerk of the Board who had come down from Mr`,
    ],
    [
      "but not after a stop",
      `
       s14   |Tugs Today.
       ¶ s14 |A Short Survey
       ¶     |The tug came in at noon and made fast by old
             |North Pier, where the crew was paid by Marsh
             |Clerk of the Board who had come down from Mr`,
    ],
    [
      "or before another font",
      `
       s14     |Tugs Today
       ¶ s14 i |A Survey
       ¶       |The tug came in at noon and made fast by old
               |North Pier, where the crew was paid by Marsh
               |Clerk of the Board who had come down from Mr`,
    ],
    [
      "or after one short word",
      `
       s14   |Tugs
       ¶ s14 |A Short Survey
       ¶     |The tug came in at noon and made fast by old
             |North Pier, where the crew was paid by Marsh
             |Clerk of the Board who had come down from Mr`,
    ],
    [
      "a title's open end needs the same weight",
      `
       s14 b |Tugs:
       ¶ s14 |A Short Survey
       ¶     |The tug came in at noon and made fast by old
             |North Pier, where the crew was paid by Marsh
             |Clerk of the Board who had come down from Mr`,
    ],
    [
      "the same size",
      `
       s18   |Tugs:
       ¶ s14 |A Short Survey
       ¶     |The tug came in at noon and made fast by old
             |North Pier, where the crew was paid by Marsh
             |Clerk of the Board who had come down from Mr`,
    ],
    [
      "and no gap",
      `
       s14      |Tugs:
       ¶ s14 +1 |A Short Survey
       ¶        |The tug came in at noon and made fast by old
                |North Pier, where the crew was paid by Marsh
                |Clerk of the Board who had come down from Mr`,
    ],
    [
      "a bold label has no open end",
      `
       b   |Tugs:
       ¶ b |A Short Survey
       ¶   |The tug came in at noon and made fast by old
           |North Pier, where the crew was paid by Marsh
           |Clerk of the Board who had come down from Mr`,
    ],
    [
      "a numbered heading goes on only under its text",
      `
       b   |4  Tugs
       ¶ b |Crews
       ¶   |The tug came in at noon and made fast by old
           |North Pier, where the crew was paid by Marsh
           |Clerk of the Board who had come down from Mr`,
    ],
    [
      "and a plain item is no heading",
      `
         |4  Tugs
       ¶ |   Crews
       ¶ |The tug came in at noon and made fast by old
         |North Pier, where the crew was paid by Marsh
         |Clerk of the Board who had come down from Mr`,
    ],
  ])("%s", holds);
});

describe("markers", () => {
  test.each([
    [
      "a number in a sentence starts no item",
      `
        |The tug came in at noon and made fast by old
        |12. North Pier is where the crew was paid at
        |Clerk of the Board who had come down from Mr`,
    ],
    [
      "after a sentence it does",
      `
         |The tug came in at noon and made fast by old
         |Office in town to see the books of the ship.
       ¶ |12. North Pier is where the crew was paid at`,
    ],
    [
      "so does a bullet anywhere",
      `
         |The tug came in at noon and made fast by old
       ¶ |• north pier`,
    ],
    [
      "and a number under an item's",
      `
         |1. The tug came in at noon and made all fast
       ¶ |2. North Pier`,
    ],
    [
      "but not under its text",
      `
        |1. The tug came in at noon and made fast at
        |   2. North Pier was where the crew was paid`,
    ],
    [
      "each note starts at its mark",
      `
         |^1  Office in town, where the books are held.
       ¶ |^2  North Pier, where the crew was paid off by
         |^3  Clerks.`,
    ],
  ])("%s", holds);
});

describe("columns", () => {
  test.each([
    [
      "a sentence goes on in the next",
      `
         |The tug came in at noon and made fast by old
         |North Pier, where the crew was paid by Marsh
         |Clerk of the Board who had come down from Mr
       c |pier, where the crew was paid off by a clerk
         |Clerk of the Board who had come down from Mr
         |Office in town to see the books of the ship.`,
    ],
    [
      "also with a capital",
      `
         |The tug came in at noon and made fast by old
         |North Pier, where the crew was paid by Marsh
         |Clerk of the Board who had come down from Mr
       c |The tug came in at noon and made fast by old
         |North Pier, where the crew was paid by Marsh
         |Office in town to see the books of the ship.`,
    ],
    [
      "but not after a stop",
      `
           |The tug came in at noon and made fast by old
           |North Pier, where the crew was paid by Marsh
           |Office in town to see the books of the ship.
       ¶ c |The tug came in at noon and made fast by old
           |North Pier, where the crew was paid by Marsh
           |Office in town to see the books of the ship.`,
    ],
    [
      "or a short line",
      `
           |The tug came in at noon and made fast by old
           |North Pier, where the crew was paid by Marsh
           |Clerk of the Board who had come down from Mr
           |Office hours
       ¶ c |The tug came in at noon and made fast by old
           |North Pier, where the crew was paid by Marsh
           |Office in town to see the books of the ship.`,
    ],
    [
      "or before an indent",
      `
           |The tug came in at noon and made fast by old
           |North Pier, where the crew was paid by Marsh
           |Clerk of the Board who had come down from Mr
       ¶ c |  The tug came in at noon and made fast near
           |North Pier, where the crew was paid by Marsh
           |Office in town to see the books of the ship.`,
    ],
    [
      "or a marker",
      `
           |The tug came in at noon and made fast by old
           |North Pier, where the crew was paid by Marsh
           |Clerk of the Board who had come down from Mr
       ¶ c |a) the tug came in at noon and made fast too
           |North Pier, where the crew was paid by Marsh
           |Office in town to see the books of the ship.`,
    ],
    [
      "or in bold",
      `
             |The tug came in at noon and made fast by old
             |North Pier, where the crew was paid by Marsh
             |Clerk of the Board who had come down from Mr
       ¶ c b |pier, where the crew was paid off by a clerk
       b     |North Pier, where the crew was paid by Marsh
       b     |Office in town to see the books of the ship.`,
    ],
    [
      "or in another size",
      `
              |The tug came in at noon and made fast by old
              |North Pier, where the crew was paid by Marsh
              |Clerk of the Board who had come down from Mr
       ¶ c s8 |pier, where the crew was paid off by a clerk
       s8     |North Pier, where the crew was paid by Marsh
       s8     |Office in town to see the books of the ship.`,
    ],
    [
      "or in a column of another width",
      `
           |The tug came in at noon and made fast by old
           |North Pier, where the crew was paid by Marsh
           |Clerk of the Board who had come down from Mr
       ¶ c |The tug came in at noon and made a
           |North Pier berth, where the crew I
           |Clerk paid was let go for the day.`,
    ],
    [
      "and not in the same column after a gap",
      `
            |The tug came in at noon and made fast by old
            |North Pier, where the crew was paid by Marsh
            |Clerk of the Board who had come down from Mr
       ¶ +2 |pier, where the crew was paid off by a clerk
            |Office in town to see the books of the ship.`,
    ],
  ])("%s", holds);
});

describe("what goes on", () => {
  test.each([
    [
      "a broken word does not go on with a capital",
      `
           |The tug came in at noon and made fast by old
           |North Pier, where the crew was paid by Marsh
           |Clerk of the Board who had come from old har-
       ¶ c |The tug came in at noon and made fast by old
           |North Pier, where the crew was paid by Marsh
           |Office in town to see the books of the ship.`,
    ],
    [
      "an item goes on in the next column at its indent",
      `
         |1. The tug came in at noon and made fast old
         |   North Pier, where the crew was paid by Mr
         |   Clerk of the Board who had come down from
       c |   Office in town to see the books of a ship.
       ¶ |2. The barge came in at dusk and made fast too
         |   North Pier, where the crew was paid by Mr`,
    ],
  ])("%s", holds);
});

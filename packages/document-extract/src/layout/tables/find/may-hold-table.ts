import type { Phrase } from "../parts/phrases.ts";
import { isMarker, isValue } from "../parts/wording.ts";

/** A running header and a change of page column make a step each. */
const MIN_STEPS = 3;
const MIN_NUMBERS = 2;
const MIN_ITEM_LENGTH = 25;
/** In ems: how much lower than the phrase before it the next cell of a row may start. */
const MAX_DROP = 0.85;

/**
 * A quick test that most pages of prose fail. Drawing a table row by row steps sideways from cell to cell, and one that
 * is drawn in another order is only accepted for its numbers. Without rules, the step after a marker is a list's.
 */
export function mayHoldTable(phrases: Phrase[], hasRules: boolean): boolean {
  let steps = 0;
  let numbers = 0;
  for (let index = 1; index < phrases.length; index++) {
    const before = phrases[index - 1]!;
    const phrase = phrases[index]!;
    const isBeside = phrase.left > before.right || phrase.right < before.left;
    if (isBeside && phrase.baseline - before.baseline < MAX_DROP * phrase.size) {
      if (hasRules || phrase.text.length < MIN_ITEM_LENGTH || !isMarker(before.text)) steps++;
    } else if (isValue(phrase.text) && isValue(before.text)) numbers++;
    if (steps >= MIN_STEPS || numbers >= MIN_NUMBERS) return true;
  }
  return false;
}

import type { Interpreter } from "../content/interpreter.ts";

/** In ems: runs closer than this on one line are parts of one word. */
const WORD_GAP = 0.15;
/** Text that an appearance holds backwards, or in the order of drawing. */
const REORDERED = /[\u0590-\u0eff\ufb1d-\ufdff\ufe70-\ufefc]/;

const withoutSpaces = (text: string): string => text.normalize("NFKC").replace(/\s/g, "");

/** The text of an appearance, or nothing if its font does not tell all of it. */
function textOfAppearance(appearance: Interpreter | undefined): string {
  const drawn = appearance?.typesetter.builder.finish().filter(({ pen }) => !pen.inkless) ?? [];
  if (drawn.some(({ guessed }) => guessed > 0)) return "";
  return drawn
    .map(({ run }, index) => {
      const before = drawn[index - 1]?.run;
      const joined = !before || (!run.spaceBefore && Math.abs(run.left - before.right) < WORD_GAP * run.size);
      return joined ? run.text : ` ${run.text}`;
    })
    .join("");
}

/**
 * What a field or a typed note says: the text that it shows, which may be formatted, or newer than the one that it
 * stores. The stored one stands where the two agree, and where the box is only too small for all its words.
 */
export function shownText(stored: string, appearance: Interpreter | undefined): string {
  const shown = textOfAppearance(appearance);
  if (!shown || (stored && REORDERED.test(shown))) return stored;
  const [whole, seen] = [withoutSpaces(stored), withoutSpaces(shown)];
  const isScrolled = whole.includes(seen) && Number.isNaN(Number(whole));
  return whole === seen || isScrolled ? stored : shown;
}

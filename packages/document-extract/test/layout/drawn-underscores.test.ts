import { text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { markdown } from "./pages.ts";

const BASELINE = 100;
const LETTER = 6;

/** A line of fixed-width type, 10 points high, in which each `_` is a rule as LaTeX draws it. */
function line(words, { length = 3, thickness = 0.4, raised = 0, before = 0.6, after = 0 } = {}) {
  let x = 72;
  const draw = (part) => {
    const left = x;
    if (part === "_") {
      x += before + length + after;
      return `${left + before} ${792 - BASELINE + raised} ${length} ${thickness} re f\n`;
    }
    x += part === " " ? 3.3 : LETTER * part.length;
    return part === " " ? "" : text(left, BASELINE, part, { font: "Mono", size: 10 });
  };
  return words
    .match(/[_ ]|[^_ ]+/g)
    .map(draw)
    .join("");
}
const read = async (...parts) => (await markdown(line(...parts))).replaceAll("\\", "");

test.each(["set top_k now", "read_file_async", "a__b", "see __init__ now", "trailing_ and _leading", "_first last_"])(
  "reads the drawn underscores of %s",
  async (words) => expect(await read(words)).toBe(words),
);

test.each([
  ["as long as a bold one", { length: 3.9 }],
  ["a little off the baseline, as dvips rounds it", { raised: 0.2 }],
])("a rule %s is an underscore", async (_, shape) => expect(await read("top_k", shape)).toBe("top_k"));

test.each([
  ["shorter", { length: 2.2 }],
  ["longer", { length: 5 }],
  ["thicker", { thickness: 1.6 }],
  ["higher", { raised: 0.5 }],
  ["lower", { raised: -0.5 }],
  ["apart from both words", { before: 1.6, after: 0.5 }],
])("a rule that is %s is none", async (_, shape) => expect(await read("top_k", shape)).toBe("top k"));

test("a rule under a letter is none", async () => {
  expect(await markdown(`${line("topic")}87 ${792 - BASELINE} 3 0.4 re f`)).toBe("topic");
});

test("rules in a row but on different lines are not one stretch", async () => {
  expect(await markdown(`${line("top_")}94.2 600 3 0.4 re f`)).toBe("top_");
});

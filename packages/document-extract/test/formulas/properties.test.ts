import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import katex from "katex";
import { expect, test } from "vitest";
import { gatherFormulas } from "../../src/layout/formulas/gather-formulas.ts";
import { layoutPage } from "../../src/layout/layout-page.ts";
import { openFile } from "../../src/read/open-file.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 40);

const pages = await Promise.all(
  [
    ["formulas.pdf", 1],
    ["formulas.pdf", 2],
    ["mathml.pdf", 1],
    ["writer.pdf", 1],
  ].map(async ([name, number]) =>
    (await openFile(readFileSync(join(import.meta.dirname, "typeset", name)))).readPage(number),
  ),
);

const spansOf = ({ blocks }) =>
  blocks.flatMap(({ block }) => block.rows?.flat().flatMap((cell) => cell.spans) ?? block.spans ?? []);

function moved(run, across, down) {
  const { left, top, right, bottom } = run.ink ?? {};
  const ink = run.ink && { left: left + across, top: top + down, right: right + across, bottom: bottom + down };
  const spaces = run.spaces.map((x) => x + across);
  return { ...run, left: run.left + across, right: run.right + across, baseline: run.baseline + down, spaces, ink };
}

const ODD_TEXTS = [
  "$",
  "%",
  "\\",
  "{",
  "}",
  "&",
  "#",
  "_",
  "^",
  "~",
  "<",
  "[",
  "]",
  "′",
  "\u0338",
  "\u20d7",
  "é",
  "中",
  "√",
  "∑",
  "⏟",
  "|",
  "(",
  ")",
];
const offset = fc.integer({ min: -8, max: 8 });
const change = fc.record({
  at: fc.nat(),
  kind: fc.nat(4),
  across: offset,
  down: offset,
  text: fc.constantFrom(...ODD_TEXTS),
});

/** A typeset page with some of its runs moved, resized, replaced, dropped or drawn out of turn. */
function damaged(page, changes) {
  const runs = [...page.runs];
  for (const { at, kind, across, down, text } of changes) {
    const index = at % runs.length;
    const run = runs[index];
    if (kind === 0) runs[index] = moved(run, across, down);
    else if (kind === 1) runs[index] = { ...run, size: run.size * 2 ** (down / 8) };
    else if (kind === 2) runs[index] = { ...run, text, spaces: [] };
    else runs.splice(index, 1);
    if (kind === 4) runs.splice(Math.max(0, index + across), 0, run);
  }
  return { ...page, runs };
}

test("whatever is drawn, a formula is LaTeX that KaTeX accepts, and nothing else", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(0, 1, 2, 3),
      fc.array(change, { minLength: 5, maxLength: 25 }),
      async (page, changes) => {
        for (const { latex } of spansOf(layoutPage(damaged(pages[page], changes)))) {
          if (latex === undefined) continue;
          expect(() => katex.renderToString(latex, { displayMode: true, strict: "ignore" }), latex).not.toThrow();
          expect(latex).not.toMatch(/\$|<[a-z/!]|\]\(|^\s|\s$|^$/i);
        }
      },
    ),
    { seed: 14, numRuns: RUNS },
  );
});

test("whatever is drawn, no figure or Latin letter is lost or doubled", async () => {
  const characters = (texts) =>
    [
      ...texts
        .join("")
        .normalize("NFKD")
        .replace(/[^A-Za-z\d]/g, ""),
    ]
      .sort()
      .join("");
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(0, 1, 2, 3),
      fc.array(change, { minLength: 5, maxLength: 25 }),
      async (page, changes) => {
        const content = damaged(pages[page], changes);
        const { runs } = gatherFormulas(content.runs, content.rules, content);
        expect(characters(runs.map((run) => run.formula?.text ?? run.text))).toBe(
          characters(content.runs.map((run) => run.text)),
        );
      },
    ),
    { seed: 15, numRuns: RUNS },
  );
});

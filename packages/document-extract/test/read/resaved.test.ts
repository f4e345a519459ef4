import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openFile } from "../../src/read/open-file.ts";
import { mapFromA, readTexts } from "./reading.ts";

async function read(name) {
  const file = await openFile(new Uint8Array(readFileSync(join(import.meta.dirname, "resaved", name))));
  const { runs } = await file.readPage(1);
  return runs.map((run) => run.text).join("");
}

test.each(["folded.pdf", "no-encoding.pdf"])("the dashes and quotes of %s are known by their shapes", async (name) => {
  expect(await read(name)).toBe("The master’s “range” is 102.7–103.6 — or 3489 for läänit, where x<y and y=z.");
});

test("a font with no encoding keeps the Mac's if no glyph has the shape of a mark", async () => {
  const font = `/Subtype /TrueType /BaseFont /Text /FontDescriptor << /Flags 4 /FontFile2 @program >>
    /FirstChar 146 /LastChar 146 /Widths [278]`;
  const page = { content: "BT /F 12 Tf 72 400 Td <92> Tj ET", fonts: `/F << ${font} >>` };
  expect(await readTexts(page, { objects: { program: { data: "" } } })).toEqual(["í"]);
});

/** Draws each glyph once, in a font whose codes, from A on, have these texts, widths and names. */
function drawn(glyphs, producer = "") {
  const code = (index) => (index + 0x41).toString(16);
  const widths = glyphs.map(([, width]) => width).join(" ");
  const names = glyphs.map(([, , name = "g"]) => `/${name}`).join(" ");
  const font = `/Subtype /Type1 /BaseFont /Text /FontDescriptor << /Flags 4 /FontFile3 @program >> /FirstChar 65
    /Widths [${widths}] /Encoding << /Differences [65 ${names}] >> /ToUnicode @map`;
  return readTexts(
    {
      content: `BT /F 12 Tf 72 400 Td <${glyphs.map((_, index) => code(index)).join("")}> Tj ET`,
      fonts: `/F << ${font} >>`,
    },
    {
      objects: { program: { data: "" }, map: mapFromA(glyphs.map(([value]) => value)) },
      trailer: `/Info << /Producer (${producer}) >>`,
    },
  );
}

test.each([
  ["GPL Ghostscript 9.56.1", "≥1ä"],
  ["GPL Ghostscript 10.00.0", "≥1ä"],
  ["GPL Ghostscript 10.02.1", "g1ä"],
  ["", "g1ä"],
])("names come before the map of %j only if that folds characters", async (producer, expected) => {
  const glyphs = [
    ["g", 500, "greaterequal"],
    ["1", 500, "A"],
    ["ä", 500],
  ];
  expect(await drawn(glyphs, producer)).toEqual([expected]);
});

const LETTERS = [..."filth"].map((letter, index) => [letter, [305, 229, 229, 335, 525][index]]);

test.each([
  ["fi", "昀椀", 529],
  ["ffl", "昀昀氀", 800],
  ["昀", "昀", 1000],
  ["fi", "i", 529],
  ["ti", "i", 557],
  ["ffi", "i", 812],
  ["fl", "l", 529],
  ["ff", "f", 583],
  ["t", "t", 650],
  ["i", "i", 440],
  ["i", "i", 660],
])("reads %s for a glyph that is mapped to %s and is %i wide", async (expected, mapped, width) => {
  expect(await drawn([...LETTERS, [mapped, width]])).toEqual([`filth${expected}`]);
});

test("reads Th for a wide h", async () => {
  expect(await drawn([...LETTERS, ["T", 487], ["h", 990]])).toEqual(["filthTTh"]);
});

test("a small capital is no ligature", async () => {
  expect(await drawn([...LETTERS, ["e", 498], ["e", 460], ["l", 520]])).toEqual(["filtheel"]);
});

test("the letters of fixed-width type are no ligatures", async () => {
  expect(await drawn([..."filth"].map((letter) => [letter, 600]))).toEqual(["filth"]);
});

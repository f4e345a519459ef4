import { lines, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { plainText } from "../../src/index.ts";
import { lineEndHabits } from "../../src/layout/flow/join-lines.ts";
import { countsOn, ListDepths } from "../../src/layout/flow/list-depths.ts";
import { isWrapped, measureOf } from "../../src/layout/flow/measure.ts";
import { cutWord } from "../../src/layout/text/hyphens.ts";
import { contrast } from "./contrast.ts";
import { paragraph, readPage } from "./pages.ts";

const line = (start, end, more = {}) => ({ start, end, size: 10, text: "tides", ...more });
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const holds = contrast((answer) => answer);
const ofBlocks = (question) => contrast(async (content) => question((await readPage(content)).blocks));

describe("lines", () => {
  holds(
    "prove a margin if they end near it",
    { yes: 22, no: 40 },
    (short) => measureOf([line(0, 200), line(0, 200 - short), line(0, 200 - short)]).proven,
  );
  holds(
    "hang if they step in by more than a narrow letter",
    { yes: 8, no: 4.5 },
    (indent) => measureOf(times(6, (at) => (at % 2 ? line(indent, 200, { text: "tides." }) : line(0, 200)))).hanging,
  );
  holds("are wrapped before ideographs if only a few would fit", { yes: 38, no: 50 }, (room) =>
    isWrapped(line(0, 200 - room), line(0, 200, { text: "港".repeat(20) }), 200),
  );
  holds("that are justified keep their words whole if many are loose", { yes: 6, no: 3 }, (loose) => {
    const runs = (gap) => times(3, (at) => ({ left: at * (20 + gap), right: at * (20 + gap) + 20 }));
    return lineEndHabits([times(21, (at) => line(0, 200, { runs: runs(at < loose ? 6.5 : 3) }))]).wholeWords;
  });
  holds("end in a cut word only if that is all they hold", { yes: "har", no: "outer har" }, (above) =>
    cutWord(above, "bour"),
  );
  holds("end in a cut word only before a word", { yes: "BOUR", no: "12" }, (below) => cutWord("HAR", below));
});

holds("counters set flush right are one list if their texts are in line", { yes: 1.5, no: 3 }, (off) => {
  const item = (start, textStart) => line(start, 200, { runs: [{ spaces: [textStart - 3, textStart] }] });
  const depths = new ListDepths();
  depths.depthOf(item(0, 25), "100.");
  return depths.depthOf(item(11, 25 + off), "7.") === 0;
});

holds("Roman counters go on past ten", { yes: ["(ix) (x)", "(xiv) (xv)", "(xix) (xx)"], no: "(xix) (xxi)" }, (pair) =>
  countsOn(...pair.split(" ")),
);

test("a word that starts compounds does not thereby end them", async () => {
  const { text: markdown } = await readPage(
    lines(72, 200, [
      "The ship-owner, the ship-broker and the ship-chandler pay for member-",
      "ship of the guild, as the ship-builder and the ship-master are also re-",
      "quired to do, like any member.",
    ]),
  );
  expect(markdown).toContain("membership of");
});

test("a bold hyphen that mends a word leaves no empty span", async () => {
  const mono = { font: "Mono", size: 10 };
  const { blocks } = await readPage(
    text(72, 200, "The master of the ferry keeps a log of every cross", mono) +
      text(372, 200, "-", { font: "Bold", size: 10 }) +
      text(72, 212, "ing that is made after dark, and of each crossing.", mono),
  );
  expect(blocks[0].spans.map((span) => span.text)).not.toContain("");
  expect(plainText(blocks)).toContain("every crossing that");
});

describe("two lines in three runs are rows", () => {
  const areRows = ofBlocks((blocks) => blocks.length === 2);
  const row = (y, gap, off = 0) =>
    ["Harbour Board Of", "Northern Ferries", "Coastal Pilotage"]
      .map(
        (words, at) =>
          `${at / 4} g ${text(72 + at * (80 + gap) + (at ? off : 0), y, words.replaceAll(" ", "x"), { font: "Unicode", size: 10 })}`,
      )
      .join("");
  areRows(
    "if the runs start exactly under each other",
    { yes: 0.2, no: 0.45 },
    (off) => row(200, 3) + row(212, 3, off),
  );
  areRows("if the runs stand a space apart", { yes: 3, no: 1.5 }, (gap) => row(200, gap) + row(212, gap));
});

describe("a heading", () => {
  const bold = (x, y, value, size = 11) => text(x, y, value, { font: "Bold", size });
  const headings = (blocks) =>
    blocks.filter(({ type }) => type === "heading").map(({ spans }) => spans.map((span) => span.text).join(""));
  const hasHeading = (title) => ofBlocks((blocks) => headings(blocks).includes(title));
  const BODY = paragraph(72, 600, "Log");

  hasHeading("2.1 Dues And Fees")(
    "goes on in a line that hangs under its first word",
    { yes: 2.2, no: 5 },
    (off) =>
      bold(72, 200, "2.1") + bold(100, 200, "Dues") + bold(100 + off, 213, "And Fees") + paragraph(72, 240, "Log"),
  );
  hasHeading("DUES AND FEES OF THE OUTER HARBOUR")(
    "goes on from small capitals to full ones",
    { yes: 11.5 },
    (size) =>
      bold(72, 200, "D", 14) + bold(82.1, 200, "UES AND", size) + bold(72, 217, "FEES OF THE OUTER HARBOUR", 14) + BODY,
  );
  hasHeading("1. Scope")(
    "is no item of a list that goes on far below",
    { yes: 4, no: 1 },
    (count) =>
      bold(72, 130, "1. Scope") +
      times(count, (at) => paragraph(72, 155 + at * 85, "Log")).join("") +
      text(72, 160 + count * 85, "2. Ropes are coiled by the crew.") +
      BODY,
  );
  hasHeading("Outer Harbour")(
    "is no author's name if it is far from the title",
    { yes: 13, no: 2 },
    (count) =>
      bold(72, 130, "Tides", 20) +
      times(count, (at) => text(72, 160 + at * 26, "The tide was on the turn.")).join("") +
      bold(72, 170 + count * 26, "Outer Harbour", 14) +
      text(72, 195 + count * 26, "The University keeps a boat there.") +
      BODY,
  );
  hasHeading("The Master Of The Ferry")(
    "is no first line of the text that runs on under it",
    { yes: "keeps a log of every crossing that is made at night", no: "keeps a log of every crossing by night" },
    (rest) => text(72, 200, "The Master Of The Ferry", { size: 14 }) + lines(72, 215, [rest]) + BODY,
  );
});

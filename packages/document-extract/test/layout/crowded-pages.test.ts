import { picture, shade, text } from "@openclaw/pdf-fixtures";
import { describe } from "vitest";
import { disc, each, outline, stroke } from "../figures/drawings.ts";
import { contrast } from "./contrast.ts";
import { markdown, paragraph, readPage } from "./pages.ts";

const says = (pattern) => contrast(async (content) => pattern.test(await markdown(content)));
/** Marks that stand apart from each other, in the lower half of the page. */
const scattered = (count, mark) => each(count, (at) => mark(30 + (at % 30) * 18.5, 330 + Math.floor(at / 30) * 20));

describe("small marks are a chart's or a map's when there are very many:", () => {
  says(/^- Ropes/)(
    "bullets",
    { yes: 70, no: 140 },
    (count) => shade(72, 195, 4, 4, 0) + text(84, 200, "Ropes") + scattered(count, (x, y) => shade(x, y, 4, 4, 0)),
  );

  const TOUCH = text(72, 200, "Touch") + picture(106, 191, 10, 10) + text(119, 200, "to start");
  const pictures = (count) => TOUCH + scattered(count, (x, y) => picture(x, y, 8, 8));
  says(/\[icon]/)("but not an icon between two words", { yes: 600 }, pictures);
  const hasIconArea = contrast(async (content) => (await readPage(content)).iconArea);
  hasIconArea("pictures for words", { yes: 350, no: 600 }, pictures);
  hasIconArea(
    "drawings for words",
    { yes: 350, no: 600 },
    (count) =>
      text(72, 200, "Touch") + each(3, (at) => disc(110 + at * 8, 196, 4)) + scattered(count, (x, y) => disc(x, y, 1)),
  );

  says(/☒|\[x]/)(
    "ticks that are glyphs",
    { yes: 140, no: 280 },
    (count) =>
      text(72, 200, "■ Laden □ Empty") + each(count / 20, (row) => text(72, 330 + row * 20, "● a ".repeat(20))),
  );

  const BOXES =
    outline(72, 190, 12, 12) +
    stroke([74, 196], [77, 200], [82, 192]) +
    text(90, 200, "Laden") +
    outline(152, 190, 12, 12) +
    text(170, 200, "Empty");
  says(/\[x] Laden/)("tick boxes", { yes: 280, no: 560 }, (count) => BOXES + scattered(count, (x, y) => disc(x, y, 1)));
});

says(/^ {70,120}run\(\);/m)(
  "a listing keeps a deep indent, within bounds",
  { yes: [80, 200] },
  (indent) =>
    paragraph(72, 100, "Log") +
    text(20, 300, "start();", { font: "Mono", size: 4 }) +
    text(20 + 2.4 * indent, 305, "run();", { font: "Mono", size: 4 }),
);

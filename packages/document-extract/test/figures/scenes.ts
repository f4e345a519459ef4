// Pages whose body is in 10-point type, so that an em is 10 points. They have room from 100 to 540.

import { picture, shade, text } from "@openclaw/pdf-fixtures";
import { figuresOf } from "../../src/index.ts";
import { contrast } from "../layout/contrast.ts";
import { readPage } from "../layout/pages.ts";
import { curve, each, prose } from "./drawings.ts";

export const BODY = prose(560, { size: 10 });
export const figuresOn = async (content) => figuresOf(await readPage(content + BODY));
/** Makes tests of a question about the figures of a page. */
export const ofFigures = (question) => contrast(async (content) => question(await figuresOn(content)));
export const hasFigure = ofFigures((figures) => figures.length > 0);
export const isOneFigure = ofFigures((figures) => figures.length === 1);
export const rowsIn = (figures) => figures.flatMap(({ rows }) => rows.map((row) => row.join("|")));
export const takesTide = ofFigures((figures) => rowsIn(figures).join().includes("Tide"));

/** Placed by its top left corner. Each letter is 0.6 of `size` wide. */
export const word = (left, top, value, size = 8, font = "Mono") => text(left, top + 0.75 * size, value, { font, size });
export const bold = (left, top, value, size = 10) => word(left, top, value, size, "Bold");
export const letters = (count) => "harbourdues".repeat(9).slice(0, count);
/** Lines one under another, 1.25 of `size` apart. */
export const stack = (left, top, values, size = 8) =>
  each(values, (value, row) => word(left, top + row * 1.25 * size, value, size));
/** One line that is long enough to be prose: 240 by 10 points. */
export const sentence = (left, top) => word(left, top, letters(40), 10);
export const caption = (left, top, number = 1) => word(left, top, `Figure ${number}: Quay`, 10, "Regular");
export const turned = (x, y, value, size = 8, degrees = 90) => {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180).toFixed(4));
  return `BT /Mono ${size} Tf ${cos} ${sin} ${-sin} ${cos} ${x} ${792 - y} Tm (${value}) Tj ET\n`;
};

export const grey = (left, top, width, height) => shade(left, top, width, height, 0.5);

/** Both reach from 100 to 300 across, and from 200 to 300 down. */
export const CURVE = curve(100, 200);
export const PICTURE = picture(100, 200, 200, 100);

/** A page and its document, with artwork that has a tag. */
export const tagged = (artwork, tag, rest = "") => [
  { content: `/Figure << /MCID 0 >> BDC ${artwork} EMC\n${rest}${BODY}`, entries: "/StructParents 0" },
  { catalog: `/StructTreeRoot << /ParentTree << /Nums [0 [<< ${tag} >>]] >> >>` },
];

import { lines, picture, rule, shade, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { figuresOf } from "../../src/index.ts";
import { annotated, field, readPage, readPages } from "../layout/pages.ts";
import {
  amidProse,
  arrow,
  axes,
  CREWS,
  curve,
  disc,
  each,
  levelBars,
  outline,
  PROSE,
  prose,
  rounded,
  ruledTable,
  small,
  stroke,
  uprightBars,
} from "./drawings.ts";

const figuresIn = async (content, document?) => figuresOf(await readPage(content, document));
const edges = ({ box }) => [box.left, box.top, box.right, box.bottom].map(Math.round);
const types = ({ blocks }) => blocks.map(({ type }) => type);

test.each(
  Object.entries({
    "a small picture": picture(72, 200, 90, 40),
    "a picture in strips": each(40, (row) => picture(72, 200 + row * 2, 200, 2)),
    "a curve": curve(100, 200),
    "a curve drawn stroke by stroke": each(4, (at) =>
      stroke([100 + at * 50, 200 + (at % 2) * 60], [150 + at * 50, 260 - (at % 2) * 60]),
    ),
    "a nearly level line with its values":
      stroke([100, 212], [200, 200], [300, 210]) + each(3, (at) => text(100 + at * 95, 196, `${at + 40}`, small)),
    "a cloud of points": each(30, (at) => disc(100 + (at % 6) * 12, 200 + Math.floor(at / 6) * 12, 2)),
    "level bars": levelBars(200),
    "upright bars": uprightBars(350),
    "two bars that are as long as their numbers": levelBars(200, CREWS.slice(0, 2)),
    "a few points between axes": axes(350) + disc(200, 300, 2) + disc(300, 260, 2),
    "boxes and arrows": each(
      3,
      (at) =>
        rounded(72 + at * 120, 200, 80, 40) +
        text(90 + at * 120, 224, "Step") +
        (at < 2 ? arrow(152 + at * 120, 220) : ""),
    ),
    "a tree of boxes":
      outline(200, 200, 80, 30) +
      rule(240, 230, 240, 250) +
      rule(140, 250, 340, 250) +
      each(2, (at) => rule(140 + at * 200, 250, 140 + at * 200, 270) + outline(100 + at * 200, 270, 80, 30)),
    "grid lines with their scale": each(
      4,
      (at) => rule(110, 200 + at * 40, 380, 200 + at * 40) + text(94, 202 + at * 40, `${40 - at * 10}`, small),
    ),
    "a chart and its legend": levelBars(230) + shade(130, 200, 7, 7, 0.5) + text(140, 207, "Often", small),
    "pictures in a row": each(3, (at) => picture(72 + at * 120, 200, 100, 80)),
    "charts one over another": curve(100, 200) + curve(100, 320),
  }),
)("%s is one figure", async (_, content) => {
  expect(types(await readPage(amidProse(content)))).toEqual(["paragraph", "figure", "paragraph"]);
});

test.each(
  Object.entries({
    rules: each(5, (at) => rule(72, 200 + at * 20, 500, 200 + at * 20)),
    "a ruled table": ruledTable(200),
    "a table's slashed corner": ruledTable(200, 36) + stroke([72, 200], [172, 236]),
    "shaded cells of several widths": each(
      6,
      (row) =>
        shade(72, 200 + row * 14, 60 + (row >> 1) * 30, 14, row % 2 ? 0.8 : 0.9) +
        text(76, 210 + row * 14, `${row}7`) +
        text(220, 210 + row * 14, `${row}`),
    ),
    "bars in a ruled table's rows": each(
      4,
      (row) =>
        text(72, 212 + row * 18, `Port ${row}`) +
        text(200, 212 + row * 18, `${20 + row * 9}`) +
        shade(230, 203 + row * 18, 40 + row * 18, 10, 0.5) +
        rule(72, 217 + row * 18, 400, 217 + row * 18),
    ),
    "a picture under a table": picture(150, 200, 150, 80) + ruledTable(200),
    "a drawn watermark under a table": disc(230, 250, 60) + ruledTable(200, 26),
    "greyed-out words":
      each(
        3,
        (row) =>
          text(72, 210 + row * 14, "The sum that was paid to the master of the ferry was") +
          shade(332, 200 + row * 14, 40 + row * 25, 12, 0.5) +
          text(432, 210 + row * 14, ["120", "7", "45"][row]),
      ) + prose(252),
    "a root sign over its terms":
      stroke([72, 215], [76, 230], [80, 198], [140, 198]) + lines(84, 210, ["a + b + c + d + e", "f + g + h + i + j"]),
    "cells whose lines are shaded again": each(
      3,
      (row) =>
        shade(72, 200 + row * 34, 60 + row * 30, 16 + row * 6, 0.9) +
        shade(74, 202 + row * 34, 56 + row * 30, 11, 0.9) +
        text(78, 211 + row * 34, "17"),
    ),
    "a shaded text box": shade(66, 190, 420, 60, 0.9) + prose(205),
    "prose on a picture": picture(66, 190, 420, 80) + prose(215),
    "prose on a picture in strips": each(10, (row) => picture(66, 190 + row * 20, 420, 20)) + prose(215) + prose(260),
    "prose in a rounded frame": rounded(66, 190, 420, 60) + prose(205),
    "a form's rounded boxes": each(
      4,
      (row) => text(72, 215 + row * 30, "Name") + rounded(130, 200 + row * 30, 200, 24),
    ),
    "highlighted lines": each(
      3,
      (row) =>
        shade(72, 200 + row * 16, 60 + row * 37, 13, 0.8) +
        text(72, 210 + row * 16, "Night watch on the outer quay".slice(0, 11 + row * 8)) +
        text(230, 210 + row * 16, `${row + 3}`),
    ),
    "drawn bullets": each(14, (row) => disc(76, 196 + row * 14, 2) + text(86, 200 + row * 14, "An item")),
    "numbers in circles": each(
      3,
      (row) => disc(92, 220 + row * 50, 20) + text(89, 224 + row * 50, `${row}`) + text(120, 224 + row * 50, "Sign it"),
    ),
    "an icon in a line": text(72, 230, "Touch") + picture(106, 198, 34, 34) + text(144, 230, "to go on"),
    "a page's background": picture(0, 0, 612, 792),
    "a shape that runs off the page": disc(600, 330, 90),
    "a logo over the text": picture(72, 30, 100, 40),
  }),
)("%s: no figure", async (_, content) => {
  expect(await figuresIn(content + amidProse(""))).toEqual([]);
});

describe("captions", () => {
  test("gather the panels, however far apart, and stay blocks of their own", async () => {
    const panels =
      picture(72, 200, 100, 80) + picture(260, 200, 100, 80) + text(110, 295, "(a)") + text(300, 295, "(b)");
    const page = await readPage(amidProse(panels + text(72, 320, "Figure 2: Two quays")));
    expect(types(page)).toEqual(["paragraph", "figure", "caption", "paragraph"]);
    expect(page.blocks[1]).toMatchObject({ id: "p1-1", caption: "Figure 2: Two quays", rows: [["(a)", "(b)"]] });
  });

  test("side by side each have their figure", async () => {
    const figures = await figuresIn(
      amidProse(
        each(2, (at) => picture(72 + at * 210, 200, 200, 80) + text(72 + at * 210, 295, `Figure ${at + 1}: Quay`)),
      ),
    );
    expect(figures.map((figure) => [figure.caption, edges(figure)[0]])).toEqual([
      ["Figure 1: Quay", 69],
      ["Figure 2: Quay", 279],
    ]);
  });

  test("keep charts side by side apart", async () => {
    const charts = each(
      2,
      (at) => curve(72 + at * 225, 200) + text(72 + at * 225, 320, `Figure ${at + 1}: The height of the tide at Cork`),
    );
    expect((await figuresIn(amidProse(charts))).map((figure) => edges(figure)[2])).toEqual([276, 501]);
  });

  test("may stand over their figures", async () => {
    const figures = await figuresIn(
      amidProse(
        each(2, (at) => text(72, 190 + at * 120, `Figure ${at + 1}: Quay`) + picture(72, 200 + at * 120, 200, 80)),
      ),
    );
    expect(figures.map((figure) => [figure.caption, edges(figure)[1]])).toEqual([
      ["Figure 1: Quay", 197],
      ["Figure 2: Quay", 317],
    ]);
  });

  test("may stand beside one, or be a table's", async () => {
    expect(await figuresIn(amidProse(picture(72, 200, 200, 80) + text(290, 270, "Figure 1: Quay")))).toMatchObject([
      { caption: "Figure 1: Quay" },
    ]);
    expect(await figuresIn(amidProse(text(72, 192, "Table 1: Fees") + picture(72, 200, 200, 80)))).toMatchObject([
      { caption: "Table 1: Fees" },
    ]);
  });

  test.each([
    ["framed prose", outline(66, 190, 420, 60) + prose(205), "paragraph"],
    ["prose between rules", rule(72, 190, 480, 190) + prose(215) + rule(72, 255, 480, 255), "paragraph"],
    ["a table", ruledTable(180), "table"],
  ])("make a figure of %s, whose text stays what it is", async (_, content, type) => {
    const page = await readPage(amidProse(content + text(72, 270, "Figure 1: An example")));
    expect(types(page)).toEqual(["paragraph", "figure", type, "caption", "paragraph"]);
  });
});

describe("what a figure leaves alone", () => {
  test("a table close under it", async () => {
    expect(types(await readPage(amidProse(uprightBars(330) + ruledTable(352))))).toEqual([
      "paragraph",
      "figure",
      "table",
      "paragraph",
    ]);
  });

  test("a table with a curve in each row", async () => {
    const page = await readPage(amidProse(ruledTable(200, 36) + each(3, (row) => curve(376, 240 + row * 36, 90, 28))));
    expect(figuresOf(page).flatMap(({ rows }) => rows)).toEqual([]);
  });

  test("a column of short lines under it", async () => {
    const figures = await figuresIn(amidProse(curve(72, 180) + lines(72, 296, Array(12).fill("Aden"), small)));
    expect(figures).toMatchObject([{ rows: [] }]);
  });

  test("a small table that has a caption", async () => {
    const table =
      text(72, 236, "Table 1: Fees") +
      outline(72, 245, 200, 36) +
      rule(72, 263, 272, 263) +
      rule(172, 245, 172, 281) +
      each(4, (at) => text(76 + (at % 2) * 100, 258 + (at >> 1) * 18, ["Port", "Fee", "Cork", "12"][at]));
    expect(types(await readPage(amidProse(table + curve(72, 290))))).toContain("table");
  });

  test("the running head over it", async () => {
    const head = text(72, 72, "Harbour report", small) + rule(72, 78, 540, 78);
    expect(await figuresIn(head + curve(72, 84, 400) + prose(520))).toMatchObject([{ rows: [] }]);
  });

  test("the fields of a form that is drawn on it", async () => {
    const page = await readPage(
      annotated(amidProse(curve(72, 200, 300)), field([150, 240, 250, 256], "/FT /Tx /T (Name) /V (Ada)")),
    );
    expect(page.text).toContain("Ada");
  });

  test("pictures in a column that each have their text", async () => {
    expect(
      await figuresIn(
        amidProse(each(2, (at) => picture(72, 200 + at * 64, 60, 60) + text(145, 225 + at * 64, "Officer"))),
      ),
    ).toHaveLength(2);
  });

  test("a list at its side", async () => {
    const page = await readPage(
      amidProse(curve(72, 200) + lines(290, 220, ["•  Calls rose", "•  Costs fell"], { font: "Unicode" })),
    );
    expect(types(page).filter((type) => type === "listItem")).toHaveLength(2);
  });

  test("a short line of the text before it", async () => {
    expect(await figuresIn(amidProse(text(100, 190, "Port of Cork") + curve(100, 202)))).toMatchObject([{ rows: [] }]);
  });

  test("the address beside an emblem", async () => {
    expect(await figuresIn(amidProse(disc(100, 230, 25) + lines(135, 220, ["Harbour Ltd", "Cork"])))).toMatchObject([
      { rows: [] },
    ]);
  });

  test("a title that is set on it", async () => {
    const { text: markdown } = await readPage(
      amidProse(picture(72, 200, 400, 200) + text(100, 300, "Tides", { size: 30 })),
    );
    expect(markdown).toContain("# Tides");
  });

  test("a section's heading, though it takes a chart's own title", async () => {
    const titled = (size) =>
      readPage(amidProse(text(72, 180, "Share who work nights", { font: "Bold", size }) + levelBars(205)));
    expect(types(await titled(16))).toContain("heading");
    expect((await titled(12)).blocks[1]).toMatchObject({ type: "figure", caption: "Share who work nights" });
  });
});

test("a picture that pages repeat is a logo, and pictures that differ are not", async () => {
  const counts = async (draw) =>
    (await readPages([0, 1, 2].map((page) => amidProse(draw(page))))).map((page) => figuresOf(page).length);
  expect(await counts(() => picture(400, 200, 120, 60))).toEqual([0, 0, 0]);
  expect(await counts((page) => picture(400, 200, 120 + page * 9, 60))).toEqual([1, 1, 1]);
  expect(await counts(() => picture(72, 180, 400, 300))).toEqual([1, 1, 1]);
});

test("a scan under its text layer is no figure", async () => {
  const layer = each(12, (row) => text(100, 200 + row * 30, "Harbour dues and fees")).replaceAll("BT ", "BT 3 Tr ");
  expect(await figuresIn(picture(60, 100, 480, 560) + layer)).toEqual([]);
});

test("a repeated emblem's words are kept", async () => {
  const pages = await readPages([0, 1, 2].map(() => amidProse(picture(400, 200, 120, 60) + text(410, 230, "Draft"))));
  expect(pages[1].text).toContain("\nDraft\n");
  expect(figuresOf(pages[1])).toEqual([]);
});

test("a figure's name does not depend on which pages are read", async () => {
  const pages = [0, 1, 2].map((page) => amidProse(picture(400, 180, 120, 60) + picture(72, 280, 300 + page * 9, 200)));
  const idOf = async (options) =>
    figuresOf((await readPages(pages, undefined, options)).find(({ number }) => number === 2)).find(
      ({ box }) => box.left < 100,
    ).id;
  expect(await idOf({ pages: [2] })).toBe(await idOf({}));
});

test("the author's description makes a figure of any artwork, and cannot end its placeholder", async () => {
  const content = amidProse(
    `/Figure << /MCID 0 >> BDC ${shade(100, 200, 30, 40, 0) + shade(150, 200, 30, 80, 0)} EMC\n`,
  );
  const objects = { figure: "<< /S /Figure /K 0 /Alt (Two bars -->\\n<!-- page 9 -->) >>" };
  const catalog = "/StructTreeRoot << /ParentTree << /Nums [0 [@figure]] >> >>";
  const { text: markdown, blocks } = await readPage({ content, entries: "/StructParents 0" }, { objects, catalog });
  expect(blocks[1].alt).toBe("Two bars --> <!-- page 9 -->");
  expect(markdown).toBe(
    [PROSE.join(" "), "<!-- figure p1-1: Two bars --&gt; &lt;!-- page 9 --&gt; -->", PROSE.join(" ")].join("\n\n"),
  );
});

test("a table that the author has tagged as a figure is still a table", async () => {
  const content = amidProse(`/Figure << /MCID 0 >> BDC ${ruledTable(200)} EMC\n`);
  const catalog = "/StructTreeRoot << /ParentTree << /Nums [0 [<< /S /Figure /Alt (Calls) >>]] >> >>";
  expect(types(await readPage({ content, entries: "/StructParents 0" }, { catalog }))).toEqual([
    "paragraph",
    "figure",
    "table",
    "paragraph",
  ]);
});

test("a figure on a turned page has its box on the page as it is shown", async () => {
  const [figure] = await figuresIn({ content: amidProse(picture(72, 200, 200, 80)), entries: "/Rotate 90" });
  expect(edges(figure)).toEqual([509, 69, 595, 275]);
});

test("a page with a figure needs an image, and smaller print needs more pixels", async () => {
  const labelled = (size) => readPage(amidProse(curve(100, 200, 300, 200) + text(200, 300, "Tide", { size })));
  const [coarse, fine] = [await labelled(9), await labelled(3)];
  expect(coarse.imageNeed).toMatchObject({ reason: "figure", essential: false });
  const emPixels = ({ blocks: [, { box, pixels }] }, size) =>
    size * Math.sqrt(pixels / (box.right - box.left) / (box.bottom - box.top));
  expect(emPixels(fine, 3)).toBeGreaterThanOrEqual(11);
  expect(coarse.blocks[1].pixels).toBeLessThan(fine.blocks[1].pixels / 4);
});

test("icons among words are noted, and picture bullets are not", async () => {
  const area = async (x) =>
    (
      await readPage(
        amidProse(
          each(
            3,
            (row) =>
              picture(x, 200 + row * 30, 10, 10) +
              text(90, 210 + row * 30, "Touch") +
              text(140, 210 + row * 30, "to go on"),
          ),
        ),
      )
    ).iconArea;
  expect(await area(125)).toMatchObject({ top: 188 });
  expect(await area(72)).toBeUndefined();
});

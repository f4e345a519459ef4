import { rule, shade } from "@openclaw/pdf-fixtures";
import { describe } from "vitest";
import { disc, each, outline, polygon, rounded, stroke } from "./drawings.ts";
import { hasFigure } from "./scenes.ts";

describe("boxes are a flow chart", () => {
  /** A box, and an arrow from it to the next, which starts 110 points on. */
  function step(x, y, { length = 8, width = 9, gap = 0, off = 0, shaft = 30, thickness = 0, at = 1 }) {
    const end = x + 110 - length - gap;
    const base = x + 70 + (end - x - 70) * at + gap;
    const start = end - shaft;
    return (
      outline(x, y - 20, start - x, 40) +
      (thickness ? shade(start, y - thickness / 2, shaft, thickness, 0) : rule(start, y, end, y)) +
      polygon([base, y + off - width / 2], [base + length, y + off], [base, y + off + width / 2])
    );
  }
  const flow = (arrow) => step(100, 220, arrow) + step(210, 220, arrow) + outline(320, 200, 70, 40);
  hasFigure("if the arrowheads are wider than lines", { yes: 2, no: 1.1 }, (width) => flow({ width }));
  hasFigure("if the arrowheads are small", { yes: 10, no: 16 }, (length) => flow({ length }));
  hasFigure("if the arrowheads touch their shafts", { yes: 0.7, no: 1.7 }, (gap) => flow({ gap }));
  hasFigure("if the arrowheads are in line with their shafts", { yes: 1, no: 2.2 }, (off) => flow({ off }));
  hasFigure("if the arrowheads are at the ends of their shafts", { yes: 1, no: 0.3 }, (at) => flow({ at }));
  hasFigure("if the shafts are longer than their heads", { yes: 12, no: 5 }, (shaft) => flow({ shaft }));
  hasFigure("if the shafts are thinner than their heads", { yes: 4, no: 6 }, (thickness) => flow({ thickness }));
  hasFigure("if two arrows are in one chain", { yes: 220, no: 400 }, (y) => step(100, 220, {}) + step(210, y, {}));
  hasFigure(
    "whichever way the arrows point",
    { yes: ["-1 0 0 1 612 0", "0 1 1 0 -300 250", "0 -1 1 0 -300 700"] },
    (matrix) => `q ${matrix} cm ${flow({})} Q\n`,
  );
});

describe("boxes are a tree", () => {
  const tree = ({ node = outline, height = 30, gap = 0, off = 0, places = [140, 340] }) =>
    node(200, 230 - height, 80, height) +
    rule(240 + off, 230 + gap, 240 + off, 250) +
    rule(130, 250, 350, 250) +
    each(places, (x) => rule(x + off, 250, x + off, 270 - gap) + node(x - 40, 270, 80, height));
  hasFigure("if there are three", { yes: 2, no: 1 }, (count) => tree({ places: [140, 340].slice(0, count) }));
  hasFigure("if they are higher than a line of text", { yes: 18, no: 12 }, (height) => tree({ height }));
  hasFigure("if the lines reach them", { yes: 1.6, no: 3.5 }, (gap) => tree({ gap }));
  hasFigure("if the lines meet their middles", { yes: [1.5, -1.5], no: 2.6 }, (off) => tree({ off }));
  hasFigure(
    "whether filled or rounded",
    { yes: [(...box) => shade(...box, 0.8), (...box) => rounded(...box, 6, "f")] },
    (node) => tree({ node }),
  );
  hasFigure("if they are closed", { yes: 30, no: 10 }, (side) =>
    tree({ node: (x, y) => stroke([x, y], [x + 80, y], [x + 80, y + 30], [x, y + 30], [x, y + 30 - side]) }),
  );
  hasFigure("unless a line runs through one", { yes: "", no: rule(240, 190, 240, 250) }, (line) => tree({}) + line);
  hasFigure("unless a rule runs along one", { yes: "", no: rule(150, 200, 330, 200) }, (line) => tree({}) + line);
  hasFigure(
    "with each line drawn just before its box",
    { yes: 1 },
    () => rule(140, 250, 340, 250) + each([140, 240, 340], (x) => rule(x, 250, x, 230) + outline(x - 40, 200, 80, 30)),
  );

  hasFigure("but the ruled sections of a form are not", { no: [3] }, (count) =>
    each(count, (at) => {
      const top = 200 + at * 44;
      return (
        shade(100, top, 200, 40, 0.9) +
        rule(100, top - 1.2, 300, top - 1.2) +
        rule(100, top + 41.2, 300, top + 41.2) +
        rule(200, top, 200, top + 40)
      );
    }),
  );

  const chain = (x, count, node) =>
    each(count, (at) => node(x, 200 + at * 50) + (at ? rule(x, 160 + at * 50, x, 190 + at * 50) : ""));
  const square = (x, y) => shade(x - 10, y - 10, 20, 20, 0.5);
  hasFigure(
    "but separate pairs are not",
    { yes: 3, no: 2 },
    (count) => chain(100, count, square) + chain(300, 2, square),
  );
  hasFigure("but the dots of a timeline are not", { yes: square, no: (x, y) => disc(x, y, 10) }, (node) =>
    chain(100, 3, node),
  );
});

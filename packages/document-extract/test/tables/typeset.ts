// A small typesetter. It draws a table, written as `tablesIn` gives it, in the styles that producers use.

import { rule, shade, text } from "@openclaw/pdf-fixtures";

const SIZE = 9;
const LEADING = 10.5;
// The widths of Helvetica's characters from the space to `z`, in thousandths of an em.
const WIDTHS = {
  Regular:
    "278 278 355 556 556 889 667 191 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556 556 556 278 278 584 584 584 556 1015 667 667 722 722 667 611 778 722 278 500 667 556 833 722 778 667 778 722 667 611 722 667 944 667 667 611 278 278 278 469 556 333 556 556 500 556 556 278 556 556 222 222 500 222 833 556 556 556 556 333 500 278 556 500 722 500 500 500",
  Bold: "278 333 474 556 556 889 722 238 333 333 389 584 278 333 278 278 556 556 556 556 556 556 556 556 556 556 333 333 584 584 584 611 975 722 722 722 722 667 611 778 722 278 556 722 611 833 722 778 667 778 722 667 611 722 667 944 667 667 611 333 278 333 584 556 333 556 611 556 611 556 333 611 611 278 278 556 278 889 611 611 611 611 389 556 333 611 556 778 556 556 500",
};
const ADVANCES = { Regular: WIDTHS.Regular.split(" "), Bold: WIDTHS.Bold.split(" ") };
const widthOf = (value, font) =>
  [...value].reduce((sum, character) => sum + (ADVANCES[font][character.charCodeAt(0) - 32] * SIZE) / 1000, 0);
const isAmount = (value) => /^[-$(\d]/.test(value) && !/[a-z]{2}/.test(value);

/** Places the cells as a browser does. */
function cellsOf(rows, has) {
  const taken = rows.map(() => []);
  return rows.flatMap((row, top) => {
    const header = row.startsWith("#");
    let first = 0;
    return row
      .replace("#", "")
      .split("|")
      .map((written) => {
        const [, value, across = 1, down = 1] = /^(.*?)(?:>(\d))?(?:\^(\d))?$/.exec(written);
        while (taken[top][first]) first++;
        const [last, bottom] = [first + Number(across) - 1, top + Number(down) - 1];
        for (let y = top; y <= bottom; y++) for (let x = first; x <= last; x++) taken[y][x] = true;
        const font = (header || last > first) && has("bold") ? "Bold" : "Regular";
        return { lines: value.split("/n"), first, last, top, bottom, header, font };
      });
  });
}

/** The edges of columns or rows: each is as large as its cells need, and a spanning cell widens them evenly. */
function edgesOf(start, needs) {
  const sizes = [];
  for (const [from, to, need] of needs.toSorted((a, b) => a[1] - a[0] - (b[1] - b[0]))) {
    const lack = need - sizes.slice(from, to + 1).reduce((sum, size) => sum + size, 0);
    for (let at = from; at <= to; at++) sizes[at] = (sizes[at] ?? 0) + Math.max(0, lack) / (to - from + 1);
  }
  return sizes.reduce((edges, size) => [...edges, edges.at(-1) + size], [start]);
}

function rulesOf(cells, xs, ys, has) {
  const body = cells.find(({ header }) => !header).top;
  const full = (y) => rule(xs[0], y, xs.at(-1), y);
  const under = ({ first, last, bottom }, inset = 0) =>
    rule(xs[first] + inset, ys[bottom + 1], xs[last + 1] - inset, ys[bottom + 1]);
  const wall = ({ first, top, bottom }) => rule(xs[first], ys[top], xs[first], ys[bottom + 1]);
  const headings = cells.filter(({ header, first, lines }) => header && first > 0 && lines[0]);
  const groups = headings.filter(({ bottom }) => bottom + 1 < body).map((cell) => under(cell, 3));
  const outer = [ys[0], ys[body], ys.at(-1)].map(full);
  const walls = cells.filter(({ first }) => first > 0).map(wall);
  const sides = [xs[0], xs.at(-1)].map((x) => rule(x, ys[0], x, ys.at(-1)));
  const rowRules = [full(ys[0]), ...cells.map((cell) => under(cell))];
  const stripes = ys
    .slice(body, -1)
    .map((y, at) => (at % 2 ? "" : shade(xs[0], y, xs.at(-1) - xs[0], ys[body + at + 1] - y, 0.9)));
  const styles = {
    booktabs: [...outer, ...groups],
    "header-rule": [full(ys[body])],
    underlined: headings.map((cell) => under(cell, 3)),
    "row-rules": rowRules,
    grid: [...rowRules, ...walls, ...sides],
    "open-grid": [...rowRules, ...walls],
    walls: [...outer, ...groups, ...walls, ...sides],
    "stub-wall": [...outer, ...groups, ...cells.filter(({ first }) => first === 1).map(wall)],
    stripes,
  };
  return Object.entries(styles).flatMap(([name, drawn]) => (has(name) ? drawn : []));
}

const SENTENCES = [
  "The harbour board met twice in the year and heard the master on",
  "the state of the quays, the depth of the channel and the price of",
  "tar, and agreed to leave the dues as they had been for ten years",
  "until the new basin has been dug and the old cranes are sold off.",
];

function surroundings(xs, ys, has) {
  const [left, top, bottom] = [xs[0], ys[0], ys.at(-1)];
  const say = (x, y, values, size = SIZE) =>
    values.map((value, at) => text(x, y + at * LEADING, value, { size })).join("");
  const item = (marker, y) => say(left, y, [marker]) + say(left + 20, y, [SENTENCES[3]]);
  const around = {
    prose: [say(left, top - 40, SENTENCES), say(left, bottom + 12, SENTENCES)],
    caption: [say(left, top - 4, ["Table 2. Traffic"]), say(left, bottom + 10, ["Source: the log."])],
    title: [say((left + xs.at(-1)) / 2 - 30, top - 8, ["Harbour traffic"]), say(xs.at(-1) - 10, bottom + 30, ["17"])],
    heading: [say(left, top - 10, ["Traffic"], 14), say(left, bottom + 22, ["Outlook"], 14)],
    list: [item("1.", top - 18) + item("2.", top - 6), item("(a)", bottom + 12) + item("(b)", bottom + 24)],
    column: ["", say(xs.at(-1) + 14, top - 12, [...SENTENCES, ...SENTENCES, ...SENTENCES], 7)],
  };
  return Object.entries(around).find(([name]) => has(name))?.[1] ?? ["", ""];
}

/**
 * `style` is some of these words:
 * - rules: booktabs, header-rule, underlined, row-rules, grid, open-grid, walls, stub-wall, stripes
 * - across: right (amounts), centred, signs-apart; down: middle, bottom
 * - drawn: by-line, by-column, and otherwise cell by cell
 * - bold (headings), narrow, wide, solid, airy
 * - around it: prose, caption, title, heading, list, column
 */
export function typeset(rows, style) {
  const has = (word) => style.split(" ").includes(word);
  const padding = has("narrow") ? 3 : has("wide") ? 22 : 8;
  const spacing = has("solid") ? 0 : has("airy") ? 9 : 3;
  const cells = cellsOf(rows, has);
  const widest = ({ lines, font }) => Math.max(...lines.map((line) => widthOf(line, font)));
  const xs = edgesOf(
    40,
    cells.map((cell) => [cell.first, cell.last, widest(cell) + 2 * padding]),
  );
  const ys = edgesOf(
    220,
    cells.map(({ top, bottom, lines }) => [top, bottom, lines.length * LEADING + spacing]),
  );
  const amounts = new Set(cells.filter(({ header, lines }) => !header && isAmount(lines[0])).map(({ first }) => first));

  const parts = cells.flatMap(({ lines, first, last, top, bottom, header, font }) => {
    const [left, right] = [xs[first] + padding, xs[last + 1] - padding];
    const toRight = has("right") && first > 0 && amounts.has(first);
    const across = last > first || (has("centred") && first > 0) ? 0.5 : Number(toRight);
    const down = has("middle") || (bottom > top && !header) ? 0.5 : Number(has("bottom"));
    const slack = ys[bottom + 1] - ys[top] - lines.length * LEADING - spacing;
    return lines.flatMap((line, at) => {
      const y = ys[top] + spacing / 2 + down * slack + 8 + at * LEADING;
      const place = (value) => ({ value, x: left + across * (right - left - widthOf(value, font)), y, first, font });
      const signApart = has("signs-apart") && toRight && line.startsWith("$");
      return signApart ? [{ ...place("$"), x: left }, place(line.slice(1))] : line ? [place(line)] : [];
    });
  });
  if (has("by-line")) parts.sort((a, b) => a.y - b.y || a.x - b.x);
  if (has("by-column")) parts.sort((a, b) => a.first - b.first);
  const [before, after] = surroundings(xs, ys, has);
  const drawn = parts.map(({ x, y, value, font }) => text(x, y, value, { font, size: SIZE }));
  return [before, ...rulesOf(cells, xs, ys, has), ...drawn, after].join("");
}

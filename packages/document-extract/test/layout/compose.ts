// Composes pages whose reading order is known. Each line holds a tag, and the tags are in alphabetical order.

import { text } from "@openclaw/pdf-fixtures";

const PITCH = 13;
const SIZE = 9;
export const TAG = /\bq[a-z]{2}q\b/g;

/** Each kind gives the parts of a column's line as [x, text]. */
const KINDS = {
  prose: (tag) => [[0, `${tag} and the state of the ropes`]],
  ragged: (tag, at) => [[0, `${tag} ${["on the outer quay at night", "and tar", "with the old cranes"][at % 3]}`]],
  names: (tag) => [[0, `Port ${tag}`]],
  list: (tag, at) => [at % 2 === 0 && [0, `${"abcdefgh"[at / 2]})`], [22, `${tag} and the state of ropes`]],
  contents: (tag, at, next) => [[0, `${tag} and the outer quay`], at % 2 === 0 && [124, next()]],
};

/**
 * `style` names the kind of each column, and then any of these:
 * - drawn: across (line by line), backwards (the last column first), markers-last
 * - the later columns: late, short, offset (by half a line)
 * - above: title, date; between two sets of columns: heading, space; below: closing, signature; beside: folio
 */
export function compose(style) {
  const words = style.split(" ");
  const has = (word) => words.includes(word);
  const kinds = words.filter((word) => word in KINDS);
  const tags = [];
  const next = () => {
    tags.push(`q${String.fromCharCode(97 + tags.length / 26, 97 + (tags.length % 26))}q`);
    return tags.at(-1);
  };
  const line = (x, y, value) => text(x, y, value, { size: SIZE });
  const wide = (y) => line(60, y, `${next()} ${"runs across the whole page and ".repeat(kinds.length + 1)}`.trim());
  const right = 60 + 170 * (kinds.length - 1);

  function columns(top) {
    const parts = kinds.flatMap((kind, column) => {
      const skipped = column > 0 && has("late") ? 2 : 0;
      const count = column > 0 && has("short") ? 4 : 8 - skipped;
      return Array.from({ length: count }, (_, at) => {
        const y = top + PITCH * (at + skipped + (column % 2 && has("offset") ? 0.5 : 0));
        return KINDS[kind](next(), at, next)
          .filter(Boolean)
          .map(([x, value]) => ({ x: 60 + 170 * column + x, y, value, column }));
      }).flat();
    });
    if (has("across")) parts.sort((a, b) => a.y - b.y);
    if (has("backwards")) parts.sort((a, b) => b.column - a.column);
    if (has("markers-last")) parts.sort((a, b) => Number(a.value.length < 5) - Number(b.value.length < 5));
    return parts.map(({ x, y, value }) => line(x, y, value)).join("");
  }

  const drawn = [
    has("title") && wide(150) + line(60, 163, `${next()} ends here.`),
    has("date") && line(right + 40, has("title") ? 180 : 170, `March ${next()}`),
    columns(200),
    has("heading") && line(60, 325, `Later ${next()}`),
    (has("heading") || has("space")) && columns(350),
  ];
  const bottom = drawn.at(-1) ? 470 : 320;
  drawn.push(
    has("signature") && line(60, bottom + 10, `Signed ${next()}`),
    has("closing") && wide(bottom + 23),
    has("folio") && line(20, 239, "17"),
  );
  return { content: drawn.filter(Boolean).join(""), tags };
}

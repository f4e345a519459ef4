const font = { name: "Test", bold: false, italic: false, monospace: false };

/** A run whose letters are half an em wide, in 10-point type unless the options say otherwise. */
export function runAt(left, text, { size = 10, width = (text.length * size) / 2, ...changes } = {}) {
  const at = (index) => left + index * (width / text.length);
  const spaces = [...text.matchAll(/ /g)].flatMap(({ index }) => [at(index), at(index + 1)]);
  const marks = { angle: 0, spaceBefore: false, spaceAfter: false, artifact: false, markedId: -1 };
  const style = { size, font, bold: false, color: 0 };
  return { text, left, right: left + width, baseline: 100, spaces, ...style, ...marks, ...changes };
}

/** Runs one after another. A number is a gap in ems, and an object changes the next run. */
export function runsOf(parts) {
  const runs = [];
  let [x, changes] = [0, {}];
  for (const part of parts) {
    if (typeof part === "number") x += 10 * part;
    else if (typeof part === "object") changes = part;
    else {
      runs.push(runAt(x, part, changes));
      [x, changes] = [runs.at(-1).right, {}];
    }
  }
  return runs;
}

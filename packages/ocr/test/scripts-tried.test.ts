import { expect, test } from "vitest";
import { readLine } from "../dist/index.js";

function pictureOf(width, height, isInk) {
  const data = Uint8Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return y >= height / 8 && y < (7 * height) / 8 && x > 2 && x < width - 3 && isInk(x, y) ? 0 : 255;
  });
  return { data, width, height };
}

function languagesTriedOn(picture) {
  const tried = new Set();
  const read = (_line, language) => {
    tried.add(language);
    return [];
  };
  readLine({ languages: ["eng", "chi_sim", "tha"], read }, { picture, language: "eng", mayDiffer: true });
  return [...tried];
}

const lattice = (step) => (x, y) => x % (4 * step) < 3 * step && (x % step < step / 4 || y % step < step / 4);

test.each([
  ["fine strokes both ways", pictureOf(130, 40, lattice(8)), ["eng", "chi_sim", "tha"]],
  ["the same, too small to read", pictureOf(50, 12, lattice(4)), ["eng"]],
  ["solid icons", pictureOf(130, 40, (x) => x % 40 < 30), ["eng"]],
  ["upright bars", pictureOf(130, 40, (x) => x % 8 < 3), ["eng"]],
  ["level bars", pictureOf(130, 40, (_x, y) => y % 20 < 10), ["eng"]],
])("a line that English cannot read is tried in the scripts that it may be in: %s", (_name, picture, languages) => {
  expect(languagesTriedOn(picture)).toEqual(languages);
});

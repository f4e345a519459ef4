import { expect, test } from "vitest";
import { planPage } from "../src/index.ts";

const SIDE = 40;

function artworkOf(isInk) {
  const data = Uint8Array.from({ length: 200 * 200 }, (_, at) => {
    const [x, y] = [(at % 200) - 80, Math.floor(at / 200) - 80];
    const isSpeck = y > 90 && y < 100 && (x + 80) % 20 < 3;
    return isSpeck || (Math.min(x, y) >= 0 && Math.max(x, y) < SIDE && isInk(x, y)) ? 0 : 255;
  });
  return planPage({ languages: ["eng"], read: () => [] }, { data, width: 200, height: 200 }).shape.artwork;
}

test("a slanted stroke is artwork, and a frame that is too small to be made of rules is not", () => {
  expect(artworkOf((x, y) => Math.abs(x - y) < 2)).toEqual([{ left: 80, top: 80, right: 120, bottom: 120 }]);
  expect(artworkOf((x, y) => Math.min(x, y) < 2 || Math.max(x, y) >= SIDE - 2)).toEqual([]);
});

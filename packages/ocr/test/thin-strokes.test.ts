import { expect, test } from "vitest";
import { finishPage, planPage } from "../src/index.ts";

test("a lone thin stroke that reads as a letter has a height, so that its page is finished", () => {
  const page = { data: new Uint8Array(200 * 200).fill(255), width: 200, height: 200 };
  for (let y = 80; y < 108; y++) page.data.fill(0, y * 200 + 100, y * 200 + 102);
  const { shape } = planPage({ languages: ["eng"], read: () => [] }, page);
  expect(shape.lines).toMatchObject([{ top: expect.closeTo(80, -0.5), bottom: expect.closeTo(108, -0.5) }]);
  const words = [{ text: "I1", left: 0, right: 2, confidence: 0.95 }];
  expect(finishPage(shape, [{ words, language: "eng" }]).lines).toHaveLength(1);
});

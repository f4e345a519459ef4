import { expect, test } from "vitest";
import { lostLetters } from "../src/page/lost-letters.ts";

const lostIn = (text, confidence, language = "eng") =>
  lostLetters({
    text,
    language,
    shape: { accents: 0 },
    words: text.split(" ").map((word) => ({ text: word, confidence })),
  });

test.each([
  ["a foreign line", "Liman kurulu yeni plan hakkinda toplanti yapacak."],
  ["one in capitals", "LIMAN KURULU TOPLANTI YAPACAK"],
  ["one with a word that English has too", "Fiecare port are dreptul unei taxe anuale proprii"],
])("%s has lost letters, unless it was read with its own data", (_name, text) => {
  expect(lostIn(text, 0.88)).toBeGreaterThan(0.05 * text.length);
  expect(lostIn(text, 0.88, "tur")).toBe(0);
});

test.each([
  ["English in a poor picture", "the harbour authority approved a budget for dredging", 0.8],
  ["English with no common word", "quarterly dredging costs exceeded estimates", 0.96],
  ["a list of names", "Okonkwo, Szabo, Yildiz, Nakamura, Tuiasosopo", 0.88],
  ["a short label", "bollard pull, kN", 0.88],
  ["code", "readPage(file.bytes) open_work(x) page.ocr.unread", 0.88],
  ["Indonesian, which has no accents", "rapat menyetujui anggaran untuk tahun depan", 0.88],
])("%s has lost none", (_name, text, confidence) => {
  expect(lostIn(text, confidence)).toBe(0);
});

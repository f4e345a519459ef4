import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "@openclaw/pdf-fixtures/folder-with";
import { expect, test } from "vitest";
import { lacksText } from "../../dist/index.js";
import { readByOcr, storedScan } from "./scans.ts";

test.each([
  ["chi_sim", "会议批准了明年的预算，工程将于六月开始。"],
  ["chi_sim", "The office is closed on Sunday."],
  ["chi_tra", "會議批准了明年的預算，工程將於六月開始。"],
  ["tha", "ที่ประชุมอนุมัติงบประมาณสำหรับปีหน้าแล้ว"],
  ["ind", "Rapat menyetujui anggaran untuk tahun depan."],
])("finds %s without being told, and reads %s", async (language, sentence) => {
  const page = await readByOcr(storedScan(language));
  expect(page.text).toContain(sentence);
  expect(page.ocr.languages[0]).toBe(language);
  expect(lacksText(page)).toBe(false);
});

test("reads vertical Chinese down its columns, from the right", async () => {
  const page = await readByOcr(storedScan("vertical", [120, 160]));
  expect(page.text.replace(/\s/g, "")).toBe("會議批准了明年的預算工程將於六月開始如有問題請在四月底之前聯絡辦公室");
});

test("reads Thai words in a line of an English page", async () => {
  const page = await readByOcr(storedScan("mixed"));
  expect(page.text).toContain("Microsoft Office and Google Drive ในการจัดเก็บเอกสาร");
  expect(page.ocr.languages).toEqual(["eng", "tha"]);
});

test.each(["hebrew", "handwriting"])("%s is announced as unread, and gives no gibberish", async (name) => {
  const page = await readByOcr(storedScan(name));
  expect(page).toMatchObject({ text: "", ocr: { languages: [], unread: 1 } });
  expect(lacksText(page)).toBe(true);
});

test("accents that no language's data gives are counted as unread, and the dots of i and j are not", async () => {
  const vietnamese = await readByOcr(storedScan("vie"));
  expect(vietnamese.text).toContain("thong qua");
  expect(vietnamese.ocr.unread).toBeGreaterThan(0.1);
  expect(lacksText(vietnamese)).toBe(false);
  expect((await readByOcr(storedScan("ind"))).ocr.unread).toBe(0);
});

test.each([
  ["tur", "Liman kurulu"],
  ["pol", "portu"],
  ["ron", "Consiliul portului"],
])("%s is announced as partly unread, though its picture shows no more accents than its text", async (name, words) => {
  const page = await readByOcr(storedScan(name));
  expect(page.text).toContain(words);
  expect(page.ocr.unread).toBeGreaterThan(0.03);
  expect(lacksText(page)).toBe(false);
});

test("a language in the named folder is tried, and bad data there is named", async () => {
  const ocrData = folderWith({ "xyz.traineddata": "not weights" });
  const failure = { code: "ocr_unavailable", message: expect.stringContaining("xyz.traineddata is not language data") };
  await expect(readByOcr(storedScan("ind"), { ocrData })).rejects.toMatchObject(failure);
  await expect(readByOcr(storedScan("ind"), { ocrData: join(ocrData, "none") })).rejects.toThrow("no language data");

  copyFileSync(
    new URL("../../../ocr/dist/tesseract/eng.traineddata", import.meta.url),
    join(ocrData, "xyz.traineddata"),
  );
  expect((await readByOcr(storedScan("ind"), { ocrData })).text).toContain("anggaran");
});

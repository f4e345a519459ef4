import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { block, found, indexOf } from "./pages.ts";

describe("finds the second page first", () => {
  test.each([
    ["an inflection", "replacing batteries", "The strap is made of rubber.", "How to replace the battery."],
    ["a typing slip", "warrnaty", "The strap is made of rubber.", "The warranty lasts for a year."],
    ["a joined word", "timeline", "The time of the next line is set.", "This is the time line of the work."],
    ["a split word", "data base", "The data is sound.", "All of it is kept in the database."],
    [
      "a phrase",
      "heat pump",
      "Pump the air, pump it, and heat the room with a pump of heat.",
      "The heat pump is outside.",
    ],
    ["a phrase of small words", "to be or not to be", "Not to go or to be late.", "To be, or not to be."],
    [
      "a quoted phrase",
      'valve "left open" pressure',
      "Open the left valve for pressure, as the valve holds pressure.",
      "It was left open.",
    ],
    ["a code", "AB-12/7", "AB 7 and 12, then 7 AB and 12 again.", "Order part AB–12/7."],
    ["letters joined to digits", "FY2022", "The year 2021.", "The year 2022."],
    ["a number without its separators", "1234567.5", "It cost 1,234 or 567.5.", "It cost 1,234,567.5."],
    ["Thai digits", "2567", "ปี ๒๕๖๖", "ปี ๒๕๖๗"],
    ["full-width letters", "ＵＳＢ", "A cable.", "A USB cable."],
    ["French without accents", "eleves", "Les professeurs sont dans la salle.", "Les élèves sont dans la cour."],
    ["Vietnamese without accents", "duong sat", "Cảng biển của thành phố", "Đường sắt của thành phố"],
    [
      "a German compound",
      "Urlaub",
      "Die Arbeitszeit ist in der Woche fest.",
      "Der Urlaubsanspruch ist in dem Jahr fest.",
    ],
    ["a German ending", "foltern", "Die Eltern sind in dem Alter.", "Die Folter ist in dem Land verboten."],
    ["Russian endings", "цена билета", "И это не время для поезда.", "И это не все цены на билеты."],
    ["Indonesian affixes", "dibayar", "Barang yang dikirim dan diterima.", "Pembayaran yang dilakukan dan dicatat."],
    ["an Arabic article and vowels", "تَعْلِيم", "الحق في العمل من أجل كل شخص", "الحق في التعليم من أجل كل شخص"],
    ["a Hebrew prefix", "חינוך", "כל אדם זכאי לעבודה של ממש", "כל אדם זכאי לחינוך של ממש"],
    ["Chinese", "电池的保修期是多久？", "电话的保养和修理需要时间，水池要定期清洁。", "本产品电池保修期为两年。"],
    ["Japanese", "電池を交換する方法は？", "電話で交通の情報を聞く。", "電池の交換は裏蓋を開けて行います。"],
    ["Korean particles", "배터리를 교체", "화면은 부드러운 천으로 닦습니다.", "배터리는 뒷면에서 교체합니다."],
    ["Thai", "รับประกันแบตเตอรี่กี่ปี", "ประตูกันน้ำได้รับการทดสอบแล้ว", "แบตเตอรี่มีการรับประกันสองปี"],
    ["the Thai vowel am in two parts", "คำนำ", "คนนาคา", "ค\u0e4d\u0e32น\u0e4d\u0e32"],
  ])("by %s", async (_, query, decoy, target) => {
    expect((await found([decoy, target], query))[0]).toBe(2);
  });
});

const LANGUAGE = { en: "it is in the", de: "und die ist", ru: "и это не", id: "yang dan itu", he: "של את כל" };

test.each([
  ["en", "tries", "tried", true],
  ["en", "navigator", "navigability", true],
  ["en", "harbour", "harbinger", false],
  ["en", "transport", "transcript", false],
  ["en", "port", "portal", false],
  ["en", "board", "overboard", false],
  ["en", "therefor", "therefore", true],
  ["en", "wherever", "where", false],
  ["en", "anchor", "anchr", true],
  ["en", "anchr", "anchor", true],
  ["en", "anchos", "anchor", true],
  ["en", "acnhor", "anchor", true],
  ["en", "amshor", "anchor", false],
  ["en", "acxhor", "anchor", false],
  ["en", "axnhor", "anchor", false],
  ["en", "anor", "anchor", false],
  ["en", "ancor", "anchhhor", false],
  ["en", "enchor", "anchor", false],
  ["en", "ancohr", "anchorr", false],
  ["en", "there", "thereby", false],
  ["en", "rupe", "rope", false],
  ["en", "10001", "10002", false],
  ["en", "intake", "in take", false],
  ["de", "hafen", "seehafen", true],
  ["de", "hafenamt", "hafenbecken", false],
  ["de", "rate", "operateure", false],
  ["de", "boot", "bootsanleger", true],
  ["de", "see", "seen", false],
  ["de", "kante", "kanal", false],
  ["de", "tank", "tanzen", false],
  ["ru", "цена", "цены", true],
  ["id", "bayar", "dibayarkan", true],
  ["he", "ספר", "הספר", true],
])("in %s, %s finding %s is %s", async (language, query, word, matches) => {
  expect(await found([`${LANGUAGE[language]} ${word}`], query)).toEqual(matches ? [1] : []);
});

test("a slip or a split is looked for only if the document lacks the word", async () => {
  expect(await found(["the anchor", "the anxhor", "the anc hor"], "anchor")).toEqual([1]);
});

test.each([
  ["en", "navigating", ["navigatrix", "navigated", "navigating"]],
  ["de", "schiffe", ["segelschiff", "schiffen", "schiffe"]],
])("in %s, %s as typed comes before an inflection, and that before a related word", async (language, query, words) => {
  expect(
    await found(
      words.map((word) => `${LANGUAGE[language]} ${word}`),
      query,
    ),
  ).toEqual([3, 2, 1]);
});

describe("the words that mean little", () => {
  const hasSubject = async (texts, word) => (await indexOf(texts)).rank(word).pages.length > 0;
  const english = (count) => Array(count).fill("of the").join(" ");

  test.each([
    ["German in German text", ["und die ist der das"], "die", false],
    ["German in English text", [english(10), "die"], "die", true],
    ["German in text that is a third German", [english(10), "und die ist der das und die"], "die", false],
    ["English where there are no sentences", [`the die ${"tug ".repeat(60)}`], "the", false],
    ["German where there are no sentences", [`und die ${"tug ".repeat(60)}`], "die", true],
    ["Chinese anywhere", [english(10), "的"], "的", false],
    ["digits", ["1 2 3 4 1 2"], "3", true],
  ])("%s", async (_, texts, word, expected) => {
    expect(await hasSubject(texts, word)).toBe(expected);
  });

  test.each([
    ["give an overview", false],
    ["summarise", false],
    ["giveaway", true],
    ["in 100 words", false],
    ["table 100 shows", true],
    ["in 100 tugs", true],
    ["in 2031 words", true],
    ["这篇", false],
    ["总结一下", false],
  ])("in %s", async (question, expected) => {
    const page = "of the give an overview summarise giveaway words 100 2031 这篇 总结一下";
    expect(await hasSubject([page], question)).toBe(expected);
  });
});

test.each([
  [
    "letters that no words before it begin with",
    "The pilot launch (MTR) is in.",
    "MTR",
    "The pilot launch is out.",
    false,
  ],
  ["small words between", "The rules of the road (RR) hold.", "RR", "See rules of the road.", true],
  ["another word between", "The rules tug road (RR) hold.", "RR", "See rules tug road.", false],
  ["a small word last", "The rules road of (RR) hold.", "RR", "See rules road of it.", false],
  ["a small word first", "See the road (TR) here.", "TR", "On the road.", false],
  ["a label of two words", [block("heading", "Tide Gauge")], "TG", "The tide gauge is dry.", false],
  ["a whole paragraph", "Calm", "GRT", "Gross register tonnage", false],
  [
    "a label, where it is defined otherwise",
    "The great river tour (GRT).",
    "GRT",
    [block("heading", "Gross register tonnage")],
    false,
  ],
  [
    "words that it abbreviates without the small ones",
    "The rules of the road (RR) hold.",
    "rules of the road",
    "See RR.",
    true,
  ],
  ["words that it is never said to abbreviate", "The rules of the road hold.", "rules of the road", "See RR.", false],
  ["words whose initials are a small word", "The inner tank it holds.", "inner tank", "So it is.", false],
  [
    "seven letters",
    "A big calm dry east fair green harbour (BCDEFGH).",
    "big calm dry east fair green harbour",
    "See BCDEFGH.",
    true,
  ],
  ["words that start with a small one", "See the tank road (TTR).", "the tank road", "See TTR.", false],
  ["one word and its initial", "The quay (Q) holds.", "quay", "See Q.", false],
])("an acronym with %s", async (_, first, query, second, matches) => {
  expect((await found([first, second, "of the and it is"], query)).includes(2)).toBe(matches);
});

test("a long query is read at both ends", async () => {
  const padding = (length) => "x ".repeat(length / 2);
  const pages = ["the tug", "the barge", "the ferry"];
  expect(await found(pages, `${padding(800)}tug ${padding(600)}barge ${padding(600)}ferry ${padding(800)}`)).toEqual([
    1, 3,
  ]);
});

test("follows an acronym that the document defines, both ways", async () => {
  const texts = [
    "The mean time to repair (MTTR) is logged.",
    "The MTTR fell.",
    "Mean time to repair rose.",
    "The tea is hot.",
  ];
  expect((await found(texts, "MTTR")).sort()).toEqual([1, 2, 3]);
  expect((await found(texts, "mean time to repair")).sort()).toEqual([1, 2, 3]);
});

test("gives no page for words that the document lacks, or has only as grammar", async () => {
  for (const query of ["where is the zebra", "", "?!", "斑马"])
    expect(await found(["The horse is in the field.", ""], query)).toEqual([]);
  expect(await found([], "horse")).toEqual([]);
});

test("a snippet is the sentence with the match, and marks where it cuts one", async () => {
  const filler = "Nothing of note happened on that day. ".repeat(30);
  const index = await indexOf([
    `${filler}The ferry sails at noon. ${filler}`,
    `${"and so on ".repeat(90)}tugboat ${"and so on ".repeat(90)}`,
  ]);
  expect(index.search("ferry")[0].snippet).toMatch(
    /^(Nothing of note happened on that day\. )*The ferry sails at noon\.( Nothing of note happened on that day\.)+$/,
  );
  expect(index.search("tugboat")[0].snippet).toMatch(/^…((and|so|on) )+tugboat( (and|so|on))+…$/);
});

test("any stretch of a page is found, in a bounded snippet", async () => {
  const word = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.string(),
    fc.constantFrom("保修期", "น้ำ", "1,234.5", "a\tb\n", "𠮷"),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(word, { maxLength: 200, size: "max" }), fc.nat(), async (words, seed) => {
      const at = seed % (words.length + 1);
      const parts = words.toSpliced(at, 0, "needle");
      const [match] = (await indexOf(["", parts.join(" ")])).search(parts.slice(Math.max(0, at - 1), at + 2).join(" "));
      expect(match.page).toBe(2);
      expect(match.snippet).toContain("needle");
      expect(match.snippet.length).toBeLessThanOrEqual(302);
      expect(match.snippet.isWellFormed()).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("lets the event loop run while it indexes a long document", async () => {
  const indexing = indexOf(Array(3000).fill("The harbour is dredged in the spring of every second year. ".repeat(40)));
  let turns = 0;
  let waiting = setImmediate(function count() {
    turns++;
    waiting = setImmediate(count);
  });
  const index = await indexing;
  clearImmediate(waiting);
  expect(turns).toBeGreaterThan(1);
  expect(index.search("dredging", { limit: 4 })).toHaveLength(4);
});

test("a snippet has a bookmarked heading once, and shows a margin only when nothing else matches", async () => {
  const blocks = [block("heading", "Fees"), "A pilot costs $90."];
  const outline = ["Pilotage", "Fees"].map((title) => ({ title, level: 1, page: 1 }));
  const index = await indexOf([{ blocks, footers: ["Pilot fees, form HX-9"] }], { outline });
  expect(index.search("pilot fees")[0].snippet).toBe("Pilotage\nFees\nA pilot costs $90.");
  expect(index.search("HX-9")[0].snippet).toBe("Pilot fees, form HX-9");
});

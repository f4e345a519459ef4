import { lines, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { paragraph, readPage } from "./pages.ts";

const LOG = paragraph(72, 300, "Log") + paragraph(72, 400, "Diary");
const bold = (y, value, size = 11) => text(72, y, value, { font: "Bold", size });
const headingsOf = async (page, document) =>
  (await readPage(page, document)).text.replaceAll("*", "").match(/^#.*/gm) ?? [];

test.each([
  [
    "a large title close over a small letter",
    text(72, 180, "Berths", { size: 14 }) + text(72, 196, "van Dam lets them by the year or by the day."),
    ["## Berths"],
  ],
  [
    "a large question close over a small letter",
    text(72, 180, "Who lets the berths?", { size: 14 }) + text(72, 196, "van Dam does."),
    ["## Who lets the berths?"],
  ],
  [
    "a title over a sentence with a figure like a postcode",
    bold(180, "Berths") + lines(72, 195, ["The quay has room for all of", "the 12000 tonnes."]),
    ["## Berths"],
  ],
  [
    "a title over a numbered one like a street",
    bold(180, "Berths", 13) + bold(197, "12 North Side"),
    ["## Berths", "### 12 North Side"],
  ],
  [
    "a title of three lines, too long for an address",
    lines(
      72,
      150,
      [
        "Report Of The Harbour Board On The State Of",
        "The Quays And Cranes At The End Of",
        "The Year Of The Great Flood",
      ],
      { size: 13 },
    ),
    ["## Report Of The Harbour Board On The State Of The Quays And Cranes At The End Of The Year Of The Great Flood"],
  ],
  ["capitals on a page with bullets", text(72, 180, "· Tugs") + text(72, 280, "BERTHS"), ["## BERTHS"]],
  [
    "three bold titles in a row",
    bold(500, "Berths") + bold(535, "Cranes") + bold(570, "Tugs"),
    ["## Berths", "## Cranes", "## Tugs"],
  ],
  [
    "a numbered title at the foot of the page",
    `q 0.2 g ${bold(740, "12")} Q ${text(91, 740, "Berths", { font: "Bold" })}`,
    ["## 12 Berths"],
  ],
  [
    "a lettered title with a tab at the foot of the page",
    bold(740, "B") + text(100, 740, "Berths", { font: "Bold" }),
    ["## B Berths"],
  ],
  ["numbered bold titles in a row", bold(500, "1. Berths") + bold(540, "2. Cranes"), ["## 1. Berths", "## 2. Cranes"]],
  [
    "numbered titles in capitals in a row",
    text(72, 500, "1. BERTHS") + text(72, 540, "2. CRANES"),
    ["## 1. BERTHS", "## 2. CRANES"],
  ],
  [
    "a numbered title of two lines at the foot of the page",
    bold(720, "4") + lines(100, 720, ["Berths for", "Tankers"], { font: "Bold" }),
    ["## 4 Berths for Tankers"],
  ],
  [
    "a long title in italics",
    text(72, 270, "The berths and the cranes of the outer harbour", { font: "Italic" }),
    ["## The berths and the cranes of the outer harbour"],
  ],
  [
    "a large title that stops short of the line under it",
    text(72, 180, "The outer berths", { size: 14 }) + text(72, 196, "van Dam lets them by the year or day."),
    ["## The outer berths"],
  ],
  ["a numbered line in a script without capitals", text(72, 600, "1. 港の記録"), []],
])("headings with %s", async (_, page, expected) => {
  expect(await headingsOf(page + LOG)).toEqual(expected);
});

test("capitals are a heading on a typewritten page", async () => {
  const MONO = { font: "Mono" };
  expect(await headingsOf(text(72, 270, "BERTHS", MONO) + paragraph(72, 300, "Log", MONO))).toEqual(["## BERTHS"]);
});

test("bold type in other sizes does not make the body bold", async () => {
  const notes = [8, 9].map((size) => paragraph(72, 60 * size, "Note", { font: "Bold", size: size - 0.5 }));
  expect(await headingsOf(bold(270, "Berths") + paragraph(72, 300, "The harbour log") + notes.join(""))).toEqual([
    "## Berths",
  ]);
});

describe("bookmarks", () => {
  /** A title that starts with a space is the child of the one before it. */
  function bookmarks(...titles) {
    const entry = (title, at) => {
      const next = titles[at + 1] && `/${titles[at + 1][0] === " " ? "First" : "Next"} @mark${at + 1}`;
      return [`mark${at}`, `<< /Title (${title.trim()}) /Dest [@page1 /Fit] ${next ?? ""} >>`];
    };
    return { catalog: "/Outlines << /First @mark0 >>", objects: Object.fromEntries(titles.map(entry)) };
  }
  const TITLES = ["Berths", "Cranes", "Tugs", "Dues"];
  const sections = (titles) =>
    titles.map((title, at) => bold(130 + 120 * at, title) + paragraph(72, 155 + 120 * at, "Log")).join("");

  test("give their level to an earlier heading in the same style", async () => {
    expect(await headingsOf(sections(["Berths", "Cranes"]), bookmarks("Cranes"))).toEqual(["# Berths", "# Cranes"]);
  });

  test("of two levels in one style give it the first", async () => {
    expect(await headingsOf(sections(TITLES.slice(0, 3)), bookmarks("Berths", " Cranes"))).toEqual([
      "# Berths",
      "## Cranes",
      "# Tugs",
    ]);
  });

  test("keep any number of headings in a row", async () => {
    const page = TITLES.map((title, at) => bold(160 + 35 * at, title)).join("") + LOG;
    expect(await headingsOf(page, bookmarks(...TITLES))).toEqual(TITLES.map((title) => `# ${title}`));
  });

  test("make no heading of small print", async () => {
    expect(await headingsOf(text(72, 270, "Berths", { size: 7 }) + LOG, bookmarks("Berths"))).toEqual([]);
  });

  test("make a heading of two lines in italics", async () => {
    const title = ["The berths and the cranes of the", "outer harbour"];
    const page = lines(72, 250, title, { font: "Italic" }) + LOG;
    expect(await headingsOf(page, bookmarks(title.join(" ")))).toEqual([`# ${title.join(" ")}`]);
  });
});

test("bold text that is tagged as a paragraph is judged by its look", async () => {
  const page = { content: `/P << /MCID 0 >> BDC ${bold(270, "Berths")} EMC ${LOG}`, entries: "/StructParents 0" };
  const catalog = "/StructTreeRoot << /ParentTree << /Nums [0 [<< /S /P >>]] >> >>";
  expect(await headingsOf(page, { catalog })).toEqual(["## Berths"]);
});

describe("type that is made bold by stroking it", () => {
  const stroked = (content) => `q 2 Tr 0.4 w ${content} Q `;

  test("is a heading of two lines", async () => {
    const page = stroked(lines(72, 250, ["The berths and the cranes of the", "outer harbour"])) + LOG;
    expect(await headingsOf(page)).toEqual(["## The berths and the cranes of the outer harbour"]);
  });

  test("takes the level of its tag", async () => {
    const content = `/H4 << /MCID 0 >> BDC ${stroked(text(72, 270, "Berths"))} EMC ${LOG}`;
    const catalog = "/StructTreeRoot << /ParentTree << /Nums [0 [<< /S /H4 >>]] >> >>";
    expect(await headingsOf({ content, entries: "/StructParents 0" }, { catalog })).toEqual(["#### Berths"]);
  });
});

describe("a title in the form of a name is no byline", () => {
  const TITLE = bold(160, "On the tides", 20);
  const AFFILIATION = text(72, 240, "University of Hull, England.");
  const titlesOf = async (page) => (await headingsOf(page + LOG)).map((line) => line.replace(/^#+ /, ""));

  test("above the paper's title", async () => {
    expect(await titlesOf(text(72, 100, "Volume 12.") + bold(125, "Research Article") + TITLE + AFFILIATION)).toContain(
      "Research Article",
    );
  });

  test("in the size of the paper's title", async () => {
    expect(await titlesOf(TITLE + bold(210, "North Sea", 20) + AFFILIATION)).toContain("North Sea");
  });

  test("over a long paragraph that mentions a university", async () => {
    const long = lines(72, 215, Array(5).fill("and the university paid for the survey of the outer harbour that year"));
    expect(await titlesOf(TITLE + bold(195, "Harbour Dues") + long)).toContain("Harbour Dues");
  });
});

test.each([
  [
    "after a long notice",
    lines(72, 60, Array(5).fill("this copy was made for the library and may not be passed on to others")),
    ["University of Hull."],
  ],
  [
    "over a long affiliation",
    "",
    [
      "Department of the Sea and of the Ships That Sail on It, with the School for",
      "Pilots and the Office for Lights and Buoys, all in the old town of Hull on",
      "the north bank of the river.",
    ],
  ],
])("an author's name is no heading %s", async (_, notice, affiliation) => {
  const page = notice + bold(160, "On the tides", 20) + bold(195, "Ann Marsh") + lines(72, 220, affiliation);
  expect(await headingsOf(page + LOG)).toEqual(["# On the tides"]);
});

test("a name over a long street is no heading", async () => {
  expect(await headingsOf(bold(180, "Tern Towage") + text(72, 194, "12 Old Harbour Master Road, Hull") + LOG)).toEqual(
    [],
  );
});

test("an author's name is no heading after six others", async () => {
  const names = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay"].map((name, at) => text(72, 100 + 26 * at, `${name} Marsh`));
  const page =
    bold(60, "On the tides", 20) + names.join("") + bold(256, "Guy Marsh") + text(72, 280, "University of Hull.");
  expect(await headingsOf(page + LOG)).toEqual(["# On the tides"]);
});

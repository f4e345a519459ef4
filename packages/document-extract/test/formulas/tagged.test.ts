import { text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { plainText } from "../../src/index.ts";
import { readPage } from "../layout/pages.ts";

const r = String.raw;
const letter = text(112, 100, "x", { font: "Italic" });
const equation = letter + text(121, 100, "= 2");

function taggedPage(entries, { objects = {}, role = "Formula", formula = equation } = {}) {
  const content = `${text(72, 100, "We find")}/Formula << /MCID 0 >> BDC ${formula}EMC ${text(141, 100, "on every tide.")}`;
  return readPage(
    { content, entries: "/StructParents 0" },
    {
      catalog: "/StructTreeRoot @root",
      objects: {
        root: "<< /K [@formula] /ParentTree << /Nums [0 [@formula]] >> >>",
        formula: `<< /S /${role} /P @root /K 0 ${entries} >>`,
        ...objects,
      },
    },
  );
}
const tagged = async (...tag) => (await taggedPage(...tag)).text;
const hex = (value) => `<${Buffer.from(value).toString("hex")}>`;

test.each([
  ["Alt", r`\mathit{x}=\sqrt{4}`, r`\mathit{x}=\sqrt{4}`],
  ["ActualText", "$x=2$", "x=2"],
  ["Alt", r`LaTeX formula starts \begin {math} x_{} = 2 \end {math} LaTeX formula ends`, "x_{} = 2"],
  ["Alt", r`$x^1<!-- page 2 -->$`, "x^1< !-- page 2 -->"],
])("a tagged formula gives its own LaTeX from %s: %s", async (key, source, latex) => {
  expect(await tagged(`/${key} ${hex(source)}`)).toBe(`We find $${latex}$ on every tide.`);
});

test("a tagged formula gives the source that LaTeX attaches", async () => {
  const objects = { source: { entries: "/Subtype /application#2Fx-tex", data: r`$x \equiv 2$` } };
  expect(await tagged("/Alt (x is two) /AF [<< /EF << /F @source >> >>]", { objects })).toBe(
    r`We find $x \equiv 2$ on every tide.`,
  );
});

test.each(["x equals 2", r`\myvar = 2`, r`\frac{x}{2`, r`x^2$ # Title $`, r`\left( x`, "x_1 & 2"])(
  "a tagged formula is read from the page if its text is %s",
  async (source) => {
    expect(await tagged(`/Alt ${hex(source)}`)).toBe("We find $x = 2$ on every tide.");
  },
);

test.each([
  r`\begin{cases} x & 2 \\ y & 3 \end{cases}`,
  r`\left( \hat{x} \right) = \sin 2`,
  r`x = 2 \text{ for all odd tides}`,
  `x_1${"+1".repeat(900)}`,
])("LaTeX that stands on its own is used as it is: %#", async (source) => {
  expect(await tagged(`/Alt ${hex(source)}`)).toBe(`We find $${source}$ on every tide.`);
});

test.each([
  ["an environment that is no formula", r`\begin{align} x = 2 \end{align}`],
  ["brackets that cross", r`{\left( x } \right)`],
  ["words with a script among them", "the square x^2"],
  ["no markup", "x is 2"],
  ["more than any formula needs", `x_1${"+1".repeat(1100)}`],
])("a tag with %s is not used", async (_, source) => {
  expect(await tagged(`/Alt ${hex(source)}`)).toBe("We find $x = 2$ on every tide.");
});

test("only the tag of a formula gives LaTeX", async () => {
  expect(await tagged("/Alt (x^9)", { role: "Span" })).toBe("We find $x = 2$ on every tide.");
});

test("a tag's LaTeX stands for all that the tag holds, and a spoken form for no more than the formula", async () => {
  const formula = letter + text(121, 100, "is 2");
  expect(await tagged("/Alt ($x=2$)", { formula })).toBe("We find $x=2$ on every tide.");
  expect(await tagged("/Alt (ex is two)", { formula })).toBe("We find x is 2 on every tide.");
});

test("a spoken form stands for a formula that is unread", async () => {
  const formula = letter + text(119, 100, "=") + text(127, 100, "\ue000");
  expect(await tagged("/Alt (ex is two)", { formula })).toBe("We find ex is two on every tide.");
});

test("a spoken form does not stand for the characters of a formula that is read", async () => {
  expect(plainText((await taggedPage("/Alt (ex is two)")).blocks)).toBe("We find x = 2 on every tide.");
});

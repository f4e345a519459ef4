import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createPageIndex, plainText } from "../../src/index.ts";
import { extract } from "../layout/pages.ts";

const read = (name) => extract(readFileSync(join(import.meta.dirname, "typeset", name)));
const tex = await read("formulas.pdf");
const paragraphsOf = ({ pages }) => pages.flatMap((page) => page.text.split("\n\n"));
const r = String.raw;

test.each([
  [
    "letters and roots",
    r`The depth $h$ and the speed $c = \sqrt{gh}$ set the period $T_{n} = 2L/(nc)$, for all $x \in \mathbb{R}^{2}$.`,
  ],
  [
    "scripts",
    r`Scripts nest in $e^{-x_{i}^{2}/\sigma^{2}}$, in $\pi_{a^{-1}}$ and in $10^{2^{8}}$, and follow one another in $\Gamma^{k}{}_{ij}$.`,
  ],
  [
    "small fractions",
    r`A mean is $\bar{x} = \frac{1}{N}\sum_{i=1}^{N}x_{i}$, a share is $\frac{11}{4}$, and a slope is $f'(x_{0})$.`,
  ],
  [
    "accents",
    r`Accents mark $\vec{F}$, $\hat{n}$, $\dot{q}$, $\tilde{\alpha}$, $\widehat{xyz}$ and $\overline{z + w}$.`,
  ],
  [
    "typefaces",
    r`Typefaces tell $\mathbf{v} \cdot \mathcal{L}$ from $\boldsymbol{\beta} \otimes \mathfrak{g}$, and $\epsilon\phi$ from $\varepsilon\varphi$.`,
  ],
  [
    "symbols of several glyphs",
    r`Built symbols are $a \neq b$, $x \notin S$, $x \mapsto y$, $A \Longrightarrow B$, $G \cong H$ and $a_{1} + \cdots + a_{n}$.`,
  ],
  [
    "names and words",
    r`Names are $\sin\theta$, $\operatorname{rank}(A) \leq n$, $P(\text{heavy rain} \mid x)$ and $v_{\max}$.`,
  ],
  [
    "the brackets of the sentence",
    r`The $k$-th pier (with $n = 4$) has $\binom{n}{k}$ berths, and $\sqrt[3]{y}$ ladders.`,
  ],
  [
    "what is no formula",
    "The quay covers 30 m<sup>2</sup> on the 2<sup>nd</sup> day, to ±5 or 3 × 4, says Holm<sup>a</sup> in *a note*.",
  ],
])("TeX, in a line: %s", (_, expected) => {
  expect(paragraphsOf(tex)).toContain(expected);
});

test("TeX, displayed: each stands between the words that lead to it and from it", () => {
  const paragraphs = paragraphsOf(tex);
  expect(
    paragraphs.slice(
      paragraphs.indexOf("The roots of a quadratic are"),
      paragraphs.indexOf("and the sentence goes on after them.") + 1,
    ),
  ).toEqual([
    "The roots of a quadratic are",
    r`$$x = \frac{-b \pm \sqrt{b^{2} - 4ac}}{2a}$$`,
    "and limits stand over and under their operators in",
    r`$$\sum_{k=0}^{\infty}\frac{x^{k}}{k!} = \int_{0}^{1}f(t)dt = \lim_{n\to\infty}\left( 1 + \frac{1}{n} \right)^{n}$$`,
    "while two sums keep theirs apart in",
    r`$$\sum_{1\leq i\leq m}\prod_{\substack{j< n \\ j\neq i}}y_{ij}$$`,
    "and matrices keep their cells in",
    r`$$A = \begin{pmatrix} a & b \\ c & d \end{pmatrix}\begin{bmatrix} 1 & 0 & x_{1} \\ 0 & \ddots & x_{2} \\ 0 & 0 & 1 \end{bmatrix}$$`,
    "as do the cases of",
    r`$$f(x) = \begin{cases} x^{2} & \text{if }x \geq 0 \\ \frac{1}{2} & \text{all else} \end{cases}$$`,
    "A fraction may hold a root that holds a fraction, as in",
    r`$$s = \frac{\sqrt{\frac{1}{n - 2}}}{\overline{y}} + \left| \frac{a}{b} \right| + z^{\frac{1}{3}}$$`,
    "and a column may hold fractions, as in",
    r`$$v = \begin{bmatrix} \frac{a}{b} \\ \frac{c}{d} \end{bmatrix}$$`,
    "Two lines are aligned in",
    r`$$\begin{aligned} (a + b)^{2} &= (a + b)(a + b) \\ &= a^{2} + 2ab + b^{2} \end{aligned}$$`,
    "and these three have numbers:",
    r`$$E = mc^{2} \tag{1}$$`,
    r`$$a = \underbrace{b + c}_{d} \tag{2}$$`,
    r`$$f \overset{\mathrm{def}}{=} g \quad \text{for all }g \tag{3}$$`,
    "and the sentence goes on after them.",
  ]);
});

test("TeX: italic words, a caption that is mostly formula, and displays of unusual shape", () => {
  expect(tex.pages[2].text.split("\n\n").filter((text) => text.includes("$"))).toEqual([
    r`*For all* $z$ *and its* $x_{1}$ *we have* $\Delta_{0}\ln\psi \geq 0$ and $u \in BV(\Omega; R)$.`,
    "Figure 1: $Q(A) = xyz(x - z)(x + z)(y - z)(y + z)$",
    r`$$\frac{f\left( u + h\frac{a}{b}(t) \right) - f(u)}{h}$$`,
    r`$$\{y \in B(x): |v(y) - f(u(x))| > \varepsilon\} \subset \{y \in B(x): |u(y) - u(x)| > \varepsilon/K + a + b\}$$`,
    r`$$\iint_{A}f dx = \overrightarrow{p_{1}q}$$`,
    r`which is the end, $\neq$ or not.`,
  ]);
});

test("a display with pieces that were not understood keeps them, and is marked", () => {
  const [block, ...others] = tex.pages[2].blocks.filter(({ unread }) => unread);
  expect(block.spans).toEqual([{ text: "y = ψ(t)Eh ⟶" }]);
  expect(others).toEqual([]);
});

test("a formula in a cell neither ends it nor rules a row", () => {
  expect(tex.pages[1].text.split("\n\n").at(-1).split("\n").slice(2)).toEqual([
    "| Depth of water | $h_{0}$ | 12.5 |",
    r`| Speed of the tide | $\vert v\vert$ | 0.8 |`,
    r`| Share of silt | $\frac{a}{b}$ | 0.3 |`,
  ]);
});

test("a displayed formula is a block with its box and its characters", () => {
  const [block] = tex.pages[1].blocks.filter(({ type }) => type === "formula").slice(3);
  expect(block.spans).toEqual([{ text: "E = mc^2 (1)", latex: r`E = mc^{2} \tag{1}` }]);
  expect(block.box.bottom - block.box.top).toBeLessThan(15);
  expect(plainText(tex.pages[0].blocks)).not.toContain("\\");
});

test("a search finds the symbols and names in formulas", async () => {
  const index = await createPageIndex(tex.pages, { pageCount: 3, outline: [] });
  for (const query of ["θ", "σ", "rank"]) expect(index.search(query).map(({ page }) => page)).toEqual([1]);
  expect(index.search("sqrt")).toEqual([]);
});

test("Chromium's MathML, whose glyphs are drawings and whose brackets come in parts", async () => {
  expect(paragraphsOf(await read("mathml.pdf")).filter((text) => text.includes("$"))).toEqual([
    r`The speed of a long wave is $c = \sqrt{gh_{0}}$ in still water, and the pilots add up its harmonics as`,
    r`$$\sum_{k = 0}^{\infty}\left( \frac{x}{k} \right)^{2} = \sqrt[3]{y}$$`,
    r`$$A = \begin{bmatrix} 1 & a \\ 2 & b \\ 3 & c \\ 4 & d \end{bmatrix}$$`,
  ]);
});

test("LibreOffice's equations, whose letters are those of the text and whose brackets are scaled", async () => {
  expect(paragraphsOf(await read("writer.pdf")).filter((text) => text.includes("$"))).toEqual([
    r`The speed of a long wave is $c=\sqrt{gh_{0}}$ in still water, and the pilots add up its harmonics as`,
    r`$$\sum_{k=0}^{n}\left( \frac{x}{k} \right)^{2}=\sqrt[3]{y}$$`,
    r`$$A=\begin{bmatrix} 1 & a \\ 2 & b \end{bmatrix}\vec{v}$$`,
  ]);
});

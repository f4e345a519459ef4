import { rule, text } from "@openclaw/pdf-fixtures";
import { describe, expect, test } from "vitest";
import { markdown, readPage } from "../layout/pages.ts";

const r = String.raw;
const italic = { font: "Italic" };
const small = { size: 7 };
const draw = (font, x, y, codes, size = 11) => `BT /${font} ${size} Tf ${x} ${792 - y} Td (${codes}) Tj ET\n`;
const SYMBOL = "/Sym << /Type /Font /Subtype /Type1 /BaseFont /Symbol >>";

/** A font named as Word's, with a glyph for each of `glyphs`: its code, its entry in the Unicode map, and its outline. */
function wordFont(glyphs, descriptor = "/FontName /CambriaMath") {
  const utf16 = (value) => Buffer.from(value, "utf16le").swap16().toString("hex");
  const entries = glyphs.map(([code, value]) => `<${Buffer.from(code).toString("hex")}> <${utf16(value)}>`);
  const path = (points) => points.map((point, index) => `${point} ${index ? "l" : "m"}`).join(" ");
  return {
    fonts:
      `/Math << /Type /Font /Subtype /Type3 /FontDescriptor << ${descriptor} >> /FontBBox [0 0 0 0] ` +
      `/FontMatrix [0.001 0 0 0.001 0 0] /FirstChar 65 /LastChar 90 /Widths [${"600 ".repeat(26)}] /ToUnicode @map ` +
      `/Encoding << /Differences [${glyphs.map(([code]) => `${code.charCodeAt(0)} /g${code}`).join(" ")}] >> ` +
      `/CharProcs << ${glyphs.map(([code]) => `/g${code} @glyph${code}`).join(" ")} >> >>`,
    objects: {
      map: {
        data: `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${entries.length} beginbfchar ${entries.join(" ")} endbfchar endcmap`,
      },
      ...Object.fromEntries(
        glyphs.map(([code, , points = []]) => [`glyph${code}`, { data: `600 0 d0 ${path(points)} f\n` }]),
      ),
    },
  };
}

describe("prose stays as it is", () => {
  test("underlined italics", async () => {
    const page =
      text(72, 100, "See") +
      text(95, 100, "Note 1B", italic) +
      rule(95, 101.5, 134.7, 101.5) +
      text(139, 100, "or") +
      text(152, 100, "A", italic);
    expect(await markdown(page)).toBe("See *Note 1B* or A");
  });

  test("a figure over its total", async () => {
    const page = text(72, 100, "Fuel") + text(300, 86, "412") + rule(300, 90, 318.4, 90) + text(300, 102, "960");
    expect(await markdown(page)).not.toContain("frac");
  });

  test("an underlined running head over another", async () => {
    const head = text(290, 40, "PART II", small) + rule(290, 41.5, 314.1, 41.5) + text(292.3, 49, "Item 8", small);
    expect(await markdown(head + text(72, 70, "The harbour made a surplus."))).not.toContain("frac");
  });

  test("an underlined title over a line in italics", async () => {
    const title =
      text(250, 100, "Statement of Equity") + rule(250, 102, 345.4, 102) + text(269, 113, "(Not audited)", italic);
    expect(await markdown(text(72, 60, "p", italic) + title)).not.toContain("frac");
  });

  test("a Greek letter in a name, and a sign between figures", async () => {
    const content =
      text(72, 100, "TNF-") +
      draw("Sym", 97.1, 100, "a") +
      text(107, 100, "rose by 5") +
      draw("Sym", 156, 100, "\\261") +
      text(165, 100, "2 units");
    expect(await markdown({ content, fonts: SYMBOL })).toBe("TNF-α rose by 5 ± 2 units");
  });

  test("an italic note mark after a figure", async () => {
    expect(await markdown(text(72, 100, "It rose by 12") + text(133.8, 96, "a", { ...italic, ...small }))).toBe(
      "It rose by 12<sup>a</sup>",
    );
  });

  test("a title with a smaller line centred under it", async () => {
    const page =
      text(72, 60, "p", italic) +
      text(280, 100, "Tides", { size: 16 }) +
      text(271.5, 112, "a short guide", { size: 9.5 });
    expect(await markdown(page)).not.toContain("$");
  });
});

describe("dollar signs", () => {
  test.each([
    ["Fares rose from $5 to $10.", "Fares rose from $5 to $10."],
    ["Set $HOME/$USER first.", r`Set \$HOME/\$USER first.`],
    ["It costs $5 in US$ terms.", r`It costs \$5 in US\$ terms.`],
    ["Rated $$ by the guide.", r`Rated \$\$ by the guide.`],
  ])("%s", async (drawn, expected) => {
    expect(await markdown(text(72, 100, drawn))).toBe(expected);
  });

  test("a price beside a formula", async () => {
    const page = text(72, 100, "At $5,") + text(105, 100, "n", italic) + text(114, 100, "= 40 sail.");
    expect(await markdown(page)).toBe(r`At \$5, $n = 40$ sail.`);
  });
});

test("a formula that the end of a line parts is whole again", async () => {
  const page =
    text(72, 100, "The pilots agree that the draught of every ship is") +
    text(309, 100, "d", italic) +
    text(318, 100, "=") +
    text(72, 113, "h", italic) +
    text(81, 113, "+ 2 when the tide is at its highest, and no more.");
  expect(await markdown(page)).toContain("is $d = h + 2$ when");
});

test("Equation Editor draws a formula one font at a time", async () => {
  const jumbled =
    text(72, 100, "It is known that") +
    text(173, 100, "5") +
    draw("Sym", 150, 100, "c") +
    draw("Sym", 164, 100, "=") +
    text(156.5, 96, "2", small) +
    text(184, 100, "holds for the tides.");
  expect(await markdown({ content: jumbled, fonts: SYMBOL })).toBe(
    r`It is known that $\chi^{2} = 5$ holds for the tides.`,
  );
});

test("a publisher's font of large symbols has no known name, and its numbers come in three fonts", async () => {
  const { fonts, objects } = wordFont(
    [["S", "∑", ["0 0", "600 0", "0 -1000"]]],
    "/FontName /Press7 /FontBBox [0 -1000 600 0]",
  );
  const sum =
    draw("Math", 280, 91.6, "S") +
    text(287, 103, "k", { ...italic, ...small }) +
    text(293, 100, "x", italic) +
    text(299, 100, " terms");
  const number =
    text(500, 100, "(", { font: "Bold" }) + text(503.7, 100, "4") + text(509.8, 100, ")", { font: "Bold" });
  expect(await markdown({ content: sum + number, fonts }, { objects })).toBe(r`$$\sum_{k}x\text{ terms} \tag{4}$$`);
});

test("a large symbol that is given as a letter is told by hanging from its baseline", async () => {
  const sum = [
    "0 0",
    "900 0",
    "900 -60",
    "130 -60",
    "520 -500",
    "130 -940",
    "900 -940",
    "900 -1000",
    "0 -1000",
    "400 -500",
  ];
  const descender = ["0 450", "400 450", "400 -250", "0 -250"];
  const { fonts, objects } = wordFont([
    ["S", "X", sum],
    ["P", "p", descender],
  ]);
  const content =
    draw("Math", 280, 91.6, "S") + text(287, 103, "k", { ...italic, ...small }) + draw("Math", 293, 100, "P");
  expect(await markdown({ content, fonts }, { objects })).toBe(r`$$\sum_{k}\mathrm{p}$$`);
});

describe("Word's equations", () => {
  const side = (inset) =>
    [...Array(21).keys()].map(
      (step) => `${Math.round(inset + (500 - inset) * (step / 10 - 1) ** 2)} ${1300 - 104 * step}`,
    );
  const paren = [...side(100), ...side(190).reverse()];
  const mirrored = paren.map((point) => point.replace(/^\d+/, (x) => 600 - x));
  const { fonts, objects } = wordFont([
    ["X", "𝑥𝑥"],
    ["Y", "𝑦𝑦"],
    ["E", "="],
    ["L", "\u0d6c", paren],
    ["R", "\ufffd", mirrored],
    ["Z", "\u0b36", ["0 0", "400 0", "400 600"]],
  ]);

  test("map each letter to two, and give large brackets no character", async () => {
    const fraction = draw("Math", 307, 93, "X") + rule(307, 97.1, 313.6, 97.1) + draw("Math", 307, 107.5, "Y");
    const content =
      draw("Math", 280, 100, "Y") +
      draw("Math", 290, 100, "E") +
      draw("Math", 300, 100, "L") +
      fraction +
      draw("Math", 314, 100, "R");
    expect(await markdown({ content, fonts }, { objects })).toBe(r`$$y = \left( \frac{x}{y} \right)$$`);
  });

  test("a displayed one with an unknown glyph keeps its characters, and is marked", async () => {
    const content = draw("Math", 280, 100, "Y") + draw("Math", 290, 100, "E") + draw("Math", 300, 100, "XZ");
    const page = await readPage({ content, fonts }, { objects });
    expect(page.blocks).toMatchObject([{ type: "formula", unread: true, spans: [{ text: "y = x\ufffd" }] }]);
    expect(page.text).not.toContain("$");
  });

  test("one in a line stays there, and has a block for its picture", async () => {
    const content =
      text(72, 100, "The pilots have always known that") +
      draw("Math", 243, 100, "XZ") +
      text(260, 100, "is small on the ebb.");
    const page = await readPage({ content, fonts }, { objects });
    expect(page.text).toContain("The pilots have always known that x\ufffd is small on the ebb.");
    expect(page.blocks[1]).toMatchObject({ type: "formula", unread: true, spans: [], box: { left: 243 } });
  });
});

import { picture, shade, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { form, readPage, readTexts } from "./reading.ts";

const word = text(100, 100, "secret");
const under = (grey) => shade(90, 80, 200, 40, grey);
const resources =
  "/ExtGState << /Clear << /ca 0 >> /Half << /ca 0.5 >> /Multiply << /BM /Multiply >> >> /XObject << /Layered @layered >> " +
  "/Properties << /Off @off /On @on /Both << /Type /OCMD /OCGs [@on @off] /P /AllOn >> /NotOff << /Type /OCMD /VE [/Not @off] >> >> " +
  "/ColorSpace << /Spot [/Separation /Ink /DeviceGray << /FunctionType 2 /Domain [0 1] /C0 [1] /C1 [0] /N 1 >>] >>";
const document = {
  objects: { on: "<< /Type /OCG >>", off: "<< /Type /OCG >>", layered: form(word, "/OC @off") },
  catalog: "/OCProperties << /OCGs [@on @off] /D << /OFF [@off] >> >>",
};
const shown = text(100, 300, "A line that anyone can read");

test.each([
  ["white on white", `1 g ${word}`],
  ["white in CMYK", `0 0 0 0 k ${word}`],
  ["no spot ink", `/Spot cs 0 scn ${word}`],
  ["black on black", under(0) + word],
  ["painted over", word + under(0.5)],
  ["the invisible render mode", `3 Tr ${word}`],
  ["fully transparent", `/Clear gs ${word}`],
  ["clipped away", `0 0 50 50 re W n ${word}`],
  ["off the page", text(700, 100, "secret")],
  ["too small to see", text(100, 100, "secret", { size: 0.2 })],
  ["a hidden layer", `/OC /Off BDC ${word} EMC`],
  ["a layer that needs a hidden one", `/OC /Both BDC ${word} EMC`],
  ["a form on a hidden layer", "/Layered Do"],
  ["invisible on the backdrop of real text", `${picture(0, 0, 612, 792)} q ${shown} Q 3 Tr ${word}`],
])("leaves out and counts %s", async (_, content) => {
  const page = await readPage({ content: shown + content, resources }, document);
  expect(page.runs.map((run) => run.text)).not.toContain("secret");
  expect(page.hiddenCharacters).toBe(6);
});

test.each([
  ["white on black", `${under(0)} 1 g ${word}`],
  ["white on a picture", `${picture(90, 80, 200, 40)} 1 g ${word}`],
  ["white on a rounded shape", `90 680 m 90 720 300 720 300 680 c f 1 g ${word}`],
  ["white on a thick line", `30 w 90 695 m 300 695 l S 1 g ${word}`],
  ["white with a dark outline", `1 g 2 Tr ${word}`],
  ["in a colour with components left out", `/DeviceRGB cs 1 1 1 sc 1 sc ${word}`],
  ["spot ink", `/Spot cs 1 scn ${word}`],
  ["under a translucent box", `${word} /Half gs ${under(0.5)}`],
  ["under a highlighter", `${word} /Multiply gs ${under(0.8)}`],
  ["in a frame's opening", `${word} 50 650 300 100 re 70 670 260 60 re f*`],
  ["as the clip for a fill", `7 Tr ${word} ${under(0)}`],
  ["that stands for glyphs drawn as shapes", `100 692 m 110 702 120 702 130 692 c f 3 Tr ${word}`],
  ["on a shown layer", `/OC /NotOff BDC ${word} EMC`],
])("keeps text %s", async (_, content) => {
  expect(await readTexts({ content, resources }, document)).toEqual(["secret"]);
});

test("keeps a scan's OCR layer, over the picture or under it", async () => {
  const scan = picture(0, 0, 612, 792);
  expect(await readPage(`${scan} 3 Tr ${word}`)).toMatchObject({ runs: [{ text: "secret" }], ocrCharacters: 6 });
  expect(await readTexts(word + scan)).toEqual(["secret"]);
});

test("evens out the sizes that OCR guessed for body text, and keeps a title's", async () => {
  const layer = [20, 9, 12, 9, 8].map((size, line) => text(72, 100 + 30 * line, "word", { size })).join("");
  const { runs } = await readPage(`${picture(0, 0, 612, 792)} 3 Tr ${layer}`);
  expect(runs.map(({ size }) => Math.round(size))).toEqual([20, 9, 9, 9, 9]);
});

test("keeps a white number on a large bullet", async () => {
  const bullet = text(100, 100, "●", { size: 30 });
  expect(await readTexts(`${bullet} 1 g ${text(104, 93, "7")} ${text(300, 93, "8")}`)).toEqual(["●", "7"]);
});

test("reads the text of a soft mask once, and not its shapes", async () => {
  const page = await readPage(
    {
      content: `q /Masked gs ${under(0.5)} Q /Masked gs`,
      resources: "/ExtGState << /Masked << /SMask << /S /Luminosity /G @mask >> >> >>",
    },
    { objects: { mask: form(`${shade(0, 0, 300, 300, 0)} 1 g ${word}`, "/Group << /S /Transparency >>") } },
  );
  expect(page).toMatchObject({ runs: [{ text: "secret" }], shades: [{ left: 90 }] });
});

test("joins the loosely set words of an OCR line, but not its far cells", async () => {
  const words = [100, 133, 200].map((x) => text(x, 100, "word ", { font: "Mono", size: 10 })).join("");
  expect(await readTexts(`${picture(0, 0, 612, 792)} 3 Tr ${words}`)).toEqual(["word word", "word"]);
});

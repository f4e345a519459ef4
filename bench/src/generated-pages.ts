import { deflateSync } from "node:zlib";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { extractPdf } from "@openclaw/document-extract";
import { buildPdf, lines, type PageSpec, type PdfObject, rule, shade, text } from "@openclaw/pdf-fixtures";

const WORDS = `the harbour office records every vessel that enters basin at night while pilots board outer buoy and stay
until lines are made fast fees settled monthly disputes go to committee dredging closes east channel for two weeks`.split(
  /\s/,
);
/** US Letter at 300 dpi. */
const SCAN = { width: 2550, height: 3300 };

let seed = 1;
function random(below: number): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % below;
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
const phrase = (words: number): string => times(words, () => WORDS[random(WORDS.length)]).join(" ");
const line = (): string => phrase(14).slice(0, 52).replace(/ \S*$/, "");
const wideLine = (): string => `${line()} ${line()}`;
const compressed = (content: string): PageSpec => ({
  content: { data: deflateSync(content), entries: "/Filter /FlateDecode" },
});

export function reportPage(index: number): PageSpec {
  const columns = [54, 318].map((x) => lines(x, 110, times(38, line), { size: 10 }));
  const table = times(8, (row) => {
    const y = 610 + row * 16;
    const cells = times(5, (column) =>
      text(54 + column * 104, y, column ? String(random(90_000)) : phrase(2), { size: 9 }),
    );
    return cells.join("") + rule(54, y + 4, 558, y + 4);
  });
  const heading = text(54, 80, `${index + 1} ${phrase(4)}`, { font: "Bold", size: 15 });
  return compressed([heading, ...columns, ...table, text(300, 765, String(index + 1), { size: 8 })].join(""));
}

/** Prose around a bar chart with a caption. */
export function chartPage(index: number): PageSpec {
  const bars = times(8, (bar) => {
    const [x, height] = [130 + bar * 45, 30 + random(150)];
    const labels = text(x, 455, String(2018 + bar), { size: 9 }) + text(x + 3, 436 - height, `${height}`, { size: 9 });
    return shade(x, 440 - height, 28, height, 0.4) + labels;
  });
  const axes = rule(120, 440, 500, 440) + rule(120, 240, 120, 440);
  const caption = text(120, 480, `Figure ${index + 1}: ${phrase(5)}`, { size: 10 });
  const prose = [90, 520].map((y) => lines(54, y, times(9, wideLine), { size: 10 }));
  return compressed([prose[0], axes, ...bars, caption, prose[1]].join(""));
}

/** Paragraphs, each followed by a displayed formula with a power and a fraction. */
export function formulaPage(): PageSpec {
  const letter = (x: number, y: number): string => text(x, y, "abcxyz"[random(6)]!, { font: "Italic" });
  const digit = (x: number, y: number, size: number): string => text(x, y, String(2 + random(8)), { size });
  const sections = times(6, (section) => {
    const y = 150 + section * 110;
    const power = letter(260, y) + digit(266.5, y - 4, 7.5) + text(274, y, "=");
    const fraction = letter(286, y - 7) + text(294, y - 7, "+") + digit(303, y - 7, 11) + letter(294, y + 8);
    return lines(54, y - 70, times(4, wideLine), { size: 10 }) + power + fraction + rule(285, y - 3, 310, y - 3);
  });
  return compressed(sections.join(""));
}

/** As much text as a slide has. */
export const slidePage = (): PageSpec =>
  compressed(text(54, 120, phrase(4), { font: "Bold", size: 24 }) + lines(54, 180, times(8, line), { size: 16 }));

export function mapPage(): PageSpec {
  const contours = times(20_000, () => {
    const [x, y] = [random(590), random(770)];
    return `${x} ${y} m ${times(3, () => `${x + random(20)} ${y + random(20)}`).join(" ")} c S\n`;
  });
  const labels = times(600, () => text(random(560), 20 + random(760), phrase(1), { size: 6 }));
  return compressed(`0.2 w 0.3 0.5 0.8 RG\n${contours.join("")}${labels.join("")}`);
}

export async function scanOf(pdf: Uint8Array): Promise<Uint8Array> {
  const objects: Record<string, PdfObject> = {};
  const pages: PageSpec[] = [];
  for (const { number, image } of (await extractPdf(pdf, { images: "always", maxPixels: Infinity })).pages) {
    const canvas = createCanvas(SCAN.width, SCAN.height);
    canvas.getContext("2d").drawImage(await loadImage(image!.data), 0, 0, SCAN.width, SCAN.height);
    const entries = `/Subtype /Image /Width ${SCAN.width} /Height ${SCAN.height} /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode`;
    objects[`scan${number}`] = { data: await canvas.encode("jpeg", 60), entries };
    pages.push({ content: "612 0 0 792 0 0 cm /Scan Do", resources: `/XObject << /Scan @scan${number} >>` });
  }
  return buildPdf(pages, { objects });
}

import { buildPdf, type PageSpec } from "./build-pdf.ts";
import type { PdfObject } from "./objects.ts";

const SIGNATURE_BYTES = 8;
const CHUNK_OVERHEAD = 12;
const RGB = 2;

/** A PDF holds a PNG's compressed rows as they are. */
function imageOf(png: Buffer): PdfObject {
  const [width, height, colors] = [png.readUInt32BE(16), png.readUInt32BE(20), png[25] === RGB ? 3 : 1];
  const parts: Buffer[] = [];
  for (let at = SIGNATURE_BYTES; at < png.length; at += CHUNK_OVERHEAD + png.readUInt32BE(at)) {
    if (png.toString("latin1", at + 4, at + 8) === "IDAT")
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  }
  const entries =
    `/Subtype /Image /Width ${width} /Height ${height} /BitsPerComponent 8 /Filter /FlateDecode ` +
    `/ColorSpace /Device${colors === 3 ? "RGB" : "Gray"} /DecodeParms << /Predictor 15 /Colors ${colors} /Columns ${width} >>`;
  return { data: Buffer.concat(parts), entries };
}

interface Sheet {
  /** Default: US Letter. */
  size?: [width: number, height: number];
  /** From the bottom left. Default: the whole page. */
  place?: [x: number, y: number, width: number, height: number];
  /** Content to draw on top. */
  over?: string;
}

/** A page for each picture, which is a PNG without transparency. */
export function pdfOfPictures(pngs: Uint8Array[], { size = [612, 792], place, over = "" }: Sheet = {}): Uint8Array {
  const [x, y, width, height] = place ?? [0, 0, ...size];
  const content = `q ${width} 0 0 ${height} ${x} ${y} cm /Scan Do Q\n${over}`;
  const pages = pngs.map((_, index): PageSpec => ({ content, size, resources: `/XObject << /Scan @scan${index} >>` }));
  const images = pngs.map((png, index) => [`scan${index}`, imageOf(Buffer.from(png))]);
  return buildPdf(pages, { objects: Object.fromEntries(images) });
}

import { type Dict, Name } from "#pdfjs/core.js";
import { thicknessOf } from "../../geometry.ts";
import { boundsAfter, matrixAt, multiply } from "../../matrix.ts";
import { arrayOf, dictOf, nameOf, numberOf, oneOrMany } from "../../pdfjs/values.ts";
import { BLACK, type ColorSpace, cmyk, grey, rgb, UNKNOWN_COLOR } from "./colors.ts";
import type { Drawing, Handler, Operators } from "./drawing.ts";
import { NAME, type Scanner } from "./scanner.ts";
import { setFont } from "./text-operators.ts";

const UNIT_SQUARE = [0, 0, 1, 1];
const MOST_COMPONENTS = 4;
// A picture with next to no detail and the height of a line or two, in points, is a bar. Any other may show the very
// words that lie under it.
const MAX_FLAT_PIXELS = 64;
const MIN_FLAT_COMPRESSION = 100;
const MAX_BAR_HEIGHT = 40;

const paint = ({ close = false, fill = false, stroke = false, evenOdd = false }): [number, Handler] => [
  0,
  (drawing) => {
    const { path, state, artwork, marks } = drawing;
    if (close) path.close();
    if (fill && marks.paints) path.fill(state, artwork, evenOdd);
    if (stroke && marks.paints) path.stroke(state, artwork);
    const tiled = fill && state.fill === UNKNOWN_COLOR && state.fillPattern ? path.bounds : undefined;
    path.end(state);
    return tiled && drawing.readPattern(state.fillPattern, tiled);
  },
];

const curve = (arity: number): [number, Handler] => [
  arity,
  ({ path, state }, { values }, at) => path.curveThrough(state.matrix, values, at, at + arity),
];

const deviceFill = (arity: number, space: ColorSpace): [number, Handler] => [
  arity,
  ({ state }, { values }, at) => {
    state.fillSpace = space;
    state.fill = space(values, at);
  },
];

const deviceStroke = (arity: number, space: ColorSpace): [number, Handler] => [
  arity,
  ({ state }, { values }, at) => {
    state.strokeSpace = space;
    state.stroke = space(values, at);
  },
];

const namedSpace = (drawing: Drawing, name: string): ColorSpace =>
  drawing.resources.colorSpace(drawing.lookUp("ColorSpace", name) ?? Name.get(name));

// Components that are left out count as 0, and not as what an earlier operator left there.
const colorIn = (space: ColorSpace, { kinds, values, count }: Scanner): number =>
  kinds[count - 1] === NAME ? UNKNOWN_COLOR : space(values.fill(0, count, MOST_COMPONENTS), 0);

const setFill: Handler = ({ state }, operands) => {
  state.fill = colorIn(state.fillSpace, operands);
  state.fillPattern = operands.text(operands.count - 1);
};
const setStroke: Handler = ({ state }, operands) => void (state.stroke = colorIn(state.strokeSpace, operands));

const setParameters: Handler = (drawing, operands, at) => {
  const { state, resources } = drawing;
  const parameters = resources.dict(drawing.lookUp("ExtGState", operands.text(at)));
  if (!parameters) return;
  state.lineWidth = numberOf(parameters.get("LW")) ?? state.lineWidth;
  state.fillAlpha = numberOf(parameters.get("ca")) ?? state.fillAlpha;
  state.strokeAlpha = numberOf(parameters.get("CA")) ?? state.strokeAlpha;
  const blendMode = nameOf(oneOrMany(parameters.get("BM"))[0]);
  if (blendMode) state.blended = blendMode !== "Normal" && blendMode !== "Compatible";
  if (blendMode && !state.inBlendedGroup) state.darkens = blendMode === "Multiply" || blendMode === "Darken";
  if (parameters.has("D")) state.dashed = arrayOf(arrayOf(parameters.get("D"))[0]).length > 0;
  if (parameters.has("SMask")) state.masked = nameOf(parameters.get("SMask")) !== "None";
  const [font, size] = arrayOf(parameters.get("Font"));
  const loading = font ? setFont(drawing, resources.dict(font), numberOf(size) ?? 0) : undefined;
  const mask = dictOf(parameters.get("SMask"));
  return mask ? Promise.resolve(loading).then(() => drawing.readMask(mask)) : loading;
};

/** A stencil has no colours of its own, and lets the fill colour through. */
type ImageKind = "opaque" | "masked" | "stencil";

function kindOf(image: Dict): ImageKind {
  if (image.get("ImageMask")) return "stencil";
  return image.has("SMask") || image.has("Mask") || image.get("SMaskInData") ? "masked" : "opaque";
}

function drawImage(
  { artwork, state, marks }: Drawing,
  pixels: number,
  storedBytes: number | undefined,
  kind: ImageKind,
): void {
  if (!marks.paints) return;
  const { matrix } = state;
  const box = boundsAfter(matrix, UNIT_SQUARE);
  const isUpright = matrix.a * matrix.b === 0 && matrix.c * matrix.d === 0;
  // This is how every rule and box of TeX comes through dvips. The sample is not read, so it is not known to hide text.
  if (kind === "stencil" && pixels === 1 && isUpright) {
    artwork.rectangle(box, state.fill, state.fillAlpha, state, false);
    return;
  }
  artwork.image(box, { pixels, storedBytes }, state);
  const isFlat = pixels <= MAX_FLAT_PIXELS || (storedBytes ?? Infinity) * MIN_FLAT_COMPRESSION <= pixels;
  if (kind === "opaque" && isFlat && isUpright && thicknessOf(box) <= MAX_BAR_HEIGHT)
    artwork.solidPart(box, UNKNOWN_COLOR, state);
}

const drawInlineImage: Handler = (drawing, operands) => {
  let pixels = 1;
  let kind: ImageKind = "opaque";
  for (let index = 0; index < operands.count - 1; index++) {
    if (/^(?:W|H|Width|Height)$/.test(operands.text(index))) pixels *= operands.values[index + 1]!;
    if (/^(?:IM|ImageMask)$/.test(operands.text(index))) kind = "stencil";
  }
  drawImage(drawing, pixels, undefined, kind);
};

const drawXObject: Handler = (drawing, operands, at) => {
  const { resources, marks } = drawing;
  const xObject = resources.xObject(drawing.lookUp("XObject", operands.text(at)));
  if (!xObject) return void (drawing.damaged = true);
  const { dict, content } = xObject;
  const hidden = !resources.isLayerVisible(dict.get("OC"));
  const pixels = (numberOf(dict.get("Width")) ?? 0) * (numberOf(dict.get("Height")) ?? 0);
  if (!content) return hidden ? undefined : drawImage(drawing, pixels, numberOf(dict.get("Length")), kindOf(dict));
  if (!hidden) return drawing.drawForm(xObject);
  marks.begin({ hidden });
  return drawing.drawForm(xObject).then(() => drawing.endMark());
};

export const graphicsOperators: Operators = {
  q: [0, (drawing) => drawing.save()],
  Q: [0, (drawing) => drawing.restore()],
  cm: [6, ({ state }, { values }, at) => void (state.matrix = multiply(matrixAt(values, at), state.matrix))],
  w: [1, ({ state }, { values }, at) => void (state.lineWidth = values[at]!)],
  d: [1, ({ state }, { count }) => void (state.dashed = count > 1)],
  gs: [1, setParameters],

  m: [2, ({ path, state }, { values }, at) => path.moveTo(state.matrix, values[at]!, values[at + 1]!)],
  l: [2, ({ path, state }, { values }, at) => path.lineTo(state.matrix, values[at]!, values[at + 1]!)],
  c: curve(6),
  v: curve(4),
  y: curve(4),
  h: [0, ({ path }) => path.close()],
  re: [
    4,
    ({ path, state }, { values: v }, at) => path.rectangle(state.matrix, v[at]!, v[at + 1]!, v[at + 2]!, v[at + 3]!),
  ],
  S: paint({ stroke: true }),
  s: paint({ close: true, stroke: true }),
  f: paint({ fill: true }),
  F: paint({ fill: true }),
  "f*": paint({ fill: true, evenOdd: true }),
  B: paint({ fill: true, stroke: true }),
  "B*": paint({ fill: true, stroke: true, evenOdd: true }),
  b: paint({ close: true, fill: true, stroke: true }),
  "b*": paint({ close: true, fill: true, stroke: true, evenOdd: true }),
  n: paint({}),
  W: [0, ({ path }) => void (path.clips = true)],
  "W*": [0, ({ path }) => void (path.clips = true)],

  g: deviceFill(1, grey),
  rg: deviceFill(3, rgb),
  k: deviceFill(4, cmyk),
  G: deviceStroke(1, grey),
  RG: deviceStroke(3, rgb),
  K: deviceStroke(4, cmyk),
  cs: [
    1,
    (drawing, operands, at) => {
      drawing.state.fillSpace = namedSpace(drawing, operands.text(at));
      drawing.state.fill = BLACK;
    },
  ],
  CS: [
    1,
    (drawing, operands, at) => {
      drawing.state.strokeSpace = namedSpace(drawing, operands.text(at));
      drawing.state.stroke = BLACK;
    },
  ],
  sc: [1, setFill],
  scn: [1, setFill],
  SC: [1, setStroke],
  SCN: [1, setStroke],

  sh: [
    1,
    ({ artwork, state, marks }) =>
      marks.paints ? artwork.drawing(state.clip, state, UNKNOWN_COLOR, "box") : undefined,
  ],
  ID: [0, drawInlineImage],
  Do: [1, drawXObject],
};

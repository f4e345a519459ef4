import type { Dict } from "#pdfjs/core.js";
import { IDENTITY, matrixAt } from "../../matrix.ts";
import type { Drawing, Handler, Operators } from "./drawing.ts";
import type { Scanner } from "./scanner.ts";

export function setFont({ state, resources }: Drawing, dict: Dict | undefined, size: number): Promise<void> | void {
  const font = resources.font(dict);
  state.fontSize = size;
  if (font instanceof Promise) return font.then((loaded) => void (state.font = loaded));
  state.font = font;
}

function show({ state, typesetter }: Drawing, operands: Scanner, first: number): void {
  if (state.font) typesetter.show(state, state.font, operands, first);
}

const nextLine = ({ state, typesetter }: Drawing): void => typesetter.moveLine(0, -state.leading);

const moveLine: Handler = ({ typesetter }, { values }, at) => typesetter.moveLine(values[at]!, values[at + 1]!);

export const textOperators: Operators = {
  BT: [0, ({ typesetter }) => typesetter.setMatrix({ ...IDENTITY })],
  Tc: [1, ({ state }, { values }, at) => void (state.characterSpacing = values[at]!)],
  Tw: [1, ({ state }, { values }, at) => void (state.wordSpacing = values[at]!)],
  Tz: [1, ({ state }, { values }, at) => void (state.horizontalScale = values[at]! / 100)],
  TL: [1, ({ state }, { values }, at) => void (state.leading = values[at]!)],
  Tr: [1, ({ state }, { values }, at) => void (state.renderMode = values[at]! & 7)],
  Ts: [1, ({ state }, { values }, at) => void (state.rise = values[at]!)],
  Tf: [
    2,
    (drawing, operands, at) => {
      const dict = drawing.resources.dict(drawing.lookUp("Font", operands.text(at)));
      return setFont(drawing, dict, operands.values[at + 1]!);
    },
  ],
  Td: [2, moveLine],
  TD: [
    2,
    (drawing, operands, at) => {
      drawing.state.leading = -operands.values[at + 1]!;
      moveLine(drawing, operands, at);
    },
  ],
  Tm: [6, ({ typesetter }, { values }, at) => typesetter.setMatrix(matrixAt(values, at))],
  "T*": [0, nextLine],
  Tj: [1, show],
  TJ: [0, (drawing, operands) => show(drawing, operands, 0)],
  "'": [
    1,
    (drawing, operands, at) => {
      nextLine(drawing);
      show(drawing, operands, at);
    },
  ],
  '"': [
    3,
    (drawing, operands, at) => {
      drawing.state.wordSpacing = operands.values[at]!;
      drawing.state.characterSpacing = operands.values[at + 1]!;
      nextLine(drawing);
      show(drawing, operands, at + 2);
    },
  ],
};

import type { Box } from "../../geometry.ts";
import type { Matrix } from "../../matrix.ts";
import type { TextFont } from "../fonts/text-font.ts";
import { BLACK, type ColorSpace, grey } from "./colors.ts";

/** What `q` saves and `Q` restores. Its objects are replaced and never changed, so a shallow copy is enough. */
export interface GraphicsState {
  /** From user space to the displayed page. */
  matrix: Matrix;
  /** The bounds of the clip, which is exactly this box only if `clipIsBox`. */
  clip: Box;
  clipIsBox: boolean;
  lineWidth: number;
  fill: number;
  stroke: number;
  fillSpace: ColorSpace;
  strokeSpace: ColorSpace;
  fillAlpha: number;
  strokeAlpha: number;
  /** The alpha that enclosing transparency groups are drawn with. */
  groupAlpha: number;
  /** A blend mode, a soft mask or such an enclosing group lets the ground show through. */
  blended: boolean;
  masked: boolean;
  inBlendedGroup: boolean;
  /** The blend mode only darkens, so black still hides what is under it. */
  darkens: boolean;
  dashed: boolean;
  /** The name of the pattern that fills, if one does. */
  fillPattern: string;
  font: TextFont | undefined;
  fontSize: number;
  characterSpacing: number;
  wordSpacing: number;
  horizontalScale: number;
  leading: number;
  rise: number;
  renderMode: number;
}

export const initialState = (matrix: Matrix, page: Box): GraphicsState => ({
  matrix,
  clip: page,
  clipIsBox: true,
  lineWidth: 1,
  fill: BLACK,
  stroke: BLACK,
  fillSpace: grey,
  strokeSpace: grey,
  fillAlpha: 1,
  strokeAlpha: 1,
  groupAlpha: 1,
  blended: false,
  masked: false,
  inBlendedGroup: false,
  darkens: false,
  dashed: false,
  fillPattern: "",
  font: undefined,
  fontSize: 0,
  characterSpacing: 0,
  wordSpacing: 0,
  horizontalScale: 1,
  leading: 0,
  rise: 0,
  renderMode: 0,
});

/** Paint this faint leaves no trace. */
export const MIN_ALPHA = 0.02;

export const mixesWithGround = (state: GraphicsState): boolean => state.blended || state.masked || state.inBlendedGroup;

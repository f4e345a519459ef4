import type { Box } from "./geometry.ts";

/** Maps `(x, y)` to `(a x + c y + e, b x + d y + f)`. */
export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}

export const matrixAt = (values: ArrayLike<number>, at = 0): Matrix => ({
  a: values[at]!,
  b: values[at + 1]!,
  c: values[at + 2]!,
  d: values[at + 3]!,
  e: values[at + 4]!,
  f: values[at + 5]!,
});

export const IDENTITY: Readonly<Matrix> = matrixAt([1, 0, 0, 1, 0, 0]);

/** Applies `first`, then `second`. */
export const multiply = (first: Matrix, second: Matrix): Matrix => ({
  a: first.a * second.a + first.b * second.c,
  b: first.a * second.b + first.b * second.d,
  c: first.c * second.a + first.d * second.c,
  d: first.c * second.b + first.d * second.d,
  e: first.e * second.a + first.f * second.c + second.e,
  f: first.e * second.b + first.f * second.d + second.f,
});

/** The bounds of a rectangle, given by two opposite corners, after the matrix. */
export function boundsAfter({ a, b, c, d, e, f }: Matrix, corners: number[]): Box {
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = corners;
  return {
    left: Math.min(a * x1, a * x2) + Math.min(c * y1, c * y2) + e,
    top: Math.min(b * x1, b * x2) + Math.min(d * y1, d * y2) + f,
    right: Math.max(a * x1, a * x2) + Math.max(c * y1, c * y2) + e,
    bottom: Math.max(b * x1, b * x2) + Math.max(d * y1, d * y2) + f,
  };
}

/** Turns a box anticlockwise about the origin: from the page into the frame of text that runs at `degrees`. */
export function turnBox(box: Box, degrees: number): Box {
  if (degrees === 0) return box;
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return boundsAfter({ a: cos, b: -sin, c: sin, d: cos, e: 0, f: 0 }, [box.left, box.top, box.right, box.bottom]);
}

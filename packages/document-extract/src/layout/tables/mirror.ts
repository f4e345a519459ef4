import type { Box } from "../../geometry.ts";
import type { TextRun } from "../../read/page-content.ts";
import { changeRun } from "../runs/run.ts";

export const mirrorBox = <T extends Box>(box: T): T => ({ ...box, left: -box.right, right: -box.left });

/** The words change places but stay whole, so numbers are still numbers. Mirroring twice gives the run back. */
export const mirrorRun = (run: TextRun): TextRun =>
  changeRun(run, {
    text: run.text.split(" ").reverse().join(" "),
    left: -run.right,
    right: -run.left,
    spaces: run.spaces.map((x) => -x).reverse(),
    spaceBefore: run.spaceAfter,
    spaceAfter: run.spaceBefore,
  });

import type { EngineName } from "../engines.ts";
import { cases } from "./cases.ts";
import { formulas } from "./formulas.ts";
import { headings } from "./headings.ts";
import { long } from "./long.ts";
import { ocr } from "./ocr.ts";
import { prose } from "./prose.ts";
import { scans } from "./scans.ts";
import { draw, first, report, speed } from "./speed.ts";
import type { Suite } from "./suite.ts";
import { papers, tables } from "./tables.ts";
import { variety } from "./variety.ts";

export const suites: Record<string, Suite> = {
  speed,
  first,
  report,
  draw,
  scans,
  tables,
  papers,
  prose,
  headings,
  formulas,
  ocr,
  cases,
  reported: cases,
  variety,
  long,
};

const BORROWED_FOLDERS: Record<string, string> = { first: "speed", report: "long", draw: "headings" };

/** Within a corpus. */
export const folderOf = (suite: string): string => BORROWED_FOLDERS[suite] ?? suite;

export const enginesFor = (suite: string): EngineName[] =>
  suite === "ocr"
    ? ["project", "liteparse", "tesseract"]
    : ["project", "clawpdf", "pdfjs", "liteparse", "pdf-inspector"];

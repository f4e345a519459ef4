import type { OcrLine, OcrPage, OcrWord } from "@openclaw/ocr";
import { areaOf, type Box, intersect } from "../geometry.ts";
import { turnBox } from "../matrix.ts";
import type { FontStyle, PageContent, TextRun } from "../read/page-content.ts";
import type { PageSurvey } from "../render/survey-page.ts";
import type { PageOcr } from "../types.ts";
import { distrustsText, isPictureOfText } from "./ocr-need.ts";
import { inkBoxOf } from "./page-picture.ts";
import { runningHeadOf } from "./running-head.ts";

/** In ems. A wider gap between the ink of two words ends a run, as it may lie between two cells. */
const MAX_SPACE = 0.62;
/** With more of the writing unread, the text that the page had is worth more than what OCR found. */
const MAX_UNREAD_TO_REPLACE = 0.5;
/** Times a level, it gives that grey as a colour. */
const GREY = 0x010101;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

const fontOf = (bold: boolean): FontStyle => ({ name: "OCR", bold, italic: false, monospace: false, recognized: true });
const FONTS = { regular: fontOf(false), bold: fontOf(true) };

/** From the upright picture to the frame of the page's text, which is turned by a whole number of quarters. */
interface Placement {
  angle: number;
  scale: number;
  corner: Box;
}

function placementOf({ width, height }: PageContent, found: OcrPage): Placement {
  const angle = ((Math.round(found.angle / 90) + 4) % 4) * 90;
  const corner = turnBox({ left: 0, top: 0, right: width, bottom: height }, angle);
  return { angle, corner, scale: (corner.right - corner.left) / found.width };
}

const inVisualOrder = ({ text }: OcrWord): string => (RIGHT_TO_LEFT.test(text) ? [...text].reverse().join("") : text);

function runsOf(
  { words, baseline, size, bold, justified }: OcrLine,
  { angle, scale, corner }: Placement,
  artifact: boolean,
): TextRun[] {
  const groups: OcrWord[][] = [];
  words.forEach((word, index) => {
    if (index > 0 && (justified || word.left - words[index - 1]!.right <= MAX_SPACE * size)) groups.at(-1)!.push(word);
    else groups.push([word]);
  });
  const x = (pixels: number): number => corner.left + pixels * scale;
  return groups.map((group, index) => ({
    text: group.map(inVisualOrder).join(" "),
    left: x(group[0]!.left),
    right: x(group.at(-1)!.right),
    baseline: corner.top + baseline * scale,
    size: size * scale,
    angle,
    font: bold ? FONTS.bold : FONTS.regular,
    bold,
    color: 0,
    spaces: group.slice(1).flatMap((word, before) => [x(group[before]!.right), x(word.left)]),
    spaceBefore: index > 0,
    spaceAfter: index < groups.length - 1,
    artifact,
    markedId: -1,
  }));
}

function boxOnPage({ left, top, right, bottom }: Box, { angle, scale, corner }: Placement): Box {
  const [x, y] = [corner.left, corner.top];
  return turnBox(
    { left: x + left * scale, top: y + top * scale, right: x + right * scale, bottom: y + bottom * scale },
    -angle,
  );
}

const liesIn = (box: Box, others: Box[]): boolean =>
  others.some((other) => areaOf(intersect(box, other)) >= areaOf(box) / 2);

type OnPage = <Shape extends Box>(shapes: Shape[]) => Shape[];

function tracedOf({ artwork, diagrams }: OcrPage, onPage: OnPage): PageContent["traced"] {
  const placed = onPage(artwork);
  return {
    shades: placed.flatMap(({ level, ...box }) => (level === undefined ? [] : { ...box, color: level * GREY })),
    drawings: placed.filter(({ level }) => level === undefined),
    diagrams: onPage(diagrams),
  };
}

const rounded = (share: number): number => Math.round(share * 100) / 100;

/** The page as if the words in its picture had been typed, so that it gets the layout of any other. */
export function withRecognized(
  content: PageContent,
  survey: PageSurvey,
  found: OcrPage,
): { content: PageContent; ocr?: PageOcr } {
  const replaces = distrustsText(survey);
  const isWorse = replaces && (found.lines.length === 0 || found.unread > MAX_UNREAD_TO_REPLACE);
  if (isWorse && !isPictureOfText(survey)) return { content };
  const typed = replaces ? 0 : survey.characters;
  const written = typed + found.writing;
  const unread = written > 0 ? rounded((found.unread * found.writing) / written) : 0;
  if (isWorse || found.lines.length === 0) {
    return { content, ocr: unread > 0 ? { confidence: 0, languages: [], unread: isWorse ? 1 : unread } : undefined };
  }
  const placement = placementOf(content, found);
  const head = runningHeadOf(found);
  const runs = found.lines.flatMap((line) => runsOf(line, placement, head.includes(line)));
  const inked = runs.map(inkBoxOf);
  // What lies in no picture is drawn, and the page has it already.
  const onPage: OnPage = (shapes) =>
    shapes
      .map((shape) => ({ ...shape, ...boxOnPage(shape, placement) }))
      .filter((shape) => liesIn(shape, content.images));
  const isWholePage = replaces || isPictureOfText(survey);
  return {
    content: {
      ...content,
      runs: replaces ? runs : [...content.runs, ...runs],
      rules: [...content.rules, ...onPage(found.rules)],
      // Letters drawn as outlines are text now.
      drawings: content.drawings.filter((drawing) => !liesIn(drawing, inked)),
      traced: isWholePage ? tracedOf(found, onPage) : undefined,
      ocrCharacters: isWholePage ? runs.reduce((sum, run) => sum + run.text.length, 0) : 0,
      garbled: false,
    },
    ocr: { confidence: rounded(found.confidence), languages: found.languages, unread },
  };
}

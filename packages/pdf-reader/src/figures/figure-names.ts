import { type FigureBlock, figuresOf, type Page, plainText, withAsciiDigits } from "@openclaw/document-extract";

/** A figure that has been asked for. Without `figure`, its page has the caption, but nothing was found beside it. */
export interface NamedFigure {
  page: Page;
  figure?: FigureBlock;
}

interface Label {
  /** The start of the word before the number, or nothing for "figure" in any language. */
  kind: string;
  number: string;
}

const FIGURE = String.raw`fig(?:ures?|uras?|s)?|abb(?:ildung(?:en)?)?|gambar|hình|рис(?:ун\p{L}{2,3})?|\p{L}{0,2}شكل|ב?איור|(?:รูป|ภาพ)(?:ที่)?|그림|[图圖図]表?`;
const OTHER = "charts?|graphs?|diagrams?|illustrations?|maps?|photos?|pictures?|images?|plates?|schemes?|tables?";
const NUMBER = String.raw`(?:[a-z]{0,3}[-.]?\d{1,4}(?:[-.–－]\d{1,4}){0,3}|[ivx]{1,6}\b)`;
const PANEL = String.raw`(?:[a-h]\b|\s?\([a-h]\))?`;
const JOIN = String.raw`\s?(?:,\s?and|[,、&和]|and|or|dan|und|et|และ|to|through)\s?`;
const LABEL = String.raw`(?<!\p{sc=Latin})(?:(${FIGURE})|(${OTHER}))(?![a-z]{2})\.?\s?(?:no\.\s?|#)?(${NUMBER}${PANEL}(?:${JOIN}${NUMBER}${PANEL}){0,20})`;
const MENTION = new RegExp(LABEL, "giu");
const CAPTION = new RegExp(`^${LABEL}`, "iu");
const LISTED = new RegExp(String.raw`(to|through)?\s?(?<![a-z])(${NUMBER})`, "giu");
const ID = /\bp\d+-\d+\b/gi;
const LONGEST_RANGE = 20;

const kindOf = (word: string | undefined): string => word?.slice(0, 3).toLowerCase() ?? "";
const keyOf = (number: string): string =>
  number
    .toLowerCase()
    .replace(/[-–－]/g, ".")
    .replace(/(?<=[a-z])\./, "");

function between(first: string | undefined, last: string | undefined): string[] {
  const count = Number(last) - Number(first) + 1;
  return Number.isInteger(count) && count <= LONGEST_RANGE
    ? Array.from({ length: count }, (_, at) => `${Number(first) + at}`)
    : [];
}

function mentionsIn(text: string): Label[] {
  return [...text.matchAll(MENTION)].flatMap(([, , other, list = ""]) =>
    [...list.matchAll(LISTED)]
      .flatMap(([, upTo, number = ""], at, all) => (upTo ? [...between(all[at - 1]?.[2], number), number] : number))
      .map((number) => ({ kind: kindOf(other), number })),
  );
}

function captionsOf(page: Page): (NamedFigure & Label)[] {
  const figures = figuresOf(page);
  const loose = page.blocks
    .flatMap((block) => (block.type === "caption" ? plainText([block]) : []))
    .filter((text) => !figures.some(({ caption }) => caption === text));
  return [
    ...figures.map((figure) => ({ figure, text: figure.caption ?? "" })),
    ...loose.map((text) => ({ figure: undefined, text })),
  ].flatMap(({ figure, text }) => {
    const [, , other, list] = CAPTION.exec(withAsciiDigits(text)) ?? [];
    const number = list && [...list.matchAll(LISTED)][0]?.[2];
    // A table that was read as one needs no picture.
    return number && (figure || kindOf(other) !== "tab")
      ? { page, figure, kind: kindOf(other), number: keyOf(number) }
      : [];
  });
}

/** The page of the figure whose id is all of `name`. */
export const pageOfId = (name: string): number | undefined =>
  Number(/^(?:figure )?p(\d+)-\d+$/i.exec(name)?.[1]) || undefined;

/** The figures that `text` names, by their captions ("Figure 3", "figs. 2 and 4b", "图3") or their placeholders. */
export function findNamedFigures(text: string, pages: readonly Page[]): NamedFigure[] {
  const ids = new Set(text.toLowerCase().match(ID));
  const byId =
    ids.size === 0
      ? []
      : pages.flatMap((page) => figuresOf(page).flatMap((figure) => (ids.has(figure.id) ? { page, figure } : [])));
  const mentions = mentionsIn(withAsciiDigits(text));
  if (mentions.length === 0) return byId;
  const captions = Map.groupBy(pages.flatMap(captionsOf), ({ number }) => number);

  function resolve({ kind, number }: Label): NamedFigure[] {
    const numbered = captions.get(keyOf(number)) ?? [];
    const same = numbered.filter((caption) => caption.kind === kind);
    // People call a "Figure" a chart or a picture, but no table.
    const found = same.length > 0 || kind === "tab" ? same : numbered.filter((caption) => caption.kind !== "tab");
    // A list of figures repeats their captions.
    if (found.length > 0) return found.some(({ figure }) => figure) ? found.filter(({ figure }) => figure) : found;
    // "Figures 2-4" is a range in a document that has no figure of that name.
    const [, first, last] = /^(\d+)[-–－](\d+)$/.exec(number) ?? [];
    return between(first, last).flatMap((each) => resolve({ kind, number: each }));
  }
  const named = [...byId, ...mentions.flatMap(resolve)];
  return [...new Map(named.map(({ page, figure }) => [figure ?? page, { page, figure }])).values()];
}

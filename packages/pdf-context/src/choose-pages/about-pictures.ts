import { figuresOf, type Page, plainText } from "@openclaw/document-extract";

/** A page of fewer characters beside its figures illustrates the page before it. */
const LITTLE_TEXT = 400;
const LONGEST_RUN = 4;

const ENGLISH =
  "figures?|figs?|charts?|graphs?|plots?|diagrams?|flow ?charts?|histograms?|pictures?|images?|photo(?:graph)?s?|" +
  "illustrations?|drawings?|cartoons?|screenshots?|maps?|icons?|logos?|colou?r(?:s|ed)?|bars?|pie|axis|legends?";
const OTHERS = String.raw`gambar|grafik|bagan|foto|ikon|warna|abbildung|bild|gr[aá]fic|imagen|graphique|hình|biểu đồ|рисун|график|диаграмм`;
const UNSPACED = "[图圖図]|照片|颜色|顏色|写真|グラフ|그림|그래프|사진|รูป|ภาพ|กราฟ|แผนภูมิ|แผนผัง|ไอคอน";
const PICTURE_WORD = new RegExp(String.raw`\b(?:${ENGLISH})\b|(?<!\p{L})(?:${OTHERS})|${UNSPACED}`, "iu");

/** Whether a prompt speaks of something that has to be seen. */
export const speaksOfPictures = (prompt: string): boolean => PICTURE_WORD.test(prompt);

/** Whether a page is little but figures, which then belong to the text before it. */
export const onlyIllustrates = (page: Page): boolean =>
  figuresOf(page).length > 0 && plainText(page.blocks.filter(({ type }) => type !== "figure")).length < LITTLE_TEXT;

/** The pages that have figures: first those that match or that illustrate a match, in the order of `ranked`. */
export function picturedPages(pages: readonly Page[], ranked: readonly number[]): number[] {
  const pictured = new Map(pages.filter((page) => figuresOf(page).length > 0).map((page) => [page.number, page]));
  const withIllustrations = (match: number): number[] => {
    const run = pictured.has(match) ? [match] : [];
    for (let next = pictured.get(match + 1); next && run.length < LONGEST_RUN; next = pictured.get(next.number + 1)) {
      run.push(next.number);
      if (!onlyIllustrates(next)) break;
    }
    return run;
  };
  return [...ranked.flatMap(withIllustrations), ...pictured.keys()];
}

import {
  areaOf,
  type Box,
  boundsOf,
  type FigureBlock,
  figuresOf,
  hidesContent,
  type Page,
} from "@openclaw/document-extract";
import { listFigures } from "@openclaw/pdf-reader";

/** An image that may be sent with a page. */
export interface ImagePlan {
  pixels: number;
  /** It is sent even if that takes another request. */
  essential: boolean;
  /** Without it, the reading is partial. */
  wanted: boolean;
  /** The caller has asked for no images. */
  declined?: boolean;
  /** Of the images that are not essential, those that are worth most go first. */
  worth: number;
  /** What it shows of its page, and where. Default: all of it. */
  subject?: string;
  region?: Box;
  /** It is sized for its own print, whatever the rest of its page needs. */
  sharp?: boolean;
  /** The ids of the figures in it. */
  figures: string[];
}

/** What the prompt says about a page. */
export interface Interest {
  /** From 0 to 1. */
  relevance: number;
  /** The figures that it names, and whether it names one that only the whole page shows. */
  named: ReadonlySet<FigureBlock>;
  whole: boolean;
  /** The page is so likely to hold the answer that its icons are worth showing. */
  icons: boolean;
}

/** More figures than this go as one image, which also shows the text that tells them apart. */
const MOST_CROPS = 6;
const MOST_CROP_PIXELS = 2_500_000;
/** In pixels to the point. */
const FORMULA_SCALE = 2;
const ICON_SCALE = 1.4;
/** In points. */
const FORMULA_MARGIN = 4;
/** A crop beside the image of its page has to be this many times as dense. */
const SHARPER = 1.5;
/** A figure with no caption that is less of its page than this is more often an emblem than an answer. */
const SMALL_SHARE = 0.02;
/** How much of its page's relevance each kind of image has. */
const WORTH = { captioned: 1, figure: 0.9, formula: 0.8, page: 0.7, icons: 0.7, small: 0.4, title: 0.01 };

function around(boxes: Box[], margin: number): Box {
  const { left, top, right, bottom } = boundsOf(boxes);
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

const pixelsAt = (region: Box, density: number): number =>
  Math.ceil(Math.min(MOST_CROP_PIXELS, areaOf(region) * density));
const densityOf = ({ pixels, box }: FigureBlock): number => pixels / areaOf(box);

function cropOf(figures: FigureBlock[], page: Page, { relevance, named }: Interest): ImagePlan {
  const region = boundsOf(figures.map(({ box }) => box));
  const ids = figures.map(({ id }) => id);
  const isSmall = areaOf(region) < SMALL_SHARE * page.width * page.height;
  const kind = figures.some(({ caption }) => caption) ? "captioned" : isSmall ? "small" : "figure";
  const pixels = Math.max(
    ...figures.map((figure) => (figures.length > 1 ? pixelsAt(region, densityOf(figure)) : figure.pixels)),
  );
  const subject = listFigures(ids);
  const essential = figures.some((figure) => named.has(figure));
  return {
    pixels,
    sharp: pixels < MOST_CROP_PIXELS,
    essential,
    wanted: true,
    worth: relevance * WORTH[kind],
    subject,
    region,
    figures: ids,
  };
}

function formulaCrops(page: Page, relevance: number): ImagePlan[] {
  const boxes = page.blocks.flatMap((block) => (block.type === "formula" && block.unread ? block.box : []));
  return (boxes.length > 2 ? [boxes] : boxes.map((box) => [box])).map((group) => {
    const region = around(group, FORMULA_MARGIN);
    const subject = group.length > 1 ? "the formulas that could not be read" : "a formula that could not be read";
    const worth = relevance * WORTH.formula;
    return {
      pixels: pixelsAt(region, FORMULA_SCALE ** 2),
      essential: false,
      wanted: true,
      worth,
      subject,
      region,
      figures: [],
    };
  });
}

/** The images that a page offers: itself if its text does not stand for it, and otherwise crops. */
export function imagesOf(page: Page, interest: Interest): ImagePlan[] {
  const { imageNeed, iconArea, pixels } = page;
  const { relevance, named } = interest;
  const figures = figuresOf(page);
  const crops = [
    ...(figures.length > MOST_CROPS ? [figures] : figures.map((figure) => [figure])).map((group) =>
      cropOf(group, page, interest),
    ),
    ...formulaCrops(page, relevance),
  ];
  const essential = interest.whole || imageNeed?.essential === true;
  if (essential || (imageNeed && (imageNeed.reason !== "figure" || crops.length === 0))) {
    const wanted = essential || hidesContent(page);
    const worth = relevance * WORTH[wanted ? "page" : "title"];
    const sharp = figures.filter((figure) => densityOf(figure) > (SHARPER * pixels) / (page.width * page.height));
    // A named figure on a scan that has a text layer makes the page itself essential.
    const whole = {
      pixels,
      essential: essential || named.size > 0,
      wanted,
      worth,
      figures: figures.map(({ id }) => id),
    };
    const closer =
      sharp.length > MOST_CROPS ? [] : sharp.map((figure) => ({ ...cropOf([figure], page, interest), wanted: false }));
    return [whole, ...closer];
  }
  if (!iconArea || !interest.icons) return crops;
  const icons = {
    pixels: pixelsAt(iconArea, ICON_SCALE ** 2),
    subject: "the text with icons",
    region: iconArea,
    figures: [],
  };
  return [...crops, { ...icons, essential: false, wanted: false, worth: relevance * WORTH.icons }];
}

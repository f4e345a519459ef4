import { createPageIndex, figuresOf, type Page } from "@openclaw/document-extract";
import { findNamedFigures } from "@openclaw/pdf-reader";
import { onlyIllustrates, speaksOfPictures } from "../choose-pages/about-pictures.ts";
import { namedPages } from "../choose-pages/named-pages.ts";
import { findMentions } from "../choose-pages/page-mentions.ts";
import type { Excerpt } from "../choose-pages/select-excerpt.ts";
import { type Question, subjectOf } from "../question.ts";
import { type ImagePlan, imagesOf } from "./page-images.ts";

/** The page at this place in the ranking is half as relevant as the first. */
const HALF_PLACE = 3;
const CARRIED_OVER = 0.95;
/** How many of the best pages have their icons shown, for a prompt about pictures and for any other. */
const ICON_PAGES = { pictures: 6, other: 2 };
/** A prompt that names more pages than this is marking out a stretch, and not pointing at their figures. */
const MOST_POINTED_PAGES = 6;

async function rankingOf({ pages, info, search }: Excerpt, prompt: string): Promise<number[]> {
  if (search) return search.ranked;
  const hasChoice =
    pages.length > 1 && pages.some(({ imageNeed, iconArea }) => iconArea || imageNeed?.essential === false);
  return hasChoice ? (await createPageIndex(pages, info)).rank(prompt).pages : [];
}

/** The images that each page of an excerpt offers, with how much each matters to the prompt. */
export async function chooseImages(excerpt: Excerpt, question: Question): Promise<Map<Page, ImagePlan[]>> {
  const { pages, info, labels } = excerpt;
  const { images = "auto" } = question;
  const prompt = subjectOf(question);
  const { mentions, rest } = findMentions(prompt, info.pageCount);
  const mentioned = namedPages(mentions, labels, info.pageCount, pages.length);
  const sent = new Set(pages.map(({ number }) => number));
  const order = [...new Set([...mentioned, ...(await rankingOf(excerpt, rest))])].filter((page) => sent.has(page));
  const places = new Map(order.map((page, place) => [page, place]));
  const aboutPictures = speaksOfPictures(prompt);
  const pointed = new Set(aboutPictures && new Set(mentioned).size <= MOST_POINTED_PAGES ? mentioned : []);
  const named = Map.groupBy(findNamedFigures(prompt, pages), ({ page }) => page);

  let before = { number: 0, relevance: 0 };
  return new Map(
    pages.map((page) => {
      const place = places.get(page.number) ?? pages.length;
      const carried = before.number === page.number - 1 && onlyIllustrates(page) ? CARRIED_OVER * before.relevance : 0;
      const relevance = Math.max(HALF_PLACE / (HALF_PLACE + place), carried);
      before = { number: page.number, relevance };
      const own = named.get(page) ?? [];
      const isPointed = pointed.has(page.number);
      const figures = isPointed ? figuresOf(page) : own.flatMap(({ figure }) => figure ?? []);
      // What the prompt points at may be a picture that was not taken for a figure.
      const whole =
        images === "always" ||
        own.some(({ figure }) => !figure) ||
        (isPointed && figures.length === 0 && Boolean(page.imageNeed));
      const icons =
        pages.length === 1 || (places.has(page.number) && place < ICON_PAGES[aboutPictures ? "pictures" : "other"]);
      const plans = imagesOf(page, { relevance, named: new Set(figures), whole, icons });
      return [page, images === "never" ? plans.map((plan) => ({ ...plan, essential: false, declined: true })) : plans];
    }),
  );
}

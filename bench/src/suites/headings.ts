import { mean, overlap } from "../metrics/statistics.ts";
import { headings as headingsIn, plain } from "../metrics/text.ts";
import { pdfsIn, type Suite, textOf } from "./suite.ts";

const NUMBERING = /^(appendix )?([A-Z]|[IVX]+|\d+)(\.\d+)*[.:)]? /i;
/** Papers often leave these out of their bookmarks. */
const STAPLE = /^(abstract|references|acknowledge?ments?|contents|limitations|ethics.*|appendix|keywords|ccsconcepts)$/;

const comparable = (titles: string[]): string[] =>
  titles
    .map((title) =>
      plain(title)
        .replace(NUMBERING, "")
        .toLowerCase()
        .replace(/[^a-z]/g, ""),
    )
    .filter((title) => !STAPLE.test(title));

/** Headings against the titles of the bookmarks that the files once had. The first, the title, does not count. */
export const headings: Suite = async (engine, folder) => {
  const scores = [];
  for (const { bytes, beside } of pdfsIn(folder)) {
    const found = headingsIn(await textOf(engine, bytes)).slice(1);
    scores.push(overlap(comparable(JSON.parse(beside(".json"))), comparable(found)));
  }
  return { recall: mean(scores.map(({ recall }) => recall)), F1: mean(scores.map(({ f1 }) => f1)) };
};

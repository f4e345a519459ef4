import { expect, test } from "vitest";
import { compose, TAG } from "./compose.ts";
import { markdown } from "./pages.ts";

// Each of these comes out wrong if some rule of reading order is taken away. `compose` explains the words.
test.each([
  "contents contents contents markers-last",
  "contents contents prose offset heading folio",
  "contents prose backwards short title space signature closing folio",
  "contents ragged markers-last late",
  "list prose markers-last title signature closing",
  "names prose markers-last short folio",
  "prose list list across short closing",
  "prose list list backwards late date",
  "prose list markers-last late date space folio",
  "prose names markers-last title date heading",
  "prose names prose short heading",
  "prose prose backwards title date signature closing",
  "prose prose list across folio",
  "prose prose markers-last title space signature closing",
  "prose ragged prose closing folio",
  "ragged contents markers-last short date",
  "ragged contents ragged short",
  "ragged prose list across date signature",
])("columns of %s are read in order", async (style) => {
  const { content, tags } = compose(style);
  const read = await markdown(content);
  expect(read.match(TAG)).toEqual(tags);
  // The page number is in no line.
  expect(read).not.toMatch(/\d\S* q..q|ropes 17/);
});

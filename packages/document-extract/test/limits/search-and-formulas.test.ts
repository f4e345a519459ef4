import { describe, onTestFinished, vi } from "vitest";
import { indexText, visitInTurns } from "../../src/search/indexed-text.ts";
import { learnVocabulary } from "../../src/search/vocabulary.ts";
import { at, MATH, read } from "../formulas/placed.ts";
import { found } from "../search/pages.ts";
import { bounds, lettersFor, times } from "./bounds.ts";

const letters = (count) => "harbourdock".repeat(9).slice(0, count);

describe("search", () =>
  bounds([
    [
      "words that are looked for by their acronym",
      7,
      async (count) => {
        const words = "north east coastal pilots harbour dues board union".split(" ").slice(0, count);
        const acronym = words.map(([initial]) => initial.toUpperCase()).join("");
        return (await found([`${words.join(" ")} (${acronym})`, acronym], words.join(" "))).includes(2);
      },
    ],
    [
      "letters of a word that is looked for in halves",
      30,
      async (count) => {
        const halves = ["tug", letters(count - 3)];
        return (await found([`the ${halves.join(" ")} of the sea`, "the sea"], halves.join(""))).length > 0;
      },
    ],
    [
      "letters of a word that is stemmed",
      40,
      async (count) => {
        const { rootOf } = await learnVocabulary(await indexText([[{ role: 0, text: letters(count - 3) }]]));
        return rootOf(`${letters(count - 3)}ing`) !== undefined;
      },
    ],
    [
      "words that are commoner than those that show the language",
      199,
      async (count) => {
        const german = "und der das ist nicht auch sich mit auf eine dem oder wird sind nach ".repeat(20);
        const text = german + times(count, (word) => `q${lettersFor(word)} `.repeat(21)).join("");
        return (await learnVocabulary(await indexText([[{ role: 0, text }]]))).isGrammatical("nicht");
      },
    ],
    [
      "milliseconds on a stand-in clock without a turn for the event loop",
      9,
      async (milliseconds) => {
        let [now, turned] = [0, false];
        const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
        onTestFinished(() => clock.mockRestore());
        setImmediate(() => (turned = true));
        await visitInTurns([milliseconds], (spent) => (now += spent));
        return !turned;
      },
    ],
  ]));

describe("formulas", () =>
  bounds([
    [
      "bold letters that are written under one command",
      32,
      (count) => {
        const bold = times(count, (index) => at("v", 20 + 5 * index, 0, { font: { ...MATH, bold: true }, bold: true }));
        return read([at("x", 0), at("=", 10), ...bold]).includes(`{${"v".repeat(count)}}`);
      },
    ],
  ]));

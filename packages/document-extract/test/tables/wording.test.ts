import { expect, test } from "vitest";
import {
  breaksOff,
  introduces,
  isAside,
  isCaption,
  isCurrency,
  isMarker,
  isSuffix,
  isValue,
  isYear,
} from "../../src/layout/tables/parts/wording.ts";

test.each([
  [
    "a value",
    isValue,
    ["12 kg", "1,200,000.00 - 3,400,000.00", "..", "n.a.", "nm", "x"],
    ["12 ships", "11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22"],
  ],
  ["a year", isYear, ["1998", "2030/31", "2030 (a)", "2030e"], ["3400", "2030.5"]],
  ["a marker", isMarker, ["α", "**", "(iii)", "2.1"], ["Ada"]],
  ["a caption", isCaption, ["Source: the log", "Notes: net", "Exhibit 4"], ["Source of dues"]],
  ["an announcement", introduces, ["8. Which yards?", "We own the following yards:"], ["Yards:"]],
  ["an aside", isAside, ["(net)"], ["Dues (net)", "(a) Dues"]],
  ["a currency sign", isCurrency, ["US$", "($", "US$ ("], ["$5"]],
  ["the end of a number", isSuffix, [")", ")%", "bps"], ["("]],
  ["broken off", breaksOff, ["Rope,", "Harbour-"], ["Rope", "12-"]],
])("what is %s, and what is not", (_, holds, yes, no) => {
  expect([...yes, ...no].filter(holds)).toEqual(yes);
});

import { lines } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { markdown, paragraph } from "./pages.ts";

/** Draws a line in which `·` is a gap of `gap` ems, and `|` starts another run, as a change of font subset does. */
function justified(line, gap) {
  const hex = (value) => `<${Buffer.from(value, "utf16le").swap16().toString("hex")}>`;
  const show = (run, index) =>
    `${(index % 2) / 4} g [${run
      .split("·")
      .map(hex)
      .join(` ${-1000 * gap} `)}] TJ `;
  return `BT /Unicode 11 Tf 72 600 Td ${line.split("|").map(show).join("")}ET`;
}

test.each([
  ["between runs", "모든· ·|사회·|복지", 0.15, "모든 사회복지"],
  ["inside a run, but not its spaces", "모든· ·|사·회·|복·지 제도", 0.18, "모든 사회복지 제도"],
  ["although brackets are set tight", "(|모든· ·|사회·|복지|)", 0.2, "(모든 사회복지)"],
  ["where a space ends a run", "모든 ··|사회·|복지", 0.2, "모든 사회복지"],
  ["where a space starts a run", "모든·····| 사회·|복지", 0.2, "모든 사회복지"],
])("justified Korean closes its gaps %s", async (_, line, gap, expected) => {
  expect(await markdown(justified(line, gap))).toBe(expected);
});

test.each([
  ["no space is drawn", "모든·|사회·|복지"],
  ["a drawn space is under twice as wide", "모든 ·|사회·|복지"],
])("gaps part Korean words where %s", async (_, line) => {
  expect(await markdown(justified(line, 0.25))).toBe("모든 사회 복지");
});

const gap = (hundredths) => "·".repeat(hundredths);
test.each([
  [
    "a slight spacing leaves the gap between words",
    `사회${gap(6)}|복지${gap(18)}|제도 ${gap(30)}|모든`,
    "사회복지 제도 모든",
  ],
  ["a space that is barely twice as wide proves nothing", `모든 ${gap(36)}|사회${gap(25)}|복지`, "모든 사회 복지"],
  ["the gaps of one line may differ a little", `모든 ${gap(60)}|사회${gap(18)}|복${gap(22)}지`, "모든 사회복지"],
])("in justified Korean, %s", async (_, line, expected) => {
  expect(await markdown(justified(line, 0.01))).toBe(expected);
});

test("only Korean lines show whether Korean wraps between words", async () => {
  const korean = [
    "항구 사무소는 밤에 들어오는 배를",
    "하나씩 장부에 적고 모든 요금은",
    "다음 달의 첫날에 항구 관리 사무소",
    "직원에게 냅니다.",
  ];
  expect(await markdown(lines(72, 200, korean) + paragraph(72, 300, "Log"))).toContain(korean.join(" "));
});

import { expect, test } from "vitest";
import { findTables } from "../../src/layout/tables/find-tables.ts";
import { runAt } from "./runs.ts";

/** How many tables are found in rows written `a|b|c`. A cell that starts with `$` is a formula. */
function countTables(rows) {
  const runs = rows.flatMap((row, line) =>
    row.split("|").flatMap((cell, column) => {
      const formula = cell[0] === "$" ? { text: cell.slice(1) } : undefined;
      return cell ? runAt(150 * column, formula?.text ?? cell, { baseline: 100 + 15 * line, formula }) : [];
    }),
  );
  return findTables(runs, { rules: [], shades: [], drawings: [] }).tables.length;
}

const PROBLEM = ["minimise|$f(x)|(1)", "subject to|$Ax ≤ b|(2)", "|$x ≥ 0|(3)"];

test.each([
  ["numbers on the right", PROBLEM],
  ["numbers on the left", ["(1)|minimise|$f(x)", "(2)|subject to|$Ax ≤ b", "(3)|and|$x ≥ 0"]],
  ["one number", ["minimise|$f(x)|$x ∈ X", "subject to|$Ax ≤ b|$i ∈ I|(4)", "|$x ≥ 0|$j ∈ J", "|$y ≥ 0|$k ∈ K"]],
  ["terms that start with digits", ["maximise|$3x + 2|(1)", "subject to|$2x ≤ 4|(2)", "|$0 ≤ x|(3)"]],
  ["a bare number for one term", ["minimise|$0|(1)", ...PROBLEM.slice(1)]],
  ["a loose line of prose above it", ["as shown.|Thus we have to solve|this", ...PROBLEM]],
])("an optimisation problem with %s is no table", (_, rows) => {
  expect(countTables(rows)).toBe(0);
});

test.each([
  ["headings", ["Part|Form|No.", ...PROBLEM]],
  ["data", ["$x ≤ 20|14|(12)", "$x ≤ 40|15|(13)", "$x > 40|88|(75)"]],
  ["a numbered row of words", ["mean|$f(x)|(1)", "spread|$g(x)|(2)", "skew|as it is in the text|(3)"]],
  ["no numbers", ["mean|$f(x)|first", "spread|$g(x)|second", "skew|$h(x)|third"]],
])("rows of formulas with %s are a table", (_, rows) => {
  expect(countTables(rows)).toBe(1);
});

import { expect, test } from "vitest";
import { continueTable } from "../../src/layout/tables/continue-table.ts";
import { tablesIn } from "./tables.ts";

const spansOf = (text) =>
  text.startsWith("*")
    ? text
        .slice(1)
        .split(/( )/)
        .map((part) => ({ text: part, bold: part !== " " }))
    : [{ text }];

/** Rows as `tablesIn` writes them, in columns with the edges `xs`. A cell that starts with `*` has bold words. */
function table(written, xs = [0, 100, 200, 300]) {
  const rows = written.map((row) => {
    let column = 0;
    return row
      .replace("#", "")
      .split("|")
      .map((cell) => {
        const [text, span = 1] = cell.split(">");
        const left = xs[column];
        column += Number(span);
        return { spans: spansOf(text), rowSpan: 1, columnSpan: Number(span), box: { left, right: xs[column] } };
      });
  });
  const headerRows = written.filter((row) => row.startsWith("#")).length;
  return { type: "table", rows, headerRows, box: { left: xs[0], right: xs.at(-1) } };
}

const PORTS = table(["#Port|Ships|State", "North|12|Open"]);
const CREW = table(["#Name|Post|Port", "Ada|Mate|North"]);
const MORE = ["West|4|Shut", "Isles|2|Open"];
const FIVE = table(["#Port|In|Out|Sold|Lost", "North|12|11|4|5"], [0, 60, 120, 180, 240, 300]);
const SPANNED = table(["#Port>2|State", "North|Open>2"]);
const withBoxes = (...edges) => {
  const next = table(["West|4|3"]);
  for (const [column, [left, right]] of edges.entries()) next.rows[0][column].box = { left, right };
  return next;
};
const paragraph = (text, type = "paragraph") => ({ type, spans: [{ text }] });

test.each([
  ["past a footnote", [PORTS, paragraph("Net of dues", "footnote")], table(MORE)],
  ["past a note that says so", [PORTS, paragraph("Continued overleaf")], table(MORE)],
  ["past a note that says so in short", [PORTS, paragraph("Cont'd")], table(MORE)],
  [
    "with words where half were numbers",
    [table(["#Port|Ships|State", "North|12|Open", "South|Some|Open"])],
    table(["West|None|Shut"]),
  ],
  ["in columns that are narrower on either side", [FIVE], table(["West|4|3"], [0, 60, 120, 150])],
  ["in a last column that is far wider", [PORTS], table(MORE, [0, 100, 200, 400])],
  [
    "with an empty cell in its first row, under an empty corner",
    [table(["#|Post|Port", "Ada|Mate|North"])],
    table(["#Di||West", "Ed|Cook|East"]),
  ],
  ["if its own cell says continued", [PORTS], table(["West continued|4|Shut"])],
  ["in other places, a tenth wider", [PORTS], table(MORE, [150, 260, 370, 480])],
  ["in the same columns, though the last is far narrower", [PORTS], table(MORE, [0, 100, 200, 220])],
  [
    "after a last row that spans columns",
    [table(["#Port|Ships|State", "North|12|Open", "Closed>3"])],
    table(MORE, [0, 100, 200, 220]),
  ],
  ["under the title of a section", [PORTS], table(["#*Inner||", ...MORE])],
  ["if no row before fills every column", [SPANNED], table(MORE)],
  ["if no row of its own does", [PORTS], table(["West|4>2"])],
])("a table goes on %s", (_, before, next) => {
  expect(continueTable(before, [next])[0].continued).toBe(true);
});

test.each([
  ["after a paragraph", [PORTS, paragraph("Dues rose.")], table(MORE)],
  ["in other places, a quarter wider", [PORTS], table(MORE, [150, 275, 400, 525])],
  ["with words where the numbers were", [PORTS], table(["West|Deep|Shut"])],
  ["with words where the numbers were, and no header", [table(["North|12|Open"])], table(["West|Deep|Shut"])],
  ["in fewer columns, half a column to the right", [FIVE], table(["West|4|3"], [30, 90, 150, 210])],
  [
    "in fewer columns, of which one lies left of them all",
    [table(["#Port|In|Out|Sold", "North|12|11|4"], [100, 160, 220, 280, 340])],
    withBoxes([0, 40], [160, 220], [220, 280]),
  ],
  ["in fewer columns, of which one straddles two", [FIVE], withBoxes([0, 60], [100, 140], [240, 300])],
  ["in two of five columns", [FIVE], table(["West|4"], [0, 60, 120])],
  ["in fewer columns, of which a cell spans two", [FIVE], table(["West|4|3", "Isles|2>2"], [0, 60, 120, 180])],
  ["under a header that shares a heading", [CREW], table(["#Name|Trade|Home", "Di|Pilot|West"])],
  ["under a heading that spans columns", [CREW], table(["#Guest|Origin>2", "Di|Pilot|West"])],
  ["under bold headings with plain spaces", [CREW], table(["#*Guest|*Last trade|*Home", "Di|Pilot|West"])],
])("a table does not go on %s", (_, before, next) => {
  expect(continueTable(before, [next])).toEqual([next]);
});

test("columns that are empty on the later page are put back in their places", () => {
  const next = withBoxes([0, 60], [130, 150], [240, 300]);
  expect(tablesIn({ blocks: continueTable([FIVE], [next]) })).toEqual([["#Port|In|Out|Sold|Lost", "West||4||3"]]);
});

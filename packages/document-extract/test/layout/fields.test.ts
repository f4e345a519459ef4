import { buildPdf, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { annotated, extract, field, readPage } from "./pages.ts";

const BOX = [200, 188, 300, 204];
const typed = (box, more = "") => field(box, `/FT /Tx /T (f${box[0]}) ${more}`);
const tick = (x, more = "") => field([x, 190, x + 12, 202], `/FT /Btn /T (t${x}) ${more}`);

test("fields are listed with their whole name, label, value and page, filled or not", async () => {
  const first = annotated(text(72, 200, "Name of ship:"), typed(BOX, "/V (Tern) /Parent << /T (ship) >>"));
  const second = annotated(text(90, 200, "Laden") + text(150, 200, "Flag"), tick(72, "/V /Yes /AS /Yes"), typed(BOX));
  const { fields } = await extract(buildPdf([first, "", second]));
  expect(fields).toMatchObject([
    { name: "ship.f200", label: "Name of ship", type: "text", value: "Tern", page: 1, box: { left: 200, top: 188 } },
    { name: "t72", label: "Laden", type: "checkbox", value: true, page: 3 },
    { name: "f200", label: "Flag", type: "text", value: "", page: 3 },
  ]);
});

test.each([
  ["above it", text(200, 184, "Berth") + text(72, 200, "Part A"), [typed(BOX)], ["Berth"]],
  ["before it, with a colon", text(200, 184, "Part A") + text(72, 200, "Berth:"), [typed(BOX)], ["Berth"]],
  ["before it, not after", text(72, 200, "Draught") + text(306, 200, "metres"), [typed(BOX)], ["Draught"]],
  ["under it", text(200, 214, "Signature"), [typed(BOX)], ["Signature"]],
  ["missing", text(200, 260, "Notes"), [typed(BOX)], [""]],
  ["its tooltip", text(72, 200, "Berth"), [typed(BOX, "/TU (Berth wanted)")], ["Berth wanted"]],
  ["not a tooltip that only names it", text(72, 200, "Berth"), [typed(BOX, "/TU (f200)")], ["Berth"]],
  [
    "not that of the field before",
    text(72, 200, "Berth:") + text(320, 184, "Date"),
    [typed(BOX), typed([320, 188, 400, 204])],
    ["Berth", "Date"],
  ],
  [
    "between printed blanks",
    text(72, 200, "Ship: ________ Flag: ________", { font: "Mono", size: 10 }),
    [typed([108, 188, 156, 203]), typed([198, 188, 246, 203])],
    ["Ship", "Flag"],
  ],
  [
    "its own part of one printed line",
    text(72, 200, "Ship: ________ Flag: ________"),
    [typed([100, 188, 149, 203]), typed([179, 188, 228, 203])],
    ["Ship", "Flag"],
  ],
  [
    "an option's own part of one printed line",
    text(86, 200, "Yes ___ No"),
    [tick(72), field([108, 190, 126, 202], "/FT /Btn /T (no)")],
    ["Yes", "No"],
  ],
  ["not what ends in a colon above it", text(200, 172, "Details:") + text(150, 200, "Berth"), [typed(BOX)], ["Berth"]],
  [
    "not a tall box's second line",
    text(150, 200, "Berth") + text(150, 222, "Notes:"),
    [typed([200, 188, 300, 260])],
    ["Berth"],
  ],
  ["not a slanted stamp", "BT /Regular 11 Tf 0.866 -0.5 0.5 0.866 30 544 Tm (Copy) Tj ET ", [typed(BOX)], [""]],
  [
    "each option's own",
    text(30, 200, "Laden:") + text(88, 200, "Yes") + text(128, 200, "No"),
    [tick(72, "/TU (Laden?)"), tick(112)],
    ["Yes", "No"],
  ],
  ["an option's tooltip, if nothing is printed", "", [tick(72, "/TU (Laden?)")], ["Laden?"]],
])("a field's label is %s", async (_, content, fields, expected) => {
  expect((await readPage(annotated(content, ...fields))).fields.map(({ label }) => label)).toEqual(expected);
});

test.each([
  ["a little above it, not close after", text(200, 176, "Berth") + text(304, 200, "metres"), "Berth"],
  ["close after it, not well above", text(200, 168, "Part A") + text(302, 200, "metres"), "metres"],
  ["above it, not as far below", text(200, 178, "Berth") + text(200, 220, "Date"), "Berth"],
  ["just below it, not well above", text(200, 168, "Part A") + text(200, 214, "Signed"), "Signed"],
  [
    "a wide line above it, whole",
    text(150, 184, "The berth that is wanted for the night"),
    "The berth that is wanted for the night",
  ],
  [
    "before it, not its section's title",
    text(72, 184, "Details of the ship and her crew") + text(72, 200, "Berth"),
    "Berth",
  ],
  ["a line above it", text(200, 170, "Berth"), "Berth"],
  [
    "just above it, although it starts a little to its left",
    text(180, 184, "Berth wanted") + text(200, 217, "Date"),
    "Berth wanted",
  ],
  ["not a printed blank", text(150, 200, "________") + text(200, 176, "Berth"), "Berth"],
  ["not too far above it", text(200, 160, "Part A"), ""],
])("the label that wins is %s", async (_, content, expected) => {
  expect((await readPage(annotated(content, typed(BOX)))).fields[0].label).toBe(expected);
});

test("a field on another line does not hide a label", async () => {
  const others = [typed([150, 150, 190, 166]), typed([150, 230, 190, 246])];
  expect((await readPage(annotated(text(72, 200, "Berth"), typed(BOX), ...others))).fields[0].label).toBe("Berth");
});

test("a label is cut at 500 characters", async () => {
  const [{ label }] = (await readPage(annotated(text(200, 186, "x".repeat(600), { size: 1.2 }), typed(BOX)))).fields;
  expect(label).toHaveLength(500);
});

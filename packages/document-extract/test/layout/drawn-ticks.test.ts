import { shade, text } from "@openclaw/pdf-fixtures";
import { expect, test } from "vitest";
import { markdown } from "./pages.ts";

const square = (x) => `${x} 690 12 12 re S `;
const tick = (x) => `${x + 2} 696 m ${x + 5} 692 l ${x + 10} 700 l S `;
const circle = (x, side) => {
  const [left, right, top, bottom] = [x + 6 - side / 2, x + 6 + side / 2, 696 + side / 2, 696 - side / 2];
  return `${left} 696 m ${left} ${top} ${right} ${top} ${right} 696 c ${right} ${bottom} ${left} ${bottom} ${left} 696 c `;
};
const cross = (x) => `${x} 690 m ${x + 12} 702 l S ${x} 702 m ${x + 12} 690 l S `;
const labels = text(90, 100, "Resident") + text(170, 100, "Visitor");

test.each([
  ["a ticked box and an empty one", square(72) + tick(72) + square(152), "[x] Resident [ ] Visitor"],
  ["radio buttons", `${circle(72, 12)}S ${circle(152, 12)}S ${circle(152, 5)}f `, "[ ] Resident [x] Visitor"],
  ["a cross from corner to corner", square(72) + square(152) + cross(152), "[ ] Resident [x] Visitor"],
  ["crosses in all its boxes", square(72) + cross(72) + square(152) + cross(152), "[x] Resident [x] Visitor"],
  ["a crossed circle", `${circle(72, 12)}S ${circle(152, 12)}S ${cross(152)}`, "[ ] Resident [x] Visitor"],
  ["a square dot in a box", square(72) + square(152) + shade(155, 93, 6, 6, 0), "[ ] Resident [x] Visitor"],
  [
    "one box with a letter among ticks",
    square(72) + tick(72) + square(152) + text(154, 100, "B") + square(210),
    "[x] Resident B Visitor [ ]",
  ],
  ["a tick in a box and an empty ring", `${square(72)}${tick(72)}${circle(152, 12)}S `, "[x] Resident [ ] Visitor"],
  ["a box that is half filled", square(72) + square(152) + shade(158, 90, 6, 12, 0), "[ ] Resident [x] Visitor"],
  ["specks too small for boxes", "0.3 w 80 691 5 5 re S 160 691 5 5 re S 161 692 m 162.5 695 l S ", "Resident Visitor"],
  ["a typed cross", square(72) + square(152) + text(154, 100, "X"), "[ ] Resident [x] Visitor"],
  ["boxes after their labels", square(140) + square(208) + tick(208), "Resident [ ] Visitor [x]"],
  ["a letter in a box", square(72) + tick(72) + square(152) + text(154, 100, "B"), "Resident B Visitor"],
  ["boxes that are far from any label", square(300) + tick(300) + square(400), "Resident Visitor"],
  ["a marked icon of another size", `72 690 8 8 re S 74 692 m 76 696 l S ${square(152)}`, "Resident Visitor"],
  ["frames too large for boxes", `62 686 24 24 re S 142 686 24 24 re S ${tick(150)}`, "Resident Visitor"],
  ["small boxes", "78 691 8 8 re S 158 691 8 8 re S 160 693 m 163 697 l S ", "[ ] Resident [x] Visitor"],
  ["boxes two ems from a label", square(56) + square(228) + tick(228), "Resident Visitor"],
  [
    "a marked icon that is a little smaller",
    `74 690 10 10 re S 76 692 m 79 697 l S ${square(152)}`,
    "Resident Visitor",
  ],
  ["a tall shape behind an empty box", `${square(72)}${square(152)}156 660 m 160 732 l S `, "Resident Visitor"],
  ["a wide shape behind an empty box", `${square(72)}${square(152)}128 694 m 188 698 l S `, "Resident Visitor"],
  ["a band of colour behind an empty box", shade(108, 86, 100, 20, 0.9) + square(72) + square(152), "Resident Visitor"],
  [
    "icons with two small marks each",
    [72, 152].map((x) => `${square(x)}${tick(x)}${tick(x + 1)}`).join(""),
    "Resident Visitor",
  ],
  ["oblongs", `72 690 12 7 re S 152 690 12 7 re S 154 692 m 158 695 l S `, "Resident Visitor"],
  [
    "boxes open at the foot",
    [72, 152].map((x) => `${x} 690 m ${x} 702 l ${x + 12} 702 l S `).join("") + tick(152),
    "Resident Visitor",
  ],
  [
    "pairs of short rules",
    [72, 152].map((x) => `${x} 690 m ${x + 12} 690 l S ${x} 702 m ${x + 12} 702 l S `).join("") + tick(152),
    "Resident Visitor",
  ],
  ["white boxes", shade(72, 90, 12, 12, 1) + square(72) + square(152) + tick(152), "[ ] Resident [x] Visitor"],
  [
    "rings that are filled and then stroked",
    [72, 152].map((x) => `${circle(x, 12)}S ${circle(x, 12)}S `).join(""),
    "Resident Visitor",
  ],
  ["icons that are all alike", square(72) + tick(72) + square(152) + tick(152), "Resident Visitor"],
  ["a legend", shade(72, 90, 12, 12, 0.5) + square(72) + square(152) + tick(152), "Resident Visitor"],
])("a flattened page with %s", async (_, shapes, expected) => {
  expect(await markdown(shapes + labels)).toBe(expected);
});

const column = (...options) => options.map((option, row) => text(72, 100 + 16 * row, option)).join("");

test.each([
  ["a filled box among empty ones", column("□ Single", "■ Return", "□ Season"), "- ☐ Single\n- ☒ Return\n- ☐ Season"],
  ["a filled circle on a line", text(72, 100, "Laden: ○ Yes ● No"), "Laden: ☐ Yes ☒ No"],
  ["a crossed box", column("☐ Single", "☒ Return"), "- ☐ Single\n- ☒ Return"],
  ["filled boxes alone", column("■ Single", "■ Return"), "- Single\n- Return"],
  ["shapes of two kinds", column("○ Single", "■ Return"), "- Single\n- Return"],
  ["nested bullets", text(72, 100, "● Single") + text(90, 116, "○ Child"), "- Single\n    - Child"],
  [
    "shapes that start no lines and share none",
    column("Tugs □ small", "Ships ■ large"),
    "Tugs □ small\n\nShips ■ large",
  ],
  [
    "a bullet beside the options",
    column("□ Single", "■ Return") + text(90, 140, "■ Note"),
    "- ☐ Single\n- ☒ Return\n    - Note",
  ],
  ["options a little out of line", text(72, 100, "□ Single") + text(74.5, 116, "■ Return"), "- ☐ Single\n- ☒ Return"],
  ["bullets half an em apart", text(72, 100, "○ Single") + text(77.5, 116, "● Return"), "- Single\n- Return"],
  ["a rating", text(72, 100, "Sailing ●●○○"), "Sailing ●●○○"],
  [
    "a key in colours",
    `${text(72, 100, "Key: □ Tugs")} 1 0 0 rg ${text(140, 100, "■ Barges")}`,
    "Key: □ Tugs ■ Barges",
  ],
])("typed shapes: %s", async (_, page, expected) => {
  expect(await markdown(page)).toBe(expected);
});

test.each([
  ["specks", (x) => `${circle(x, 4)}S `, `${circle(152, 1.5)}f `],
  ["ovals", (x) => `q 1 0 0 0.6 0 278 cm ${circle(x, 12)}S Q `, `${circle(152, 4)}f `],
])("%s are no radio buttons", async (_, ring, dot) => {
  const page = `${ring(72)}${ring(152)}${dot}${text(90, 99, "Resident")}${text(170, 99, "Visitor")}`;
  expect(await markdown(page)).not.toContain("[x]");
});

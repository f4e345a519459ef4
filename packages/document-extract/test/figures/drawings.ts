import { lines, rule, shade, text } from "@openclaw/pdf-fixtures";

// As in the fixtures, y is measured down from the top.
const at = (x, y) => `${x} ${792 - y}`;
export const small = { size: 8 };
/** Draws for each item of a list, or for each number below a count. */
export const each = (items, draw) => (Array.isArray(items) ? items : [...Array(items).keys()]).map(draw).join("");

export const PROSE = [
  "The ferry company keeps a log of every crossing that is made after dark, and",
  "masters sign the log before they leave the bridge for the night. Copies go to",
  "the port office on the first working day of the month, where they are filed.",
];
export const prose = (y, style?) => lines(72, y, PROSE, style);
/** Between two paragraphs, with room from 170 to 480. */
export const amidProse = (content) => prose(110) + content + prose(520);

export const stroke = (...points) =>
  `q ${points.map(([x, y], index) => `${at(x, y)} ${index ? "l" : "m"}`).join(" ")} S Q\n`;
export const polygon = (...points) => stroke(...points).replace(" S Q", " f Q");
export const outline = (x, y, width, height) => `q 0.5 w ${at(x, y + height)} ${width} ${height} re S Q\n`;

export function rounded(x, y, width, height, radius = 6, paint = "S") {
  const [right, bottom] = [x + width, y + height];
  const corner = (cornerX, cornerY, endX, endY) => `${at(cornerX, cornerY)} ${at(endX, endY)} v`;
  return `q 0.9 g ${at(x + radius, y)} m ${at(right - radius, y)} l ${corner(right, y, right, y + radius)}
    ${at(right, bottom - radius)} l ${corner(right, bottom, right - radius, bottom)}
    ${at(x + radius, bottom)} l ${corner(x, bottom, x, bottom - radius)}
    ${at(x, y + radius)} l ${corner(x, y, x + radius, y)} ${paint} Q\n`;
}
export const disc = (x, y, radius) => rounded(x - radius, y - radius, 2 * radius, 2 * radius, radius, "f");
export const curve = (x, y, width = 200, height = 100) =>
  stroke([x, y + height], [x + width / 3, y + height / 4], [x + (2 * width) / 3, y + height / 2], [x + width, y]);
export const arrow = (x, y) => rule(x, y, x + 34, y) + polygon([x + 34, y - 3], [x + 40, y], [x + 34, y + 3]);

export const CREWS = [
  ["Pilots", 38, 18],
  ["Deckhands", 55, 16],
  ["Clerks", 32, 14],
  ["Cooks", 49, 12],
];

/** Stacked level bars. All the names are drawn first, as charting programs do. */
export const levelBars = (y, crews = CREWS, style = small) =>
  crews.map(([name], row) => text(72, y + 10 + row * (style.size + 7), name, style)).join("") +
  crews
    .map(([name, a, b], row) => {
      const [left, top] = [
        82 + Math.max(...crews.map(([own]) => own.length)) * style.size * 0.5,
        y + row * (style.size + 7),
      ];
      return (
        name &&
        shade(left, top, a * 3, 13, 0.5) +
          shade(left + a * 3, top, b * 3, 13, 0.8) +
          text(left + 20, top + 10, `${a}`, style) +
          text(left + a * 3 + 8, top + 10, `${b}`, style)
      );
    })
    .join("");

export const uprightBars = (base, crews = CREWS) =>
  crews
    .map(
      ([name, value], index) =>
        shade(120 + index * 60, base - value * 2, 40, value * 2, 0.5) +
        text(135 + index * 60, base - value * 2 - 4, `${value}`, small) +
        text(122 + index * 60, base + 12, name, small),
    )
    .join("");

/** An axis from 0 to 30 with ticks, and one along the foot without. */
export const axes = (base) =>
  rule(110, base - 120, 110, base) +
  rule(110, base, 380, base) +
  [0, 10, 20, 30]
    .map(
      (value) => rule(106, base - value * 4, 110, base - value * 4) + text(94, base - value * 4 + 2, `${value}`, small),
    )
    .join("");

const CELLS = [
  ["Port", "Calls", "Tons"],
  ["Aden", "12", "140"],
  ["Bari", "31", "95"],
  ["Cork", "7", "220"],
];
export const ruledTable = (y, pitch = 18) =>
  CELLS.flatMap((row, line) => row.map((cell, column) => text(76 + column * 100, y + 13 + line * pitch, cell))).join(
    "",
  ) +
  [0, 1, 2, 3, 4].map((line) => rule(72, y + line * pitch, 472, y + line * pitch)).join("") +
  [0, 1, 2, 3, 4].map((column) => rule(72 + column * 100, y, 72 + column * 100, y + 4 * pitch)).join("");

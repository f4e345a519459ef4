import { expect, it } from "vitest";
import { PrintedText } from "../src/sources/printed-text.ts";

async function prints(text, value) {
  const box = { left: 0, top: 0, right: 1, bottom: 1 };
  const printed = new PrintedText();
  const blocks = [{ type: "paragraph", box, spans: [{ text }] }];
  await printed.add("a.pdf", [{ number: 1, text, blocks, headers: [], footers: [], marginBoxes: [] }]);
  return printed.find(value).length > 0;
}

it.each([
  ["Total $1,234.50.", 1234.5],
  ["Summe 1.234,50 €", 1234.5],
  ["Total 1\u202f234,50 €", 1234.5],
  ["CHF 1’234.50", 1234.5],
  ["Rp 1.500.000,-", 1500000],
  ["Rs. 12,34,567", 1234567],
  ["๑,๒๓๔ บาท", 1234],
  ["共１２３４元", 1234],
  ["rose .5 points", 0.5],
  ["Loss $(1,234)", -1234],
  ["Costs (1,234)", 1234],
  ["Change −7", -7],
  ["亏损-7元", -7],
  ["Balance 70.00-", -70],
  ["ages 10-12", 12],
  ["in 3 100 cases", 100],
  ["sizes 8,10,12", 10],
  ["margin 12.5%", 12.5],
  ["margin 12.5%", 0.125],
  ["$1.1 million", 1100000],
  ["1,2 miliar", 1200000000],
  ["收入3.5亿元", 350000000],
  ["(in millions) Revenue 17,606", 17606000000],
  ["(in millions) Revenue 17,606", "$17.606 billion"],
  ["for two years", 2],
  ["Total 1.234,50", "$1,234.50"],
  ["Total 1,234.50", "USD 1234.5"],
  ["5 March 2024", "2024-03-05"],
  ["March 5th, 2024", "2024-03-05"],
  ["the 5th day of March, 2024", "2024-03-05"],
  ["Mar. 5, 2024", "5 March 2024"],
  ["05-Mar-24", "2024-03-05"],
  ["5. März 2024", "2024-03-05T00:00:00Z"],
  ["5 de marzo de 2024", "2024-03-05"],
  ["5 Maret 2024", "2024-03-05"],
  ["5 марта 2024", "2024-03-05"],
  ["2024年3月5日", "2024-03-05"],
  ["วันที่ 5 มีนาคม พ.ศ. 2567", "2024-03-05"],
  ["5 มี.ค. 2567", "2024-03-05"],
  ["05/03/2024", "2024-03-05"],
  ["5.3.24", "2024-03-05"],
  ["March 2024", "2024-03"],
  ["Invoice INV–2024/001", "INV-2024-001"],
  ["MÜLLER  GmbH", "Müller GmbH"],
  ["本公司的董事会", "董事会"],
  ["Call 555 0100", "555-0100"],
])("%j prints %j", async (text, value) => {
  expect(await prints(text, value)).toBe(true);
});

it.each([
  ["Total 1,234.50", 234.5],
  ["Total 1,234.50", 1234],
  ["Total 4200", 420],
  ["Total 1,234.50 and 1,500", 1.5],
  ["Profit 7", -7],
  ["Change −7", 7],
  ["ages 10-12", -12],
  ["Profit 7", "-7"],
  ["$1.2 million", "$1.2 billion"],
  ["5 miles", 5000000],
  ["Account 123", "00123"],
  ["Order 123", "INV-123"],
  ["5 March 2024", "2024-05-03"],
  ["25/03/2024 and 05/03/2024", "2024-05-03"],
  ["Annette", "Anne"],
  ["Total 12.5", "Total 12"],
  ["anything", ""],
])("%j does not print %j", async (text, value) => {
  expect(await prints(text, value)).toBe(false);
});

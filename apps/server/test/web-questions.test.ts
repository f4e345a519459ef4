import { buildPdf, text } from "@openclaw/pdf-fixtures";
import { expect } from "vitest";
import { ask, drop, pictureOf, press, saved, sheetOf, standIn, test, topOf, type, visitWith } from "./browser.ts";
import { configFor, PATIENTLY, pdfOf, REPORT, startServer } from "./start-server.ts";

const MINUTES = pdfOf("Minutes of the board.", "The fee is 75 dollars.");
const lastPrompt = () => standIn.requests.at(-1).text;

test("one question goes with both files, even of one name, and each citation leads to its own", async () => {
  const page = await visitWith({ "report.pdf": REPORT });
  await drop(page, { "report.pdf": MINUTES });
  await page.getByText("Ask about these 2 documents").waitFor();
  const answer = await ask(page, "How much?", "1,460 (report.pdf, page 2) and 75 (report (2).pdf, page 2).");
  expect(lastPrompt()).toMatch(/The surplus was 1,460.*The fee is 75/s);
  for (const [at, words] of ["The surplus was 1,460.", "The fee is 75 dollars."].entries()) {
    await answer.locator(".rendered a").nth(at).click();
    expect(await sheetOf(page, 2).locator(".rendered, .source").innerText()).toBe(words);
    expect(Math.abs(await topOf(page, 2))).toBeLessThan(100);
  }
});

test("a citation highlights where the page prints the value, and a value that it lacks is pointed out", async () => {
  const page = await visitWith({
    "a.pdf": buildPdf([[text(72, 100, "Accounts"), text(306, 396, "1,460")].join("\n")]),
  });
  const answer = await ask(page, "How much?", "It was 1,460, up from 1,205 (page 1).");
  await answer.getByRole("link", { name: "page 1", exact: true }).click();
  const [mark, picture] = await Promise.all([page.locator("mark").boundingBox(), pictureOf(page, 1).boundingBox()]);
  expect((mark.x - picture.x) / picture.width).toBeCloseTo(0.5, 1);
  expect((mark.y - picture.y) / picture.height).toBeCloseTo(0.5, 1);
  expect(await answer.locator(".note").innerText()).toMatch(/: 1,205$/);
});

test("at 390 px and by keyboard, there is a way back from a citation, and both places are kept", async () => {
  const page = await visitWith({ "report.pdf": REPORT }, 390);
  await press(page, "Questions");
  const answer = await ask(page, "When?", `${"A long preamble.\n\n".repeat(40)}In April (p. 3).`);
  const link = answer.locator(".rendered a");
  await link.focus();
  const place = await link.boundingBox();
  await page.keyboard.press("Enter");
  await pictureOf(page, 3).waitFor();
  expect(await link.isVisible()).toBe(false);
  expect(await page.textContent(":focus")).toBe("Back to the answer");
  await page.keyboard.press("Enter");
  expect(await page.locator("a:focus").boundingBox()).toEqual(place);
  await press(page, "Document");
  expect(Math.abs(await topOf(page, 3))).toBeLessThan(120);
});

test("a question about this page sends the page on show", async () => {
  const page = await visitWith({
    "a.pdf": pdfOf(...Array.from({ length: 300 }, (_, at) => `Entry ${at + 1} of the register.`)),
  });
  await type(page, /^Page\b/, "250");
  for (const question of ["What does this page say?", "这一页说了什么？"]) {
    await ask(page, question);
    expect(lastPrompt()).toContain("Entry 250 of");
  }
  await press(page, "This page");
  await ask(page, "Mitä tässä lukee?");
  expect(lastPrompt().match(/Entry \d+ of/g)).toEqual(["Entry 250 of"]);
});

test("a partial answer says which pages were read, and every page can be asked for", async () => {
  const page = await visitWith({ "a.pdf": pdfOf(...Array.from({ length: 25 }, (_, at) => `Entry ${at + 1} is due.`)) });
  const partial = await ask(page, "List them all");
  expect(await partial.locator(".note").innerText()).toMatch(/whole document.\na.pdf: read pages [\d,-]+ of 25\.$/);
  await page.getByLabel("Read every page").check();
  expect(await (await ask(page, "List them all")).locator(".note").count()).toBe(0);
  expect(lastPrompt().match(/Entry \d+ is/g)).toHaveLength(25);
});

test("a follow-up carries the last exchange, or the page says that it does not", async () => {
  const page = await visitWith({ "report.pdf": REPORT });
  await ask(page, "What rose?", "The takings.");
  await ask(page, "Why?", "Fine weather.");
  expect(lastPrompt()).toMatch(/Why\?.*What rose\?.*The takings/s);
  await page.getByLabel("Follow up").uncheck();
  expect(await page.getByText("the model sees no earlier question").isVisible()).toBe(true);
  await ask(page, "When?");
  expect(lastPrompt()).not.toContain("Fine weather");
});

test("answers outlast another file and a reload, and can be copied, saved and erased", async () => {
  const page = await visitWith({ "report.pdf": REPORT });
  await ask(page, "When?", "In **April** (p. 3).");
  await drop(page, { "minutes.pdf": MINUTES });
  await page.getByText("Minutes of the board.").waitFor();
  await page.reload();
  expect(await page.textContent("article strong")).toBe("April");
  await press(page, "Copy");
  await page.getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("In **April** (p. 3).");
  expect((await saved(page, "Save answers")).text).toBe("# When?\n\nreport.pdf\n\nIn **April** (p. 3).\n");

  const link = page.getByRole("link", { name: "Page 3" });
  await link.click();
  expect(await page.getByRole("alert").innerText()).toBe("Open report.pdf to see this page.");
  await drop(page, { "report.pdf": REPORT });
  await pictureOf(page, 1).waitFor();
  await link.click();
  expect(Math.abs(await topOf(page, 3))).toBeLessThan(100);

  page.on("dialog", (dialog) => dialog.accept());
  await press(page, "Erase answers");
  await page.reload();
  expect(await page.locator("article").count()).toBe(0);
});

test("an answer that hangs is marked as unfinished; stopped or failed, it is not left on show", async () => {
  const page = await visitWith({ "report.pdf": REPORT });
  standIn.reply({ text: "Half an answer", fault: "stall" }, { error: "quota" });
  await type(page, "Ask about", "Why?");
  await page.getByText("Half an answer").waitFor();
  expect(await page.getByText("Not finished yet").isVisible()).toBe(true);
  await press(page, "Stop");
  await standIn.requests.at(-1).closed;
  expect(await page.textContent("article")).toBe("Why?Stopped.");
  await press(page, "Ask");
  expect(await page.textContent("article .problem")).toContain("local/reader failed on report.pdf");
});

test("the warning about an answer that is cut off in a code block stands outside it", async () => {
  const page = await visitWith({ "report.pdf": REPORT });
  const answer = await ask(page, "As CSV?", { text: "```csv\nseason,trend\nspring,", stop: "length" });
  expect((await answer.locator(".rendered").innerText()).trim()).toBe("season,trend\nspring,");
  expect(await answer.locator(".note").innerText()).toBe("This answer was cut off. Ask for less at a time.");
});

test("an answer's line breaks, scripts, entities and formulas are rendered, and its prices are not formulas", async () => {
  const page = await visitWith({ "report.pdf": REPORT });
  const reply = String.raw`| R&amp;D | m<sup>2</sup> |
| --- | --- |
| one<br>two | $x_1 < y_2$ |

From $5 to $10, or $5-$10 ($ millions), with \(a^2\) and $\nonsense$ (page 3).

$$
\frac{1}{2}
- z
$$

<table><tr><td colspan="2">$\alpha$</td></tr><tr><td>$ 5</td><td>$6</td></tr></table>`;
  const answer = await ask(page, "How?", reply);
  await answer.locator(".katex-display").waitFor();
  const formulas = await answer.locator(".katex annotation").allTextContents();
  expect(formulas.map((latex) => latex.trim())).toEqual(["x_1 < y_2", "a^2", "\\frac{1}{2}\n- z", "\\alpha"]);
  expect(await answer.locator("th").allInnerTexts()).toEqual(["R&D", "m2"]);
  expect(await answer.locator("th sup, td br").count()).toBe(2);
  expect(await answer.innerText()).toContain("From $5 to $10, or $5-$10 ($ millions), with");
  expect(await answer.locator(".rendered :is(code, a)").allInnerTexts()).toEqual(["\\nonsense", "page 3"]);
  expect(await page.evaluate(async () => (await document.fonts.load("1em KaTeX_Main")).length)).toBe(1);
});

test("markup in a name, a document, a question or an answer stays text", async () => {
  const markup = '<img src="x" onerror="alert(1)"> ![a](x.png) [b](javascript:alert(1))';
  const page = await visitWith({ "<b>a.pdf": pdfOf(markup) });
  const more = [
    "<script>alert(1)</script>",
    '<table><tr><td class="note" style="color: red"><img src="y"></td></tr></table>',
    String.raw`$\href{javascript:alert(1)}{c}\includegraphics{z.png}$`,
  ];
  const answer = await ask(page, markup, [markup, ...more].join("\n\n"));
  await answer.locator(".katex").waitFor();
  expect(await page.textContent("#files button")).toBe("<b>a.pdf");
  expect(await page.innerText(".reading .rendered")).toBe(markup);
  expect(await answer.locator("h2, .rendered > p:not(.cue), td").allInnerTexts()).toEqual([
    markup,
    markup,
    more[0],
    '<img src="y">',
    expect.any(String),
  ]);
  expect(
    await page.locator(":is(article, .reading, #files) :is(img, a, b, script, td[class], td[style])").count(),
  ).toBe(0);
});

test("the note that there is no model ends with a restart that has one", async () => {
  await using without = await startServer();
  const page = await visitWith({ "report.pdf": REPORT }, 1280, without.url);
  await page.getByText("No model is configured").waitFor();
  expect(await page.locator("#question").isVisible()).toBe(false);
  await without.close();
  await using _restarted = await startServer({
    config: configFor(standIn),
    flags: ["--port", new URL(without.url).port],
  });
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect.poll(() => page.locator("#question").isVisible(), PATIENTLY).toBe(true);
  expect(await page.getByText("No model is configured").isVisible()).toBe(false);
});

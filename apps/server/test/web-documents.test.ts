import { extractPdf } from "@openclaw/document-extract";
import { buildPdf, lines, lockPdf, pdfOfPictures, picture, text } from "@openclaw/pdf-fixtures";
import { expect } from "vitest";
import { choose, drop, pictureOf, press, saved, sheetOf, test, topOf, type, visit, visitWith } from "./browser.ts";
import { PATIENTLY, pdfOf, REPORT, startServer, TOKEN } from "./start-server.ts";

const register = (count) =>
  pdfOf(...Array.from({ length: count }, (_, index) => `Entry ${index + 1} of the register.`));

test("a page is shown beside its text, whose source is one click away and can be saved", async () => {
  const page = await visitWith({ "report.pdf": pdfOf("Revenue *rose* & fell.", "The surplus was 1,460.") });
  await pictureOf(page, 1).evaluate((image) => image.decode());
  const reading = sheetOf(page, 1).locator(".rendered, .source");
  expect(await reading.innerText()).toBe("Revenue *rose* & fell.");
  await press(page, "Source");
  expect(await reading.innerText()).toBe("Revenue \\*rose\\* & fell.");
  await press(page, "Source");
  expect(await reading.innerText()).toBe("Revenue *rose* & fell.");
  expect(await saved(page, "Save Markdown")).toEqual({
    name: "report.md",
    text: expect.stringContaining("<!-- page 2 -->\n\nThe surplus was 1,460."),
  });
});

test("a table with merged cells is a table, and on a narrow screen says that it scrolls", async () => {
  const columns = [0, 1, 2, 3, 4, 5];
  const line = (x1, y1, x2, y2) => `${x1} ${792 - y1} m ${x2} ${792 - y2} l S`;
  const rules = [
    ...[100, 120, 140, 160, 180].map((y) => line(60, y, 540, y)),
    ...[...columns, 6].map((column) => line(60 + column * 80, column % 3 === 0 ? 100 : 120, 60 + column * 80, 180)),
  ];
  const cells = [134, 154, 174].flatMap((y) =>
    columns.map((column) => text(64 + column * 80, y, `$${y},${column}00,000`)),
  );
  const heads = [text(150, 114, "First half"), text(390, 114, "Second half")];
  const page = await visitWith({ "table.pdf": buildPdf([[...rules, ...heads, ...cells].join("\n")]) }, 390);
  expect(await page.locator("table [colspan='3']").allInnerTexts()).toEqual(["First half", "Second half"]);
  expect(await page.locator("td").last().innerText()).toBe("$174,500,000");
  const cue = page.getByText("scrolls sideways");
  await cue.waitFor();
  expect(await page.getByRole("group", { name: "Table" }).getAttribute("tabindex")).toBe("0");
  await page.setViewportSize({ width: 2400, height: 800 });
  await cue.waitFor({ state: "hidden" });
});

test("a page can be enlarged, and is drawn again to suit", async () => {
  const page = await visitWith({ "report.pdf": REPORT });
  await pictureOf(page, 1).click();
  const image = page.locator("#enlarged img");
  const widths = () => image.evaluate(({ clientWidth, naturalWidth }) => [clientWidth, naturalWidth >= clientWidth]);
  await expect.poll(widths, PATIENTLY).toEqual([1250, true]);
  await press(page, "Zoom in");
  await expect.poll(widths, PATIENTLY).toEqual([1900, true]);
  await page.keyboard.press("Escape");
  expect(await image.isVisible()).toBe(false);
});

test("a page that is being drawn says so", async () => {
  const page = await visit();
  await page.route("**/render", () => {});
  await choose(page, REPORT);
  await page.getByText("Drawing page 1…").waitFor();
  expect(await pictureOf(page, 1).count()).toBe(0);
});

test("a scan is on show while OCR reads it, and then its text can be saved", async () => {
  const typed = buildPdf([lines(72, 200, ["The mooring fee is 420 euros.", "Please keep this notice."], { size: 16 })]);
  const { pages } = await extractPdf(typed, { images: "always" });
  const page = await visit();
  const ocr = Promise.withResolvers<void>();
  let extractions = 0;
  await page.route("**/extract", async (route) => {
    if (++extractions > 1) await ocr.promise;
    await route.continue();
  });
  await drop(page, { "scan.pdf": pdfOfPictures([pages[0].image.data]) });
  await pictureOf(page, 1).waitFor();
  await press(page, "Save Markdown");
  expect(await page.getByRole("alert").innerText()).toMatch(/^No text was read, so nothing was saved. OCR is still/);
  ocr.resolve();
  await sheetOf(page, 1).getByText("Read by OCR").waitFor();
  expect((await saved(page, "Save Markdown")).text).toContain("The mooring fee is 420 euros.");
});

test("Markdown that lacks a page is saved with a warning", async () => {
  const scan = picture(0, 0, 612, 792);
  const page = await visit();
  await drop(page, { "mixed.pdf": buildPdf([text(72, 200, "Hello"), scan]) });
  await page.getByText("Hello").waitFor();
  expect((await saved(page, "Save Markdown")).text).toContain("Hello");
  expect(await page.getByRole("alert").innerText()).toMatch(/not the whole document.*page 2/);
});

test("of 500 pages, only those near the window are drawn, and the Page box follows while it has focus", async () => {
  const page = await visit();
  let drawn = 0;
  page.on("request", (request) => request.url().endsWith("/render") && drawn++);
  await choose(page, register(500));
  await pictureOf(page, 1).waitFor();
  await type(page, /^Page\b/, "480");
  await pictureOf(page, 480).waitFor();
  expect(Math.abs(await topOf(page, 480))).toBeLessThan(100);
  expect(await pictureOf(page, 1).count()).toBe(0);
  expect(drawn).toBeLessThan(12);
  await sheetOf(page, 483).evaluate((sheet) => sheet.scrollIntoView());
  await expect.poll(() => page.inputValue("#page-number:focus"), PATIENTLY).toBe("483");
});

test("each open file keeps its place, and none leaves a page number in the history", async () => {
  const page = await visitWith({ "a.pdf": register(30) });
  const entries = await page.evaluate(() => history.length);
  await type(page, /^Page\b/, "20");
  await drop(page, { "b.pdf": register(25) });
  await page.getByText("of 25").waitFor();
  expect(await page.inputValue("#page-number")).toBe("1");
  await press(page, "Close b.pdf");
  expect(Math.abs(await topOf(page, 20))).toBeLessThan(100);
  expect(await page.evaluate(() => [history.length, location.hash])).toEqual([entries, ""]);
});

test("right-to-left text reads from the right, and a narrow screen does not scroll sideways", async () => {
  const page = await visitWith({ [`${"long".repeat(30)}.pdf`]: buildPdf([text(300, 200, "םלוע םולש")]) }, 340);
  await pictureOf(page, 1).waitFor();
  expect(await page.textContent(".rendered p:dir(rtl)")).toBe("שלום עולם");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
});

test("a bad file gets a plain error, and stops neither the open document nor the next", async () => {
  const page = await visitWith({ "report.pdf": REPORT });
  await drop(page, { "page.pdf": Buffer.from("<html>"), "next.pdf": REPORT });
  await page.getByRole("button", { name: "Close next.pdf" }).waitFor();
  expect(await page.getByRole("alert").innerText()).toMatch(/page.pdf.*HTML page/);
  await choose(page, Buffer.alloc(2e6), "big.pdf");
  await page.getByText("big.pdf is larger than this server's limit of 1 MB.").waitFor();
  expect(await page.locator("#files li").count()).toBe(2);
});

test("the error for a file past the config's size names no field that the page lacks", async () => {
  await using strict = await startServer({ config: { agents: { defaults: { pdfMaxBytesMb: 0.0001 } } } });
  const page = await visit(strict.url);
  await choose(page, REPORT);
  await expect
    .poll(() => page.textContent("#problem"), PATIENTLY)
    .toMatch(/^report.pdf: too large.*the limit is \d+ bytes\.$/);
});

test("asks for the token and the password until they are right, and a file dropped meanwhile waits", async () => {
  await using guarded = await startServer({ env: { PDF_TOOL_SERVER_TOKEN: TOKEN } });
  const page = await visit(guarded.url);
  await type(page, "Enter this server's token", "รหัส");
  await type(page, "That token is wrong", TOKEN);
  await choose(page, await lockPdf(REPORT, "sesame"));
  await type(page, "report.pdf is locked", "barley");
  await page.getByText("That password is wrong").waitFor();
  await drop(page, { "next.pdf": REPORT });
  await page.getByText("Reading report.pdf, then next.pdf…").waitFor();
  await type(page, "That password is wrong", "sesame");
  await expect.poll(() => page.locator("#files li").allTextContents(), PATIENTLY).toEqual(["report.pdf×", "next.pdf×"]);
});

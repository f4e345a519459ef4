import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { startStandIn } from "@openclaw/provider-stand-in";
import { chromium, type Page } from "playwright-core";
import { afterAll, test as anyTest, beforeEach, expect, onTestFinished } from "vitest";
import { configFor, startServer } from "./start-server.ts";

const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((at) => join(at, name)));
const executablePath = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
if (!executablePath) {
  const advice = "The web page's tests need Chromium: put it on PATH, or set CHROMIUM_PATH.";
  if (process.env.CI) throw new Error(advice);
  process.stderr.write(`Skipped. ${advice}\n`);
}
export const test = anyTest.skipIf(!executablePath);

export const standIn = await startStandIn();
const server = await startServer({ config: configFor(standIn), flags: ["--max-body-mb", "1"] });
const browser = executablePath ? await chromium.launch({ executablePath }) : undefined;
afterAll(() => Promise.all([browser.close(), server.close(), standIn.close()]));
beforeEach(() => void (standIn.requests.length = 0));

/** Fails the test if the page throws, breaks its content policy, or asks anything of another origin. */
export async function visit(url = server.url, width = 1280) {
  const page = await browser.newPage({
    viewport: { width, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin === url || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** Drops files, given by name, on the page. */
export async function drop(page: Page, files: Record<string, Uint8Array>) {
  const dataTransfer = await page.evaluateHandle(
    (entries) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of entries)
        transfer.items.add(new File([new Uint8Array(bytes)], name, { lastModified: 1 }));
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]]),
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

export const choose = (page: Page, bytes: Uint8Array, name = "report.pdf") =>
  page.setInputFiles("#file", { name, mimeType: "application/pdf", buffer: Buffer.from(bytes) });

/** A visit with the files open. */
export async function visitWith(files: Record<string, Uint8Array>, width = 1280, url = server.url) {
  const page = await visit(url, width);
  await drop(page, files);
  await page
    .locator("#files li")
    .nth(Object.keys(files).length - 1)
    .waitFor();
  return page;
}

export async function type(page: Page, label: string | RegExp, value: string) {
  await page.getByLabel(label).and(page.locator("input, textarea")).fill(value);
  await page.keyboard.press("Enter");
}

export const pictureOf = (page: Page, number: number) => page.getByAltText(`Page ${number} as it is printed`);
export const sheetOf = (page: Page, number: number) =>
  page.getByRole("region", { name: `Page ${number}`, exact: true });
export const topOf = async (page: Page, number: number) => (await sheetOf(page, number).boundingBox()).y;
export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).first().click();

/** Asks, and gives the finished answer's element. */
export async function ask(page: Page, question: string, reply: string | object = "ok") {
  standIn.respond(() => reply);
  const earlier = await page.getByText("Answered by").count();
  await type(page, "Ask about", question);
  await page.getByText("Answered by").nth(earlier).waitFor();
  return page.locator("article").first();
}

export async function saved(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}

// Drives the Chromium on PATH, for the tests of the web page.
import type { BrowserContextOptions } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { launchChromium } from "../../scripts/chromium.js";
import { Folder } from "./command.ts";
import { startUi } from "./ui.ts";

/** Opens a URL in a browser that ends with the test. An error on its console fails the test. */
export async function openPage(url: string, options: BrowserContextOptions = {}) {
  const browser = await launchChromium();
  const errors: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, ...options });
  page.setDefaultTimeout(120_000);
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(String(error)));
  await page.goto(url);
  return { page, errors };
}

/** Starts `orrery ui` with these arguments, and opens its page. */
export async function openUi(args: string[] = [], folder = new Folder(), options?: BrowserContextOptions) {
  const ui = await startUi(args, folder);
  return { ...ui, ...(await openPage(ui.url, options)) };
}

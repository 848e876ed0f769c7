// Takes docs/ui.png with the Chromium on PATH: the lesson on rolling updates, in the middle of one.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { launchChromium } from "./chromium.js";

const root = join(import.meta.dirname, "..");

async function addressOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const [address] = /http:\/\/\S+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error("orrery ui ended without printing its address");
}

/** Presses a key, and lets the page come to rest. */
async function press(page, key, times) {
  for (let time = 0; time < times; time++) await page.keyboard.press(key);
  await page.waitForTimeout(3000);
}

const browser = await launchChromium("--disable-lcd-text");
const server = spawn(process.execPath, [join(root, "bin/orrery.js"), "ui", "--no-open"], {
  stdio: ["ignore", "pipe", "inherit"],
});
try {
  const address = await addressOf(server);
  const page = await browser.newPage({ viewport: { width: 1440, height: 810 } });
  await page.goto(address);
  await page.getByRole("link", { name: "A rolling update" }).click();
  await page.getByRole("region", { name: "Fleet" }).waitFor();
  await press(page, "Shift+ArrowRight", 4);
  await press(page, "ArrowRight", 12);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(root, "docs/ui.png") });
} finally {
  server.kill();
  await browser.close();
}

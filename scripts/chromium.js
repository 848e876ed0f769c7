import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

/** Starts the Chromium on PATH, for the page's tests, its benchmark and its screenshot. Playwright downloads none. */
export function launchChromium(...flags) {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}

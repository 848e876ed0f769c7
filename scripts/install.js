// Installs the workspace with the pinned pnpm, so that a fresh machine needs only Node and npm.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** npm hands its own flags on to scripts, and these would turn the inner install into something else. */
const INHERITED = /^npm_config_(global|prefix|location|omit|dry_run)$/i;

function pnpm(...args) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
  // Standard output is left to the command that the install is for.
  execFileSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    env,
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
}

export const pnpmInstall = (...flags) =>
  pnpm("install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false", ...flags);

if (realpathSync(process.argv[1]) === import.meta.filename) {
  // Asking pnpm takes seconds even when there is nothing to do.
  const stamp = join(root, "node_modules/.installed");
  const wanted = createHash("sha256")
    .update(readFileSync(join(root, "pnpm-lock.yaml")))
    .update(process.versions.modules)
    .digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    pnpmInstall();
    // If `npm pack` or `npm install` came first, better-sqlite3 is there uncompiled, and an install leaves it so.
    pnpm("rebuild", "--pending");
    writeFileSync(stamp, wanted);
  }
}

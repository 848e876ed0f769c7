// Installs the workspace with the pinned pnpm, so that a fresh machine needs only Node and npm.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** npm hands its own flags on to scripts, and these would turn the inner install into something else. */
const INHERITED = /^npm_config_(global|prefix|location|omit|dry_run)$/i;

export function pnpmInstall(...flags) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
  const args = [
    "--yes",
    packageManager,
    "install",
    "--frozen-lockfile",
    "--prod=false",
    "--config.confirmModulesPurge=false",
  ];
  // Standard output is left to the command that the install is for.
  execFileSync("npx", [...args, ...flags], {
    cwd: root,
    env,
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
}

if (realpathSync(process.argv[1]) === import.meta.filename) {
  // Asking pnpm takes seconds even when there is nothing to do.
  const stamp = join(root, "node_modules/.installed");
  const wanted = createHash("sha256")
    .update(readFileSync(join(root, "pnpm-lock.yaml")))
    .update(process.versions.modules)
    .digest("hex");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    pnpmInstall();
    writeFileSync(stamp, wanted);
  }
}

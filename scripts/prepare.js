// Builds the bundle and its types when npm packs this checkout or installs it from git. With --always, under pnpm too.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeDeclarations } from "./declarations.js";
import { pnpmInstall } from "./install.js";

const isPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/");
if (!isPnpm || process.argv.includes("--always")) {
  // Building needs no native module, so nothing is compiled here.
  if (!existsSync(join(import.meta.dirname, "../node_modules/.modules.yaml"))) pnpmInstall("--ignore-scripts");
  await import("./build.js");
  writeDeclarations(join(import.meta.dirname, "../dist/types"));
}

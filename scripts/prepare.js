// Builds the bundle and its types when this checkout is packed, linked or installed from git. npm does so in `prepare`.
// pnpm runs that after every install too, so it builds in `prepack`, which passes --for-pnpm.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeDeclarations } from "./declarations.js";
import { pnpmInstall } from "./install.js";

const isPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/") ?? false;
if (isPnpm === process.argv.includes("--for-pnpm")) {
  // Building needs no native module, so nothing is compiled here.
  if (!existsSync(join(import.meta.dirname, "../node_modules/.modules.yaml"))) pnpmInstall("--ignore-scripts");
  await import("./build.js");
  writeDeclarations(join(import.meta.dirname, "../dist/types"));
}

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { asScript } from "./as-script.js";

/** The chunks that Node itself must load, as a library or a thread, with the ES-only packages that each imports. */
const DOORS = { "library.js": [], "vitest.js": ["vitest"], "worker.js": [], "page-worker.js": [] };

const doorTo = (chunk, names) =>
  [
    'import loader from "./loader.cjs";',
    ...DOORS[chunk].map((name) => `import * as ${name} from "${name}";\nloader.provide("${name}", ${name});`),
    `${names.length > 0 ? `export const { ${names.join(", ")} } = ` : ""}loader.load("./${chunk}");\n`,
  ].join("\n");

/** Fills dist/ from esbuild's output: the chunks as scripts, their loader, and their bytecode. */
export function writeBundle(dist, outputFiles) {
  mkdirSync(join(dist, "chunks"), { recursive: true });
  for (const { path, text } of outputFiles) {
    const chunk = basename(path);
    const { names, script } = asScript(text);
    writeFileSync(join(dist, "chunks", chunk), script);
    if (chunk in DOORS) writeFileSync(join(dist, chunk), doorTo(chunk, names));
  }
  copyFileSync(join(import.meta.dirname, "loader.cjs"), join(dist, "loader.cjs"));
  execFileSync(process.execPath, [join(import.meta.dirname, "bytecode.cjs")], {
    stdio: ["ignore", "ignore", "inherit"],
  });
}
